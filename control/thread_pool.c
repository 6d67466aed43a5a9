#include "control/thread_pool.h"

#include "control/devices.h"
#include "control/fork.h"
#include "control/settings.h"

#include <cblas.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>

/* A barrier is over in a microsecond, unless a thread has lost its core. */
enum { SPINS_BEFORE_YIELDING = 20000 };

/* The pool runs one job at a time. Its caller locks `in_use` throughout, and posts its ticket under `job_lock`. */
static pthread_mutex_t in_use = PTHREAD_MUTEX_INITIALIZER, job_lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t job_posted = PTHREAD_COND_INITIALIZER;
static int workers; /* They start when first needed, and never exit. Their ranks count from 1. */

/* It stays as it is until all its threads have finished, so those may read it without the lock. */
static struct {
    pool_function *work;
    void *shared;
} job;

/* A job's ticket is its serial number times TICKET_STEP, plus its number of threads. */
enum { TICKET_STEP = MOST_POOL_THREADS + 1 };
static _Alignas(64) _Atomic uint64_t latest_ticket;
static uint64_t last_ticket_of[MOST_POOL_THREADS]; /* by rank */

/* A counting barrier: the last thread to arrive resets the count, and releases those that spin. */
static _Alignas(64) atomic_int arrived;
static _Alignas(64) atomic_uint barriers_passed;

int host_threads(void)
{
    const dim asked = setting(SETTING_NUM_THREADS);
    return asked ? (int)asked : openblas_get_num_threads();
}

void pool_barrier(pool_thread self)
{
    if (self.size == 1)
        return;
    const unsigned passed = barriers_passed;
    if (++arrived == self.size) {
        arrived = 0;
        barriers_passed++;
    }
    for (dim spins = 0; barriers_passed == passed; spins++)
        if (spins > SPINS_BEFORE_YIELDING)
            sched_yield();
}

span pool_share(pool_thread self, dim n)
{
    const dim each = round_up(ceil_div(n, self.size), 16);
    return span_block(dim_min(self.rank * each, n), each, n);
}

static _Thread_local bool is_worker;

bool is_pool_worker(void) { return is_worker; }

static int size_of_job(uint64_t ticket) { return (int)(ticket % TICKET_STEP); }

/* Jobs come in bursts, as the pieces of a transfer do, and waking a thread takes much of a piece's time. So a worker
 * stays awake for a while. It sits out the jobs that need fewer threads. */
static uint64_t next_ticket(int rank, uint64_t last)
{
    const double seconds_awake = 3e-4, until = wall_seconds() + seconds_awake;
    while (latest_ticket == last && wall_seconds() < until)
        sched_yield();
    uint64_t ticket = latest_ticket;
    if (ticket != last && rank < size_of_job(ticket))
        return ticket;
    pthread_mutex_lock(&job_lock);
    while ((ticket = latest_ticket) == last || rank >= size_of_job(ticket))
        pthread_cond_wait(&job_posted, &job_lock);
    pthread_mutex_unlock(&job_lock);
    return ticket;
}

/* A worker gets its own element of last_ticket_of, whose index is its rank. */
static void *run_worker(void *own_last_ticket)
{
    is_worker = true;
    uint64_t *ticket = own_last_ticket;
    const int rank = (int)(ticket - last_ticket_of);
    for (;;) {
        *ticket = next_ticket(rank, *ticket);
        const pool_thread self = {rank, size_of_job(*ticket)};
        job.work(self, job.shared);
        pool_barrier(self);
    }
    return NULL;
}

IN_A_FORKED_CHILD(forget_the_workers)
{
    workers = 0;
    arrived = 0;
    pthread_mutex_init(&in_use, NULL);
    pthread_mutex_init(&job_lock, NULL);
    pthread_cond_init(&job_posted, NULL);
}

static bool start_worker(void)
{
    sigset_t all, earlier; /* signals are for the program's own threads */
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &earlier);
    pthread_t thread;
    last_ticket_of[workers + 1] = latest_ticket;
    const bool started = pthread_create(&thread, NULL, run_worker, &last_ticket_of[workers + 1]) == 0;
    pthread_sigmask(SIG_SETMASK, &earlier, NULL);
    if (started)
        pthread_detach(thread);
    return started;
}

/* The caller has locked `in_use`, which this unlocks. */
static void fork_and_join(int size, pool_function *work, void *shared)
{
    while (workers + 1 < dim_min(size, MOST_POOL_THREADS) && start_worker())
        workers++;
    const pool_thread self = {0, (int)dim_min(size, workers + 1)};
    job.work = work;
    job.shared = shared;
    pthread_mutex_lock(&job_lock);
    latest_ticket = (latest_ticket / TICKET_STEP + 1) * TICKET_STEP + self.size;
    pthread_mutex_unlock(&job_lock);
    pthread_cond_broadcast(&job_posted);
    work(self, shared);
    pool_barrier(self);
    pthread_mutex_unlock(&in_use);
}

void pool_run(int size, pool_function *work, void *shared)
{
    if (size > 1 && pthread_mutex_lock(&in_use) == 0)
        fork_and_join(size, work, shared);
    else
        work((pool_thread){0, 1}, shared);
}

void pool_run_if_free(int size, pool_function *work, void *shared)
{
    if (size > 1 && pthread_mutex_trylock(&in_use) == 0)
        fork_and_join(size, work, shared);
    else
        work((pool_thread){0, 1}, shared);
}
