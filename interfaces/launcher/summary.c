#include "interfaces/launcher/summary.h"

#include "core/status.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* The blocks are allocated at once, since a write to a mapping on a full disk would kill the program. */
static bool make_table(summary *s)
{
    *s = (summary){P_tmpdir "/gabbro-report-XXXXXX"};
    const int file = mkstemp(s->path);
    if (file < 0)
        return false;
    errno = posix_fallocate(file, 0, sizeof *s->table);
    s->table = errno ? MAP_FAILED : mmap(NULL, sizeof *s->table, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    close(file);
    if (s->table == MAP_FAILED)
        unlink(s->path);
    return s->table != MAP_FAILED;
}

bool open_summary(summary *s)
{
    if (!make_table(s)) {
        notice("there will be no report, because %s cannot be made: %s", s->path, strerror(errno));
        return false;
    }
    memcpy(s->table->signature, REPORT_SIGNATURE, sizeof REPORT_SIGNATURE);
    setenv(REPORT_VARIABLE, s->path, 1);
    return true;
}

/* With a buffer the table is one write, so the ranks of an MPI job do not mix theirs. */
void close_summary(summary *s)
{
    static char buffer[1 << 16];
    unlink(s->path);
    setvbuf(stderr, buffer, _IOFBF, sizeof buffer);
    if (print_report(stderr, s->table) == 0)
        notice("no call arrived. The program called none of the layers' routines, or it links them statically, finds "
               "LAPACK's by dlsym, or has other names for them");
    fflush(stderr);
}
