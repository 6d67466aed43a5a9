/* gabbro-run: runs a program with the layers preloaded. It becomes the program, unless it has a report to print. */
#include "core/status.h"
#include "interfaces/launcher/preload.h"
#include "interfaces/launcher/summary.h"

#include <errno.h>
#include <getopt.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

/* The statuses of env and the shells. */
enum { BAD_USAGE = 125, CANNOT_RUN = 126, NOT_FOUND = 127, KILLED = 128 };

static const char usage[] =
    "Usage: gabbro-run [--report] PROGRAM [ARGUMENT]...\n"
    "Runs a program, and sends its large calls of LAPACK, BLAS, ScaLAPACK and cuSOLVER to Gabbro.\n"
    "\n"
    "  --report   end with a table of the calls that were taken, and of those handed on\n"
    "  --help     print this text\n"
    "  --version  print the version\n";

static _Noreturn void become(char **command)
{
    execvp(command[0], command);
    const int error = errno;
    notice("cannot run %s: %s", command[0], strerror(error));
    _exit(error == ENOENT ? NOT_FOUND : CANNOT_RUN);
}

/* Passes on the signals that other processes send. The terminal's reach the program by themselves. */
static int wait_for(pid_t program, const sigset_t *signals)
{
    int outcome = 0;
    while (waitpid(program, &outcome, WNOHANG) == 0) {
        siginfo_t sent;
        if (sigwaitinfo(signals, &sent) > 0 && sent.si_signo != SIGCHLD && sent.si_code <= 0 && sent.si_pid != program)
            kill(program, sent.si_signo);
    }
    return outcome;
}

/* Returns the program's status from waitpid. The program gets the signal mask and actions that we were given. */
static int run_as_child(char **command)
{
    static const int awaited[] = {SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM, SIGPIPE};
    sigset_t signals, given_mask;
    sigemptyset(&signals);
    for (size_t i = 0; i < sizeof awaited / sizeof *awaited; i++)
        sigaddset(&signals, awaited[i]);
    sigprocmask(SIG_BLOCK, &signals, &given_mask);
    const sighandler_t given_action = signal(SIGCHLD, SIG_DFL);

    const pid_t program = fork();
    if (program > 0)
        return wait_for(program, &signals);
    if (program == 0)
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    else
        notice("there will be no report, because the launcher cannot fork: %s", strerror(errno));
    signal(SIGCHLD, given_action);
    sigprocmask(SIG_SETMASK, &given_mask, NULL);
    become(command);
}

/* Our parent sees the signal that has killed the program, but gets no second core file. */
static int end_like(int outcome)
{
    if (WIFEXITED(outcome))
        return WEXITSTATUS(outcome);
    sigset_t fatal;
    sigemptyset(&fatal);
    sigaddset(&fatal, WTERMSIG(outcome));
    prctl(PR_SET_DUMPABLE, 0);
    signal(WTERMSIG(outcome), SIG_DFL);
    raise(WTERMSIG(outcome));
    sigprocmask(SIG_UNBLOCK, &fatal, NULL);
    return KILLED + WTERMSIG(outcome);
}

int main(int count, char **arguments)
{
    static const struct option options[] = {{"report", .val = 'r'}, {"help", .val = 'h'}, {"version", .val = 'v'}, {0}};
    bool reports = false;
    for (int option; (option = getopt_long(count, arguments, "+", options, NULL)) != -1;) {
        switch (option) {
        case 'r': reports = true; break;
        case 'h': fputs(usage, stdout); return 0;
        case 'v': puts("gabbro-run " GABBRO_VERSION); return 0;
        default: fputs(usage, stderr); return BAD_USAGE;
        }
    }
    if (optind == count) {
        fputs(usage, stderr);
        return BAD_USAGE;
    }

    preload_layers();
    summary counts;
    if (!reports || !open_summary(&counts))
        become(arguments + optind);
    const int outcome = run_as_child(arguments + optind);
    close_summary(&counts);
    return end_like(outcome);
}
