/* One run of one routine: what it is given, and what it reports. A routine's tester is written in these terms. */
#ifndef TESTING_TRIAL_H
#define TESTING_TRIAL_H
#include "testing/generated/typeless.h"
#include "testing/support/cyclic.h"
#include "testing/support/flops.h"
#include "testing/support/probe.h"

/* The choices that a routine may offer. Each counts from 0, which is the default. */
typedef enum {
    VERSION,
    UPLO,
    TRANS_A,
    TRANS_B,
    SIDE,
    DIAG,
    NORM,
    DIRECTION,
    STORAGE,
    JOB,
    RANGE,
    ITYPE,
    LEFT_JOB,
    RIGHT_JOB,
    CHOICE_COUNT
} choice;
#define SIDE_JOB_LETTERS "snao"

/* The same for every trial of a run. */
typedef struct {
    bool check, lapack;
    dim nrhs, align, offset, batch;
    const char *matrix; /* NULL for the one that suits the routine */
    double cond;
    double indices[2], values[2], fraction; /* of the wanted eigenpairs; zeros where not given */
    mat file;                               /* no data, unless one was read */
    bool has_band;                          /* or else the tester chooses kl and ku */
    dim kl, ku;
} trial_options;

/* A matrix as the routine gets it. All that it must not read is NaN, and all that it must not write is watched. */
typedef struct {
    void *data;
    magma_int_t ld;
    mat result; /* on the host, once the routine has run */
} argument;

/* Memory other than the ordinary kind. */
typedef struct {
    magma_int_t (*allocate)(void **data, size_t bytes);
    magma_int_t (*release)(void *data);
} memory_source;
extern const memory_source device_memory;

typedef struct {
    mat original, storage;
    const memory_source *source; /* if not NULL, the routine gets a copy of the storage in that memory */
    void *copy;
    mat_part given, written;
    bool is_output, is_work;
    dim offset;
    bool is_member; /* it reaches a batched routine in a packed copy */
    bool is_packed; /* such a copy, with which no stress case interferes */
} placement;

typedef struct trial trial;
typedef struct batch_call batch_call;

/* How a unit test interferes with a trial. Each may be NULL. */
typedef struct {
    void (*alter)(const trial *t, placement *p); /* the next argument, before it is placed */
    void (*before_call)(trial *t), (*after_call)(trial *t);
    void (*before_checks)(trial *t); /* when the results are on the host */
} stress_case;

enum { MOST_MEMBER_ARGUMENTS = 5, MOST_ARGUMENTS = 20, USUAL_TOLERANCE = 30 };
enum { POISON = 0xFF }; /* a NaN in every type */

struct trial {
    const trial_options *options;
    const struct routine *routine;
    magma_queue_t queue;
    mat_type type;
    bool on_gpu; /* where the routine's matrices live */
    int ngpu;    /* 0, unless the routine takes it */
    dim m, n, k, nrhs;
    int version, form; /* the form is what --version chose, even where the version is fixed */
    magma_uplo_t uplo;
    magma_trans_t trans, trans_b;
    magma_side_t side;
    magma_diag_t diag;
    magma_norm_t norm;
    magma_direct_t direct;
    magma_storev_t storev;
    magma_vec_t jobz, jobs[2]; /* for the vectors on each side, where a routine has two */
    magma_range_t range;
    int itype;

    magma_int_t info;       /* the first of the fields that a run sets */
    magma_int_t iterations; /* of a solver that refines */
    double flops;           /* in real arithmetic */
    double seconds, lapack_seconds;
    double error;      /* NaN until something is checked */
    const char *fault; /* a failure that is no matter of size */
    bool checked, wrote_outside;
    int placement_count;
    mat result, companion; /* the first argument or the eigenvectors; the pivots, tau or eigenvalues, as a column */

    stress_case stress_case;
    mat hermitian; /* the test matrix, if it is */
    placement placements[MOST_ARGUMENTS];
    cyclic_matrix cyclic;

    int kind; /* see batch.h */
    trial *earlier_kind;
    bool harmed_others;
    bool took_strides; /* the call saw the members in the order of their storage */
};

trial fresh_trial_like(const trial *t, const trial_options *options);
bool is_batched(const trial *t);

/* The tolerance is in units of roundoff. */
bool has_passed(const trial *t, double tolerance);
bool is_unchanged(const placement *p);
bool is_poison(const unsigned char *bytes, dim count);

typedef enum { GENERAL, SELF_ADJOINT, POSITIVE_DEFINITE, NEEDS_NO_PIVOTING, TRIANGULAR } matrix_need;

/* The routine's main matrix: from --file, from --matrix, or a random one that meets the need. */
mat test_matrix(trial *t, matrix_need need, dim m, dim n);
mat suitable_random(mat_type type, matrix_need need, dim m, dim n);

argument input(trial *t, mat_part given, mat A);
argument in_out(trial *t, mat_part part, mat A);
argument overwritten(trial *t, mat_part given, mat_part written, mat A);
argument output(trial *t, mat_part written, mat_type type, dim m, dim n);
/* Device memory of exactly this many elements, even for a routine that takes its matrices on the host. */
argument device_work(trial *t, dim count);
/* An output on the host, which only a batched routine takes on the device. Returns where to find it afterwards. */
mat side_output(trial *t, mat A);
/* Device memory for a whole batch. */
argument batch_array(trial *t, placement p);
/* Distributes a host argument block-cyclically over the devices, until the results are fetched. */
cyclic_matrix *distribute_argument(trial *t, bool by_rows, dim nb, argument a);

/* What the expert routines take besides. */
typedef struct {
    magma_int_t host_bytes, device_bytes; /* a query, to start with */
    magma_event_t events[2];
    magma_queue_t queues[2];
} expert_arguments;
static inline expert_arguments expert_query(const trial *t)
{
    return (expert_arguments){-1, -1, .queues = {t->queue, t->queue}};
}

#define NO_WORK_ARRAYS(e) NULL, &(e).host_bytes, NULL, &(e).device_bytes

/* For the asynchronous routines: an info on the device, which becomes the trial's unless that holds an error. */
argument device_info_argument(trial *t);
void take_device_info(trial *t, argument info);

/* Times the call, and fetches the results. */
#define TIMED(t, flop_count, call)                                                                                     \
    do {                                                                                                               \
        (t)->flops = (flop_count);                                                                                     \
        if (!is_called_elsewhere(t)) {                                                                                 \
            begin_call(t);                                                                                             \
            call;                                                                                                      \
            end_call(t);                                                                                               \
        }                                                                                                              \
        if ((t)->stress_case.before_checks)                                                                            \
            (t)->stress_case.before_checks(t);                                                                         \
    } while (0)
bool is_called_elsewhere(trial *t); /* in a batch or on a grid, which it then does */
void begin_call(trial *t);
void end_call(trial *t);
void watch_outputs(trial *t);
void call_in_batch(trial *t);

/* Sets `work` to an array of the length that the query asks for. The query names the array and its length so. */
#define QUERIED(t, work, query)                                                                                        \
    mat work = zeros((t)->type, 1, 1);                                                                                 \
    (work).m = -1;                                                                                                     \
    query;                                                                                                             \
    (work) = zeros((t)->type, (dim)creal(load_element((t)->type, (work).data)), 1)

/* Records an error that was summed from so many terms: rounding errors grow with the root of their number. */
#define CHECK(t, terms, error)                                                                                         \
    ((t)->options->check && (t)->info == 0 ? record_error(t, (double)(terms), error) : (void)0)
void record_error(trial *t, double terms, double error);
void expect(trial *t, bool holds, const char *fault);

static inline mat_part part_of(magma_uplo_t uplo)
{
    return uplo == MagmaLower ? LOWER : uplo == MagmaUpper ? UPPER : FULL;
}
static inline mat_diag diag_of(magma_diag_t diag) { return diag == MagmaUnit ? UNIT : NON_UNIT; }
static inline mat op(magma_trans_t trans, mat A)
{
    return trans == MagmaNoTrans ? A : trans == MagmaTrans ? transposed(A) : adjoint(A);
}
/* A random matrix whose op is m x n. */
static inline mat random_operand(const trial *t, magma_trans_t trans, dim m, dim n)
{
    return trans == MagmaNoTrans ? random_matrix(t->type, m, n) : random_matrix(t->type, n, m);
}
/* A number that the trial's type holds exactly. */
static inline scalar number(const trial *t, double re, double im)
{
    return make_scalar(re, is_complex(t->type) ? im : 0);
}

static inline scalar usual_alpha(const trial *t) { return number(t, 0.75, -0.5); }
static inline scalar usual_beta(const trial *t) { return number(t, -1.25, 0.25); }

/* How far A X is from B. */
static inline double residual(factor A, mat X, mat B)
{
    const vector x = random_vector(X.n);
    return mismatch(times(A, times(whole(X), x)), times(whole(B), x));
}

/* How far X A is from the identity. */
static inline double inverse_residual(factor X, factor A)
{
    const vector x = random_vector(A.A.n);
    return mismatch(times(X, times(A, x)), x);
}
#endif
