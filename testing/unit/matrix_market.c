/* Matrix Market files as people save them, and broken ones. */
#include "testing/support/matrix_market.h"

#include "testing/unit/unit.h"

#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#define BANNER "%%MatrixMarket matrix "

static mat read_text(mat_type type, const char *text)
{
    char path[32];
    const int file = memfd_create("matrix", 0);
    in_case("%s", text);
    EXPECT(write(file, text, strlen(text)) == (ssize_t)strlen(text));
    snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    return read_matrix_market(path, type);
}

static bool reads_as(const char *text, dim m, dim n, const scalar *expected)
{
    const mat A = read_text(TYPE_Z, text);
    return A.m == m && A.n == n && relative_difference(FULL, mat_view(expected, m, n, m, TYPE_Z, HOST), A) == 0;
}

static bool is_refused(const char *text, const char *message)
{
    if (fork() == 0) {
        read_text(TYPE_S, text);
        _exit(0);
    }
    int status;
    return wait(&status) > 0 && reported(message) && WIFEXITED(status) && WEXITSTATUS(status) == 2;
}

TEST_ON("check", every_layout_field_and_symmetry_is_read)
{
    EXPECT(reads_as(BANNER "coordinate real general\n2 3 3\n1 3 1.5\n2 1 -2\n1 3 1\n", 2, 3,
                    (scalar[]){0, -2, 0, 0, 2.5, 0}));
    EXPECT(reads_as(BANNER "coordinate pattern symmetric\n2 2 2\n2 1\n2 2\n", 2, 2, (scalar[]){0, 1, 1, 1}));
    EXPECT(reads_as(BANNER "coordinate integer skew-symmetric\n2 2 1\n1 2 5\n", 2, 2, (scalar[]){0, -5, 5, 0}));
    EXPECT(reads_as(BANNER "coordinate complex hermitian\n2 2 2\n1 1 1 0\n2 1 2 3\n", 2, 2,
                    (scalar[]){1, 2 + 3 * I, 2 - 3 * I, 0}));
    EXPECT(reads_as(BANNER "array real general\n2 2\n1\n2\n3\n4\n", 2, 2, (scalar[]){1, 2, 3, 4}));
    EXPECT(reads_as(BANNER "array complex symmetric\n2 2\n1 1\n2 2\n3 0\n", 2, 2,
                    (scalar[]){1 + I, 2 + 2 * I, 2 + 2 * I, 3}));
    EXPECT(reads_as(BANNER "array real skew-symmetric\n2 2\n7\n", 2, 2, (scalar[]){0, 7, -7, 0}));
}

TEST_ON("check", files_are_read_as_people_save_them)
{
    const scalar expected[] = {150, -0.25};
    EXPECT(reads_as("\xEF\xBB\xBF" BANNER
                    "coordinate real general\r\n% note\r\n\r\n2 1 2\r\n1 1 150\r\n2 1 -.25\r\n\r\n",
                    2, 1, expected));
    EXPECT(reads_as("%%matrixmarket\tMATRIX  Coordinate REAL General \n\t2\t1\t2\n\n 1 1 1.5D+02 \n2 1 -2.5d-1", 2, 1,
                    expected));
    EXPECT(reads_as(BANNER "array real general\r2 1\r+150.\r-0.25 % note\r", 2, 1, expected));
}

TEST_ON("check", a_broken_file_gets_its_line_and_cause)
{
    EXPECT(is_refused("", ":1: the file does not start with %%MatrixMarket"));
    EXPECT(is_refused(BANNER "coordinate real banded\n", ":1: unknown symmetry \"banded\""));
    EXPECT(is_refused(BANNER "coordinate complex general\n", ":1: the matrix is complex"));
    EXPECT(is_refused(BANNER "coordinate real general\n2 2 3\n1 1 1\n", ":3: the file ends after 1 of its 3 entries"));
    EXPECT(is_refused(BANNER "coordinate real general\n2 2 1\n1 1", ":3: the file ends before the value"));
    EXPECT(is_refused(BANNER "coordinate real general\r\n%\r\n2 2 1\r\n0 1 1\r\n", ":4: the row is \"0\""));
    EXPECT(is_refused(BANNER "coordinate real general\n2 2 1\n1 1 1,5\n", ":3: the value \"1,5\" is not a number"));
    EXPECT(is_refused(BANNER "coordinate real general\n2 2 1\n1 1 1e39\n", ":3: the value \"1e39\" is not finite"));
    EXPECT(is_refused(BANNER "coordinate real general\n1 1 2\n1 1 3e38\n1 1 3e38\n", ":4: the sum of the entries"));
    EXPECT(is_refused(BANNER "coordinate real general\n2 2 1\n1 1 1 2\n", ":3: unexpected \"2\""));
    EXPECT(
        is_refused(BANNER "coordinate real general\n2 2 1\n1 1 1\n2 2 1\n", ":4: there are more than the 1 entries"));
    EXPECT(is_refused(BANNER "coordinate real symmetric\n2 2 2\n2 1 1\n1 2 1\n",
                      ":4: the symmetry already gives this entry"));
    EXPECT(is_refused(BANNER "array real symmetric\n2 3\n", ":2: a matrix with a symmetry must be square"));
    EXPECT(is_refused(BANNER "coordinate real general\n2000000000 2000000000 1\n",
                      ":2: three dense copies of a 2000000000 x"));
}
