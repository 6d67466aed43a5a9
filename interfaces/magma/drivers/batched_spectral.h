/* The arguments of the batched generalized and nonsymmetric eigensolvers and SVD, and of the forms for members that
 * differ in size. */
#ifndef GABBRO_INTERFACES_MAGMA_DRIVERS_BATCHED_SPECTRAL_H
#define GABBRO_INTERFACES_MAGMA_DRIVERS_BATCHED_SPECTRAL_H
#include "interfaces/call/batch_arguments.h"

dim api_hegvd_batched(call *c, dim itype, magma_vec_t jobz, magma_uplo_t uplo, numbers n, members a, numbers lda,
                      members b, numbers ldb, members w, array_argument info, integer_argument batch_count);
dim api_gesdd_batched(call *c, magma_vec_t jobz, numbers m, numbers n, members a, numbers lda, members s, members u,
                      numbers ldu, members vt, numbers ldvt, array_argument info, integer_argument batch_count);
/* The complex types have no `wi`. */
dim api_geev_batched(call *c, magma_vec_t jobvl, magma_vec_t jobvr, numbers n, members a, numbers lda, members w,
                     members wi, members vl, numbers ldvl, members vr, numbers ldvr, array_argument info,
                     integer_argument batch_count);

dim api_heevd_vbatched(call *c, magma_vec_t jobz, magma_uplo_t uplo, numbers n, members a, numbers lda, members w,
                       array_argument info, integer_argument batch_count);
dim api_gesdd_vbatched(call *c, magma_vec_t jobz, numbers m, numbers n, members a, numbers lda, members s, members u,
                       numbers ldu, members vt, numbers ldvt, array_argument info, integer_argument batch_count);
#endif
