/* This compiles only if the layer's signatures and constants are those of NVIDIA's headers. */
#include "interfaces/cusolver/constants.h"
#include "interfaces/cusolver/routines.h"

#include <assert.h>
#include <cusolverDn.h>

typedef cusolverStatus_t cusolverDnStatus_t;
typedef cuComplex float_complex;
typedef cuDoubleComplex double_complex;

/* NOLINTBEGIN(bugprone-macro-parentheses,readability-redundant-declaration,readability-inconsistent-declaration-parameter-name)
 */
#define ROUTINE_AGAIN(library, name, routine, type, LIST, T, R)                                                        \
    library##Status_t name(library##Handle_t handle LIST(AS_PARAMETER, T, R));
#define JACOBI_AGAIN(name, action, parameters, arguments) cusolverStatus_t name parameters;
EACH_ROUTINE(ROUTINE_AGAIN)
EACH_JACOBI_FUNCTION(JACOBI_AGAIN)
/* NOLINTEND(bugprone-macro-parentheses,readability-redundant-declaration,readability-inconsistent-declaration-parameter-name)
 */

#define SAME(ours, theirs) static_assert((int)(ours) == (int)(theirs), #ours)
SAME(NV_SUCCESS, CUSOLVER_STATUS_SUCCESS);
SAME(NV_SUCCESS, CUBLAS_STATUS_SUCCESS);
SAME(NV_CUSOLVER_EXECUTION_FAILED, CUSOLVER_STATUS_EXECUTION_FAILED);
SAME(NV_CUBLAS_EXECUTION_FAILED, CUBLAS_STATUS_EXECUTION_FAILED);
SAME(NV_R_32F, CUDA_R_32F);
SAME(NV_R_64F, CUDA_R_64F);
SAME(NV_C_32F, CUDA_C_32F);
SAME(NV_C_64F, CUDA_C_64F);
SAME(NV_LOWER, CUBLAS_FILL_MODE_LOWER);
SAME(NV_UPPER, CUBLAS_FILL_MODE_UPPER);
SAME(NV_NO_VECTORS, CUSOLVER_EIG_MODE_NOVECTOR);
SAME(NV_VECTORS, CUSOLVER_EIG_MODE_VECTOR);
SAME(NV_RANGE_ALL, CUSOLVER_EIG_RANGE_ALL);
SAME(NV_RANGE_OF_INDICES, CUSOLVER_EIG_RANGE_I);
SAME(NV_RANGE_OF_VALUES, CUSOLVER_EIG_RANGE_V);
SAME(NV_MAJOR_VERSION, MAJOR_VERSION);
SAME(NV_MINOR_VERSION, MINOR_VERSION);
