! This file is generated from interfaces/spec by `make generate`. Do not edit it.
module magma2
    use iso_c_binding
    implicit none

#ifdef MAGMA_ILP64
    integer, parameter :: magma_int_kind = c_long_long
#else
    integer, parameter :: magma_int_kind = c_int
#endif
    integer(c_size_t), parameter :: sizeof_real = 4, sizeof_double = 8, sizeof_complex = 8
    integer(c_size_t), parameter :: sizeof_complex16 = 16, sizeof_int = c_sizeof(0_magma_int_kind)
    integer(c_size_t), parameter :: sizeof_ptr = c_sizeof(c_null_ptr)
    integer(c_int), parameter :: MagmaFalse = 0
    integer(c_int), parameter :: MagmaTrue = 1
    integer(c_int), parameter :: MagmaRowMajor = 101
    integer(c_int), parameter :: MagmaColMajor = 102
    integer(c_int), parameter :: MagmaNoTrans = 111
    integer(c_int), parameter :: MagmaTrans = 112
    integer(c_int), parameter :: MagmaConjTrans = 113
    integer(c_int), parameter :: Magma_ConjTrans = 113
    integer(c_int), parameter :: MagmaUpper = 121
    integer(c_int), parameter :: MagmaLower = 122
    integer(c_int), parameter :: MagmaGeneral = 123
    integer(c_int), parameter :: MagmaFull = 123
    integer(c_int), parameter :: MagmaHessenberg = 124
    integer(c_int), parameter :: MagmaNonUnit = 131
    integer(c_int), parameter :: MagmaUnit = 132
    integer(c_int), parameter :: MagmaLeft = 141
    integer(c_int), parameter :: MagmaRight = 142
    integer(c_int), parameter :: MagmaBothSides = 143
    integer(c_int), parameter :: MagmaOneNorm = 171
    integer(c_int), parameter :: MagmaRealOneNorm = 172
    integer(c_int), parameter :: MagmaTwoNorm = 173
    integer(c_int), parameter :: MagmaFrobeniusNorm = 174
    integer(c_int), parameter :: MagmaInfNorm = 175
    integer(c_int), parameter :: MagmaRealInfNorm = 176
    integer(c_int), parameter :: MagmaMaxNorm = 177
    integer(c_int), parameter :: MagmaRealMaxNorm = 178
    integer(c_int), parameter :: MagmaDistUniform = 201
    integer(c_int), parameter :: MagmaDistSymmetric = 202
    integer(c_int), parameter :: MagmaDistNormal = 203
    integer(c_int), parameter :: MagmaHermGeev = 241
    integer(c_int), parameter :: MagmaHermPoev = 242
    integer(c_int), parameter :: MagmaNonsymPosv = 243
    integer(c_int), parameter :: MagmaSymPosv = 244
    integer(c_int), parameter :: MagmaNoPacking = 291
    integer(c_int), parameter :: MagmaPackSubdiag = 292
    integer(c_int), parameter :: MagmaPackSupdiag = 293
    integer(c_int), parameter :: MagmaPackColumn = 294
    integer(c_int), parameter :: MagmaPackRow = 295
    integer(c_int), parameter :: MagmaPackLowerBand = 296
    integer(c_int), parameter :: MagmaPackUpeprBand = 297
    integer(c_int), parameter :: MagmaPackAll = 298
    integer(c_int), parameter :: MagmaNoVec = 301
    integer(c_int), parameter :: MagmaVec = 302
    integer(c_int), parameter :: MagmaIVec = 303
    integer(c_int), parameter :: MagmaAllVec = 304
    integer(c_int), parameter :: MagmaSomeVec = 305
    integer(c_int), parameter :: MagmaOverwriteVec = 306
    integer(c_int), parameter :: MagmaBacktransVec = 307
    integer(c_int), parameter :: MagmaRangeAll = 311
    integer(c_int), parameter :: MagmaRangeV = 312
    integer(c_int), parameter :: MagmaRangeI = 313
    integer(c_int), parameter :: MagmaQ = 322
    integer(c_int), parameter :: MagmaP = 323
    integer(c_int), parameter :: MagmaForward = 391
    integer(c_int), parameter :: MagmaBackward = 392
    integer(c_int), parameter :: MagmaColumnwise = 401
    integer(c_int), parameter :: MagmaRowwise = 402
    integer(c_int), parameter :: MagmaHybrid = 701
    integer(c_int), parameter :: MagmaNative = 702

    interface
        subroutine magma_spotrf(uplo, n, A, lda, info) &
                bind(C, name="magma_spotrf")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dpotrf(uplo, n, A, lda, info) &
                bind(C, name="magma_dpotrf")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cpotrf(uplo, n, A, lda, info) &
                bind(C, name="magma_cpotrf")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zpotrf(uplo, n, A, lda, info) &
                bind(C, name="magma_zpotrf")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_spotrf_gpu(uplo, n, dA, lda, info) &
                bind(C, name="magma_spotrf_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dpotrf_gpu(uplo, n, dA, lda, info) &
                bind(C, name="magma_dpotrf_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cpotrf_gpu(uplo, n, dA, lda, info) &
                bind(C, name="magma_cpotrf_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zpotrf_gpu(uplo, n, dA, lda, info) &
                bind(C, name="magma_zpotrf_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_spotrs_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info) &
                bind(C, name="magma_spotrs_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dpotrs_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info) &
                bind(C, name="magma_dpotrs_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cpotrs_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info) &
                bind(C, name="magma_cpotrs_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zpotrs_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info) &
                bind(C, name="magma_zpotrs_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sposv(uplo, n, nrhs, A, lda, B, ldb, info) &
                bind(C, name="magma_sposv")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: B(*)
            integer(magma_int_kind), value :: ldb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dposv(uplo, n, nrhs, A, lda, B, ldb, info) &
                bind(C, name="magma_dposv")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: B(*)
            integer(magma_int_kind), value :: ldb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cposv(uplo, n, nrhs, A, lda, B, ldb, info) &
                bind(C, name="magma_cposv")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zposv(uplo, n, nrhs, A, lda, B, ldb, info) &
                bind(C, name="magma_zposv")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sposv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info) &
                bind(C, name="magma_sposv_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dposv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info) &
                bind(C, name="magma_dposv_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cposv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info) &
                bind(C, name="magma_cposv_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zposv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info) &
                bind(C, name="magma_zposv_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_spotri(uplo, n, A, lda, info) &
                bind(C, name="magma_spotri")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dpotri(uplo, n, A, lda, info) &
                bind(C, name="magma_dpotri")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cpotri(uplo, n, A, lda, info) &
                bind(C, name="magma_cpotri")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zpotri(uplo, n, A, lda, info) &
                bind(C, name="magma_zpotri")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_spotri_gpu(uplo, n, dA, ldda, info) &
                bind(C, name="magma_spotri_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dpotri_gpu(uplo, n, dA, ldda, info) &
                bind(C, name="magma_dpotri_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cpotri_gpu(uplo, n, dA, ldda, info) &
                bind(C, name="magma_cpotri_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zpotri_gpu(uplo, n, dA, ldda, info) &
                bind(C, name="magma_zpotri_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_strtri(uplo, diag, n, A, lda, info) &
                bind(C, name="magma_strtri")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dtrtri(uplo, diag, n, A, lda, info) &
                bind(C, name="magma_dtrtri")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_ctrtri(uplo, diag, n, A, lda, info) &
                bind(C, name="magma_ctrtri")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_ztrtri(uplo, diag, n, A, lda, info) &
                bind(C, name="magma_ztrtri")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_strtri_gpu(uplo, diag, n, dA, ldda, info) &
                bind(C, name="magma_strtri_gpu")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dtrtri_gpu(uplo, diag, n, dA, ldda, info) &
                bind(C, name="magma_dtrtri_gpu")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_ctrtri_gpu(uplo, diag, n, dA, ldda, info) &
                bind(C, name="magma_ctrtri_gpu")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_ztrtri_gpu(uplo, diag, n, dA, ldda, info) &
                bind(C, name="magma_ztrtri_gpu")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_slauum(uplo, n, A, lda, info) &
                bind(C, name="magma_slauum")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dlauum(uplo, n, A, lda, info) &
                bind(C, name="magma_dlauum")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_clauum(uplo, n, A, lda, info) &
                bind(C, name="magma_clauum")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zlauum(uplo, n, A, lda, info) &
                bind(C, name="magma_zlauum")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_slauum_gpu(uplo, n, dA, ldda, info) &
                bind(C, name="magma_slauum_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dlauum_gpu(uplo, n, dA, ldda, info) &
                bind(C, name="magma_dlauum_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_clauum_gpu(uplo, n, dA, ldda, info) &
                bind(C, name="magma_clauum_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zlauum_gpu(uplo, n, dA, ldda, info) &
                bind(C, name="magma_zlauum_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgetrf(m, n, A, lda, ipiv, info) &
                bind(C, name="magma_sgetrf")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgetrf(m, n, A, lda, ipiv, info) &
                bind(C, name="magma_dgetrf")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgetrf(m, n, A, lda, ipiv, info) &
                bind(C, name="magma_cgetrf")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgetrf(m, n, A, lda, ipiv, info) &
                bind(C, name="magma_zgetrf")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgetrf_gpu(m, n, dA, lda, ipiv, info) &
                bind(C, name="magma_sgetrf_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgetrf_gpu(m, n, dA, lda, ipiv, info) &
                bind(C, name="magma_dgetrf_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgetrf_gpu(m, n, dA, lda, ipiv, info) &
                bind(C, name="magma_cgetrf_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgetrf_gpu(m, n, dA, lda, ipiv, info) &
                bind(C, name="magma_zgetrf_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgetrf_nopiv(m, n, A, lda, info) &
                bind(C, name="magma_sgetrf_nopiv")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgetrf_nopiv(m, n, A, lda, info) &
                bind(C, name="magma_dgetrf_nopiv")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgetrf_nopiv(m, n, A, lda, info) &
                bind(C, name="magma_cgetrf_nopiv")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgetrf_nopiv(m, n, A, lda, info) &
                bind(C, name="magma_zgetrf_nopiv")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgetrf_nopiv_gpu(m, n, dA, ldda, info) &
                bind(C, name="magma_sgetrf_nopiv_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgetrf_nopiv_gpu(m, n, dA, ldda, info) &
                bind(C, name="magma_dgetrf_nopiv_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgetrf_nopiv_gpu(m, n, dA, ldda, info) &
                bind(C, name="magma_cgetrf_nopiv_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgetrf_nopiv_gpu(m, n, dA, ldda, info) &
                bind(C, name="magma_zgetrf_nopiv_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgetrs_gpu(trans, n, nrhs, dA, ldda, ipiv, dB, lddb, info) &
                bind(C, name="magma_sgetrs_gpu")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgetrs_gpu(trans, n, nrhs, dA, ldda, ipiv, dB, lddb, info) &
                bind(C, name="magma_dgetrs_gpu")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgetrs_gpu(trans, n, nrhs, dA, ldda, ipiv, dB, lddb, info) &
                bind(C, name="magma_cgetrs_gpu")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgetrs_gpu(trans, n, nrhs, dA, ldda, ipiv, dB, lddb, info) &
                bind(C, name="magma_zgetrs_gpu")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgetrs_nopiv_gpu(trans, n, nrhs, dA, ldda, dB, lddb, info) &
                bind(C, name="magma_sgetrs_nopiv_gpu")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgetrs_nopiv_gpu(trans, n, nrhs, dA, ldda, dB, lddb, info) &
                bind(C, name="magma_dgetrs_nopiv_gpu")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgetrs_nopiv_gpu(trans, n, nrhs, dA, ldda, dB, lddb, info) &
                bind(C, name="magma_cgetrs_nopiv_gpu")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgetrs_nopiv_gpu(trans, n, nrhs, dA, ldda, dB, lddb, info) &
                bind(C, name="magma_zgetrs_nopiv_gpu")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgesv(n, nrhs, A, lda, ipiv, B, ldb, info) &
                bind(C, name="magma_sgesv")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: ipiv(*)
            real(c_float), target :: B(*)
            integer(magma_int_kind), value :: ldb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgesv(n, nrhs, A, lda, ipiv, B, ldb, info) &
                bind(C, name="magma_dgesv")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: ipiv(*)
            real(c_double), target :: B(*)
            integer(magma_int_kind), value :: ldb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgesv(n, nrhs, A, lda, ipiv, B, ldb, info) &
                bind(C, name="magma_cgesv")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: ipiv(*)
            complex(c_float_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgesv(n, nrhs, A, lda, ipiv, B, ldb, info) &
                bind(C, name="magma_zgesv")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: ipiv(*)
            complex(c_double_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgesv_gpu(n, nrhs, dA, ldda, ipiv, dB, lddb, info) &
                bind(C, name="magma_sgesv_gpu")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgesv_gpu(n, nrhs, dA, ldda, ipiv, dB, lddb, info) &
                bind(C, name="magma_dgesv_gpu")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgesv_gpu(n, nrhs, dA, ldda, ipiv, dB, lddb, info) &
                bind(C, name="magma_cgesv_gpu")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgesv_gpu(n, nrhs, dA, ldda, ipiv, dB, lddb, info) &
                bind(C, name="magma_zgesv_gpu")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgesv_nopiv_gpu(n, nrhs, dA, ldda, dB, lddb, info) &
                bind(C, name="magma_sgesv_nopiv_gpu")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgesv_nopiv_gpu(n, nrhs, dA, ldda, dB, lddb, info) &
                bind(C, name="magma_dgesv_nopiv_gpu")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgesv_nopiv_gpu(n, nrhs, dA, ldda, dB, lddb, info) &
                bind(C, name="magma_cgesv_nopiv_gpu")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgesv_nopiv_gpu(n, nrhs, dA, ldda, dB, lddb, info) &
                bind(C, name="magma_zgesv_nopiv_gpu")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgetri_gpu(n, dA, ldda, ipiv, dwork, lwork, info) &
                bind(C, name="magma_sgetri_gpu")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            type(c_ptr), value :: dwork
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgetri_gpu(n, dA, ldda, ipiv, dwork, lwork, info) &
                bind(C, name="magma_dgetri_gpu")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            type(c_ptr), value :: dwork
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgetri_gpu(n, dA, ldda, ipiv, dwork, lwork, info) &
                bind(C, name="magma_cgetri_gpu")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            type(c_ptr), value :: dwork
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgetri_gpu(n, dA, ldda, ipiv, dwork, lwork, info) &
                bind(C, name="magma_zgetri_gpu")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            type(c_ptr), value :: dwork
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgesv_rbt(ref, n, nrhs, A, lda, B, ldb, info) &
                bind(C, name="magma_sgesv_rbt")
            import
            integer(c_int), value :: ref
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: B(*)
            integer(magma_int_kind), value :: ldb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgesv_rbt(ref, n, nrhs, A, lda, B, ldb, info) &
                bind(C, name="magma_dgesv_rbt")
            import
            integer(c_int), value :: ref
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: B(*)
            integer(magma_int_kind), value :: ldb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgesv_rbt(ref, n, nrhs, A, lda, B, ldb, info) &
                bind(C, name="magma_cgesv_rbt")
            import
            integer(c_int), value :: ref
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgesv_rbt(ref, n, nrhs, A, lda, B, ldb, info) &
                bind(C, name="magma_zgesv_rbt")
            import
            integer(c_int), value :: ref
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_ssytrf(uplo, n, A, lda, ipiv, info) &
                bind(C, name="magma_ssytrf")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dsytrf(uplo, n, A, lda, ipiv, info) &
                bind(C, name="magma_dsytrf")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_chetrf(uplo, n, A, lda, ipiv, info) &
                bind(C, name="magma_chetrf")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zhetrf(uplo, n, A, lda, ipiv, info) &
                bind(C, name="magma_zhetrf")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_ssytrf_gpu(uplo, n, dA, ldda, ipiv, info) &
                bind(C, name="magma_ssytrf_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dsytrf_gpu(uplo, n, dA, ldda, ipiv, info) &
                bind(C, name="magma_dsytrf_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_chetrf_gpu(uplo, n, dA, ldda, ipiv, info) &
                bind(C, name="magma_chetrf_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zhetrf_gpu(uplo, n, dA, ldda, ipiv, info) &
                bind(C, name="magma_zhetrf_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_ssysv(uplo, n, nrhs, A, lda, ipiv, B, ldb, info) &
                bind(C, name="magma_ssysv")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: ipiv(*)
            real(c_float), target :: B(*)
            integer(magma_int_kind), value :: ldb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dsysv(uplo, n, nrhs, A, lda, ipiv, B, ldb, info) &
                bind(C, name="magma_dsysv")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: ipiv(*)
            real(c_double), target :: B(*)
            integer(magma_int_kind), value :: ldb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_chesv(uplo, n, nrhs, A, lda, ipiv, B, ldb, info) &
                bind(C, name="magma_chesv")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: ipiv(*)
            complex(c_float_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zhesv(uplo, n, nrhs, A, lda, ipiv, B, ldb, info) &
                bind(C, name="magma_zhesv")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: ipiv(*)
            complex(c_double_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_ssytrs_gpu(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, queue) &
                bind(C, name="magma_ssytrs_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dsytrs_gpu(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, queue) &
                bind(C, name="magma_dsytrs_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_chetrs_gpu(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, queue) &
                bind(C, name="magma_chetrs_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zhetrs_gpu(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, queue) &
                bind(C, name="magma_zhetrs_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
            type(c_ptr), value :: queue
        end subroutine

        function magmablas_ssiinertia(uplo, n, dA, ldda, ipiv, dneig, queue) &
                bind(C, name="magmablas_ssiinertia")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            type(c_ptr), value :: dneig
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magmablas_ssiinertia
        end function

        function magmablas_dsiinertia(uplo, n, dA, ldda, ipiv, dneig, queue) &
                bind(C, name="magmablas_dsiinertia")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            type(c_ptr), value :: dneig
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magmablas_dsiinertia
        end function

        function magmablas_cheinertia(uplo, n, dA, ldda, ipiv, dneig, queue) &
                bind(C, name="magmablas_cheinertia")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            type(c_ptr), value :: dneig
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magmablas_cheinertia
        end function

        function magmablas_zheinertia(uplo, n, dA, ldda, ipiv, dneig, queue) &
                bind(C, name="magmablas_zheinertia")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            type(c_ptr), value :: dneig
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magmablas_zheinertia
        end function

        subroutine magma_ssidi(uplo, A, lda, n, ipiv, det, inert, work, job, info) &
                bind(C, name="magma_ssidi")
            import
            integer(c_int), value :: uplo
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), target :: ipiv(*)
            real(c_float), target :: det(*)
            integer(magma_int_kind), target :: inert(*)
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: job
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dsidi(uplo, A, lda, n, ipiv, det, inert, work, job, info) &
                bind(C, name="magma_dsidi")
            import
            integer(c_int), value :: uplo
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), target :: ipiv(*)
            real(c_double), target :: det(*)
            integer(magma_int_kind), target :: inert(*)
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: job
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_ssytrf_aasen(uplo, cpu_panel, n, A, lda, ipiv, info) &
                bind(C, name="magma_ssytrf_aasen")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: cpu_panel
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dsytrf_aasen(uplo, cpu_panel, n, A, lda, ipiv, info) &
                bind(C, name="magma_dsytrf_aasen")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: cpu_panel
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_chetrf_aasen(uplo, cpu_panel, n, A, lda, ipiv, info) &
                bind(C, name="magma_chetrf_aasen")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: cpu_panel
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zhetrf_aasen(uplo, cpu_panel, n, A, lda, ipiv, info) &
                bind(C, name="magma_zhetrf_aasen")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: cpu_panel
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
        end subroutine

        function magma_get_ssytrf_aasen_nb(n) &
                bind(C, name="magma_get_ssytrf_aasen_nb")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_ssytrf_aasen_nb
        end function

        function magma_get_dsytrf_aasen_nb(n) &
                bind(C, name="magma_get_dsytrf_aasen_nb")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_dsytrf_aasen_nb
        end function

        function magma_get_chetrf_aasen_nb(n) &
                bind(C, name="magma_get_chetrf_aasen_nb")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_chetrf_aasen_nb
        end function

        function magma_get_zhetrf_aasen_nb(n) &
                bind(C, name="magma_get_zhetrf_aasen_nb")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_zhetrf_aasen_nb
        end function

        subroutine magma_ssytrf_nopiv(uplo, n, A, lda, info) &
                bind(C, name="magma_ssytrf_nopiv")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dsytrf_nopiv(uplo, n, A, lda, info) &
                bind(C, name="magma_dsytrf_nopiv")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_chetrf_nopiv(uplo, n, A, lda, info) &
                bind(C, name="magma_chetrf_nopiv")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zhetrf_nopiv(uplo, n, A, lda, info) &
                bind(C, name="magma_zhetrf_nopiv")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_ssytrf_nopiv_gpu(uplo, n, dA, ldda, info) &
                bind(C, name="magma_ssytrf_nopiv_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dsytrf_nopiv_gpu(uplo, n, dA, ldda, info) &
                bind(C, name="magma_dsytrf_nopiv_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_chetrf_nopiv_gpu(uplo, n, dA, ldda, info) &
                bind(C, name="magma_chetrf_nopiv_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zhetrf_nopiv_gpu(uplo, n, dA, ldda, info) &
                bind(C, name="magma_zhetrf_nopiv_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_ssytrs_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info) &
                bind(C, name="magma_ssytrs_nopiv_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dsytrs_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info) &
                bind(C, name="magma_dsytrs_nopiv_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_chetrs_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info) &
                bind(C, name="magma_chetrs_nopiv_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zhetrs_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info) &
                bind(C, name="magma_zhetrs_nopiv_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_ssysv_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info) &
                bind(C, name="magma_ssysv_nopiv_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dsysv_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info) &
                bind(C, name="magma_dsysv_nopiv_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_chesv_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info) &
                bind(C, name="magma_chesv_nopiv_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zhesv_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info) &
                bind(C, name="magma_zhesv_nopiv_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_ssytrf_nopiv_cpu(uplo, n, ib, A, lda, info) &
                bind(C, name="magma_ssytrf_nopiv_cpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: ib
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dsytrf_nopiv_cpu(uplo, n, ib, A, lda, info) &
                bind(C, name="magma_dsytrf_nopiv_cpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: ib
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_chetrf_nopiv_cpu(uplo, n, ib, A, lda, info) &
                bind(C, name="magma_chetrf_nopiv_cpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: ib
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zhetrf_nopiv_cpu(uplo, n, ib, A, lda, info) &
                bind(C, name="magma_zhetrf_nopiv_cpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: ib
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        function magmablas_sdiinertia(n, dA, ldda, dneig, queue) &
                bind(C, name="magmablas_sdiinertia")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dneig
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magmablas_sdiinertia
        end function

        function magmablas_ddiinertia(n, dA, ldda, dneig, queue) &
                bind(C, name="magmablas_ddiinertia")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dneig
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magmablas_ddiinertia
        end function

        function magmablas_cdiinertia(n, dA, ldda, dneig, queue) &
                bind(C, name="magmablas_cdiinertia")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dneig
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magmablas_cdiinertia
        end function

        function magmablas_zdiinertia(n, dA, ldda, dneig, queue) &
                bind(C, name="magmablas_zdiinertia")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dneig
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magmablas_zdiinertia
        end function

        subroutine magma_csytrf_nopiv_gpu(uplo, n, dA, ldda, info) &
                bind(C, name="magma_csytrf_nopiv_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zsytrf_nopiv_gpu(uplo, n, dA, ldda, info) &
                bind(C, name="magma_zsytrf_nopiv_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_csytrf_nopiv_cpu(uplo, n, ib, A, lda, info) &
                bind(C, name="magma_csytrf_nopiv_cpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: ib
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zsytrf_nopiv_cpu(uplo, n, ib, A, lda, info) &
                bind(C, name="magma_zsytrf_nopiv_cpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: ib
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_csytrs_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info) &
                bind(C, name="magma_csytrs_nopiv_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zsytrs_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info) &
                bind(C, name="magma_zsytrs_nopiv_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_csysv_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info) &
                bind(C, name="magma_csysv_nopiv_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zsysv_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info) &
                bind(C, name="magma_zsysv_nopiv_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgbtrf_native(m, n, kl, ku, dAB, lddab, dipiv, info) &
                bind(C, name="magma_sgbtrf_native")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            type(c_ptr), value :: dAB
            integer(magma_int_kind), value :: lddab
            type(c_ptr), value :: dipiv
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgbtrf_native(m, n, kl, ku, dAB, lddab, dipiv, info) &
                bind(C, name="magma_dgbtrf_native")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            type(c_ptr), value :: dAB
            integer(magma_int_kind), value :: lddab
            type(c_ptr), value :: dipiv
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgbtrf_native(m, n, kl, ku, dAB, lddab, dipiv, info) &
                bind(C, name="magma_cgbtrf_native")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            type(c_ptr), value :: dAB
            integer(magma_int_kind), value :: lddab
            type(c_ptr), value :: dipiv
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgbtrf_native(m, n, kl, ku, dAB, lddab, dipiv, info) &
                bind(C, name="magma_zgbtrf_native")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            type(c_ptr), value :: dAB
            integer(magma_int_kind), value :: lddab
            type(c_ptr), value :: dipiv
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgbtrf_native_work(m, n, kl, ku, dAB, lddab, dipiv, info, device_work, lwork, queue) &
                bind(C, name="magma_sgbtrf_native_work")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            type(c_ptr), value :: dAB
            integer(magma_int_kind), value :: lddab
            type(c_ptr), value :: dipiv
            integer(magma_int_kind), target :: info
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dgbtrf_native_work(m, n, kl, ku, dAB, lddab, dipiv, info, device_work, lwork, queue) &
                bind(C, name="magma_dgbtrf_native_work")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            type(c_ptr), value :: dAB
            integer(magma_int_kind), value :: lddab
            type(c_ptr), value :: dipiv
            integer(magma_int_kind), target :: info
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_cgbtrf_native_work(m, n, kl, ku, dAB, lddab, dipiv, info, device_work, lwork, queue) &
                bind(C, name="magma_cgbtrf_native_work")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            type(c_ptr), value :: dAB
            integer(magma_int_kind), value :: lddab
            type(c_ptr), value :: dipiv
            integer(magma_int_kind), target :: info
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zgbtrf_native_work(m, n, kl, ku, dAB, lddab, dipiv, info, device_work, lwork, queue) &
                bind(C, name="magma_zgbtrf_native_work")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            type(c_ptr), value :: dAB
            integer(magma_int_kind), value :: lddab
            type(c_ptr), value :: dipiv
            integer(magma_int_kind), target :: info
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_sgbsv_native(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, info) &
                bind(C, name="magma_sgbsv_native")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgbsv_native(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, info) &
                bind(C, name="magma_dgbsv_native")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgbsv_native(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, info) &
                bind(C, name="magma_cgbsv_native")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgbsv_native(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, info) &
                bind(C, name="magma_zgbsv_native")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgbsv_native_work(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, info, device_work, lwork, &
                queue) &
                bind(C, name="magma_sgbsv_native_work")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dgbsv_native_work(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, info, device_work, lwork, &
                queue) &
                bind(C, name="magma_dgbsv_native_work")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_cgbsv_native_work(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, info, device_work, lwork, &
                queue) &
                bind(C, name="magma_cgbsv_native_work")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zgbsv_native_work(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, info, device_work, lwork, &
                queue) &
                bind(C, name="magma_zgbsv_native_work")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork
            type(c_ptr), value :: queue
        end subroutine

        function magma_sgbtrf_batched(m, n, kl, ku, dAB_array, lddab, dipiv_array, info_array, batchCount, queue) &
                bind(C, name="magma_sgbtrf_batched")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            type(c_ptr), value :: dAB_array
            integer(magma_int_kind), value :: lddab
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_sgbtrf_batched
        end function

        function magma_dgbtrf_batched(m, n, kl, ku, dAB_array, lddab, dipiv_array, info_array, batchCount, queue) &
                bind(C, name="magma_dgbtrf_batched")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            type(c_ptr), value :: dAB_array
            integer(magma_int_kind), value :: lddab
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dgbtrf_batched
        end function

        function magma_cgbtrf_batched(m, n, kl, ku, dAB_array, lddab, dipiv_array, info_array, batchCount, queue) &
                bind(C, name="magma_cgbtrf_batched")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            type(c_ptr), value :: dAB_array
            integer(magma_int_kind), value :: lddab
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_cgbtrf_batched
        end function

        function magma_zgbtrf_batched(m, n, kl, ku, dAB_array, lddab, dipiv_array, info_array, batchCount, queue) &
                bind(C, name="magma_zgbtrf_batched")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            type(c_ptr), value :: dAB_array
            integer(magma_int_kind), value :: lddab
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zgbtrf_batched
        end function

        function magma_sgbtrf_batched_work(m, n, kl, ku, dAB_array, lddab, dipiv_array, info_array, device_work, &
                lwork, batchCount, queue) &
                bind(C, name="magma_sgbtrf_batched_work")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            type(c_ptr), value :: dAB_array
            integer(magma_int_kind), value :: lddab
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: info_array
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_sgbtrf_batched_work
        end function

        function magma_dgbtrf_batched_work(m, n, kl, ku, dAB_array, lddab, dipiv_array, info_array, device_work, &
                lwork, batchCount, queue) &
                bind(C, name="magma_dgbtrf_batched_work")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            type(c_ptr), value :: dAB_array
            integer(magma_int_kind), value :: lddab
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: info_array
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dgbtrf_batched_work
        end function

        function magma_cgbtrf_batched_work(m, n, kl, ku, dAB_array, lddab, dipiv_array, info_array, device_work, &
                lwork, batchCount, queue) &
                bind(C, name="magma_cgbtrf_batched_work")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            type(c_ptr), value :: dAB_array
            integer(magma_int_kind), value :: lddab
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: info_array
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_cgbtrf_batched_work
        end function

        function magma_zgbtrf_batched_work(m, n, kl, ku, dAB_array, lddab, dipiv_array, info_array, device_work, &
                lwork, batchCount, queue) &
                bind(C, name="magma_zgbtrf_batched_work")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            type(c_ptr), value :: dAB_array
            integer(magma_int_kind), value :: lddab
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: info_array
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zgbtrf_batched_work
        end function

        function magma_sgbtrf_batched_strided(m, n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv, info_array, &
                batchCount, queue) &
                bind(C, name="magma_sgbtrf_batched_strided")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            type(c_ptr), value :: dAB
            integer(magma_int_kind), value :: lddab
            integer(magma_int_kind), value :: strideAB
            type(c_ptr), value :: dipiv
            integer(magma_int_kind), value :: stride_piv
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_sgbtrf_batched_strided
        end function

        function magma_dgbtrf_batched_strided(m, n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv, info_array, &
                batchCount, queue) &
                bind(C, name="magma_dgbtrf_batched_strided")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            type(c_ptr), value :: dAB
            integer(magma_int_kind), value :: lddab
            integer(magma_int_kind), value :: strideAB
            type(c_ptr), value :: dipiv
            integer(magma_int_kind), value :: stride_piv
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dgbtrf_batched_strided
        end function

        function magma_cgbtrf_batched_strided(m, n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv, info_array, &
                batchCount, queue) &
                bind(C, name="magma_cgbtrf_batched_strided")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            type(c_ptr), value :: dAB
            integer(magma_int_kind), value :: lddab
            integer(magma_int_kind), value :: strideAB
            type(c_ptr), value :: dipiv
            integer(magma_int_kind), value :: stride_piv
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_cgbtrf_batched_strided
        end function

        function magma_zgbtrf_batched_strided(m, n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv, info_array, &
                batchCount, queue) &
                bind(C, name="magma_zgbtrf_batched_strided")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            type(c_ptr), value :: dAB
            integer(magma_int_kind), value :: lddab
            integer(magma_int_kind), value :: strideAB
            type(c_ptr), value :: dipiv
            integer(magma_int_kind), value :: stride_piv
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zgbtrf_batched_strided
        end function

        function magma_sgbtrf_batched_strided_work(m, n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv, info_array, &
                device_work, lwork, batchCount, queue) &
                bind(C, name="magma_sgbtrf_batched_strided_work")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            type(c_ptr), value :: dAB
            integer(magma_int_kind), value :: lddab
            integer(magma_int_kind), value :: strideAB
            type(c_ptr), value :: dipiv
            integer(magma_int_kind), value :: stride_piv
            type(c_ptr), value :: info_array
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_sgbtrf_batched_strided_work
        end function

        function magma_dgbtrf_batched_strided_work(m, n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv, info_array, &
                device_work, lwork, batchCount, queue) &
                bind(C, name="magma_dgbtrf_batched_strided_work")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            type(c_ptr), value :: dAB
            integer(magma_int_kind), value :: lddab
            integer(magma_int_kind), value :: strideAB
            type(c_ptr), value :: dipiv
            integer(magma_int_kind), value :: stride_piv
            type(c_ptr), value :: info_array
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dgbtrf_batched_strided_work
        end function

        function magma_cgbtrf_batched_strided_work(m, n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv, info_array, &
                device_work, lwork, batchCount, queue) &
                bind(C, name="magma_cgbtrf_batched_strided_work")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            type(c_ptr), value :: dAB
            integer(magma_int_kind), value :: lddab
            integer(magma_int_kind), value :: strideAB
            type(c_ptr), value :: dipiv
            integer(magma_int_kind), value :: stride_piv
            type(c_ptr), value :: info_array
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_cgbtrf_batched_strided_work
        end function

        function magma_zgbtrf_batched_strided_work(m, n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv, info_array, &
                device_work, lwork, batchCount, queue) &
                bind(C, name="magma_zgbtrf_batched_strided_work")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            type(c_ptr), value :: dAB
            integer(magma_int_kind), value :: lddab
            integer(magma_int_kind), value :: strideAB
            type(c_ptr), value :: dipiv
            integer(magma_int_kind), value :: stride_piv
            type(c_ptr), value :: info_array
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zgbtrf_batched_strided_work
        end function

        function magma_sgbtrf_batched_sliding_window_loopin(m, n, kl, ku, dAB_array, lddab, ipiv_array, info_array, &
                batchCount, queue) &
                bind(C, name="magma_sgbtrf_batched_sliding_window_loopin")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            type(c_ptr), value :: dAB_array
            integer(magma_int_kind), value :: lddab
            type(c_ptr), value :: ipiv_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_sgbtrf_batched_sliding_window_loopin
        end function

        function magma_dgbtrf_batched_sliding_window_loopin(m, n, kl, ku, dAB_array, lddab, ipiv_array, info_array, &
                batchCount, queue) &
                bind(C, name="magma_dgbtrf_batched_sliding_window_loopin")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            type(c_ptr), value :: dAB_array
            integer(magma_int_kind), value :: lddab
            type(c_ptr), value :: ipiv_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dgbtrf_batched_sliding_window_loopin
        end function

        function magma_cgbtrf_batched_sliding_window_loopin(m, n, kl, ku, dAB_array, lddab, ipiv_array, info_array, &
                batchCount, queue) &
                bind(C, name="magma_cgbtrf_batched_sliding_window_loopin")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            type(c_ptr), value :: dAB_array
            integer(magma_int_kind), value :: lddab
            type(c_ptr), value :: ipiv_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_cgbtrf_batched_sliding_window_loopin
        end function

        function magma_zgbtrf_batched_sliding_window_loopin(m, n, kl, ku, dAB_array, lddab, ipiv_array, info_array, &
                batchCount, queue) &
                bind(C, name="magma_zgbtrf_batched_sliding_window_loopin")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            type(c_ptr), value :: dAB_array
            integer(magma_int_kind), value :: lddab
            type(c_ptr), value :: ipiv_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zgbtrf_batched_sliding_window_loopin
        end function

        function magma_sgbtrs_batched(transA, n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, &
                info_array, batchCount, queue) &
                bind(C, name="magma_sgbtrs_batched")
            import
            integer(c_int), value :: transA
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_sgbtrs_batched
        end function

        function magma_dgbtrs_batched(transA, n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, &
                info_array, batchCount, queue) &
                bind(C, name="magma_dgbtrs_batched")
            import
            integer(c_int), value :: transA
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dgbtrs_batched
        end function

        function magma_cgbtrs_batched(transA, n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, &
                info_array, batchCount, queue) &
                bind(C, name="magma_cgbtrs_batched")
            import
            integer(c_int), value :: transA
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_cgbtrs_batched
        end function

        function magma_zgbtrs_batched(transA, n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, &
                info_array, batchCount, queue) &
                bind(C, name="magma_zgbtrs_batched")
            import
            integer(c_int), value :: transA
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zgbtrs_batched
        end function

        function magma_sgbsv_batched(n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, &
                batchCount, queue) &
                bind(C, name="magma_sgbsv_batched")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_sgbsv_batched
        end function

        function magma_dgbsv_batched(n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, &
                batchCount, queue) &
                bind(C, name="magma_dgbsv_batched")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dgbsv_batched
        end function

        function magma_cgbsv_batched(n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, &
                batchCount, queue) &
                bind(C, name="magma_cgbsv_batched")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_cgbsv_batched
        end function

        function magma_zgbsv_batched(n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, &
                batchCount, queue) &
                bind(C, name="magma_zgbsv_batched")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zgbsv_batched
        end function

        function magma_sgbsv_batched_work(n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, &
                device_work, lwork, batchCount, queue) &
                bind(C, name="magma_sgbsv_batched_work")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: info_array
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_sgbsv_batched_work
        end function

        function magma_dgbsv_batched_work(n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, &
                device_work, lwork, batchCount, queue) &
                bind(C, name="magma_dgbsv_batched_work")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: info_array
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dgbsv_batched_work
        end function

        function magma_cgbsv_batched_work(n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, &
                device_work, lwork, batchCount, queue) &
                bind(C, name="magma_cgbsv_batched_work")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: info_array
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_cgbsv_batched_work
        end function

        function magma_zgbsv_batched_work(n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, &
                device_work, lwork, batchCount, queue) &
                bind(C, name="magma_zgbsv_batched_work")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: info_array
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zgbsv_batched_work
        end function

        function magma_sgbsv_batched_strided(n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB, lddb, &
                strideB, info_array, batchCount, queue) &
                bind(C, name="magma_sgbsv_batched_strided")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), value :: strideA
            type(c_ptr), value :: dipiv
            integer(magma_int_kind), value :: stride_piv
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), value :: strideB
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_sgbsv_batched_strided
        end function

        function magma_dgbsv_batched_strided(n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB, lddb, &
                strideB, info_array, batchCount, queue) &
                bind(C, name="magma_dgbsv_batched_strided")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), value :: strideA
            type(c_ptr), value :: dipiv
            integer(magma_int_kind), value :: stride_piv
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), value :: strideB
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dgbsv_batched_strided
        end function

        function magma_cgbsv_batched_strided(n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB, lddb, &
                strideB, info_array, batchCount, queue) &
                bind(C, name="magma_cgbsv_batched_strided")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), value :: strideA
            type(c_ptr), value :: dipiv
            integer(magma_int_kind), value :: stride_piv
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), value :: strideB
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_cgbsv_batched_strided
        end function

        function magma_zgbsv_batched_strided(n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB, lddb, &
                strideB, info_array, batchCount, queue) &
                bind(C, name="magma_zgbsv_batched_strided")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), value :: strideA
            type(c_ptr), value :: dipiv
            integer(magma_int_kind), value :: stride_piv
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), value :: strideB
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zgbsv_batched_strided
        end function

        function magma_sgbsv_batched_strided_work(n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB, lddb, &
                strideB, info_array, device_work, lwork, batchCount, queue) &
                bind(C, name="magma_sgbsv_batched_strided_work")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), value :: strideA
            type(c_ptr), value :: dipiv
            integer(magma_int_kind), value :: stride_piv
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), value :: strideB
            type(c_ptr), value :: info_array
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_sgbsv_batched_strided_work
        end function

        function magma_dgbsv_batched_strided_work(n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB, lddb, &
                strideB, info_array, device_work, lwork, batchCount, queue) &
                bind(C, name="magma_dgbsv_batched_strided_work")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), value :: strideA
            type(c_ptr), value :: dipiv
            integer(magma_int_kind), value :: stride_piv
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), value :: strideB
            type(c_ptr), value :: info_array
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dgbsv_batched_strided_work
        end function

        function magma_cgbsv_batched_strided_work(n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB, lddb, &
                strideB, info_array, device_work, lwork, batchCount, queue) &
                bind(C, name="magma_cgbsv_batched_strided_work")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), value :: strideA
            type(c_ptr), value :: dipiv
            integer(magma_int_kind), value :: stride_piv
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), value :: strideB
            type(c_ptr), value :: info_array
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_cgbsv_batched_strided_work
        end function

        function magma_zgbsv_batched_strided_work(n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB, lddb, &
                strideB, info_array, device_work, lwork, batchCount, queue) &
                bind(C, name="magma_zgbsv_batched_strided_work")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), value :: strideA
            type(c_ptr), value :: dipiv
            integer(magma_int_kind), value :: stride_piv
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), value :: strideB
            type(c_ptr), value :: info_array
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zgbsv_batched_strided_work
        end function

        subroutine magma_sgeqrf(m, n, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_sgeqrf")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: tau(*)
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgeqrf(m, n, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_dgeqrf")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: tau(*)
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgeqrf(m, n, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_cgeqrf")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: tau(*)
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgeqrf(m, n, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_zgeqrf")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: tau(*)
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgeqrf2_gpu(m, n, dA, ldda, tau, info) &
                bind(C, name="magma_sgeqrf2_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_float), target :: tau(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgeqrf2_gpu(m, n, dA, ldda, tau, info) &
                bind(C, name="magma_dgeqrf2_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_double), target :: tau(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgeqrf2_gpu(m, n, dA, ldda, tau, info) &
                bind(C, name="magma_cgeqrf2_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            complex(c_float_complex), target :: tau(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgeqrf2_gpu(m, n, dA, ldda, tau, info) &
                bind(C, name="magma_zgeqrf2_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            complex(c_double_complex), target :: tau(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgeqrf_gpu(m, n, dA, ldda, tau, dT, info) &
                bind(C, name="magma_sgeqrf_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_float), target :: tau(*)
            type(c_ptr), value :: dT
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgeqrf_gpu(m, n, dA, ldda, tau, dT, info) &
                bind(C, name="magma_dgeqrf_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_double), target :: tau(*)
            type(c_ptr), value :: dT
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgeqrf_gpu(m, n, dA, ldda, tau, dT, info) &
                bind(C, name="magma_cgeqrf_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            complex(c_float_complex), target :: tau(*)
            type(c_ptr), value :: dT
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgeqrf_gpu(m, n, dA, ldda, tau, dT, info) &
                bind(C, name="magma_zgeqrf_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            complex(c_double_complex), target :: tau(*)
            type(c_ptr), value :: dT
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgeqrf3_gpu(m, n, dA, ldda, tau, dT, info) &
                bind(C, name="magma_sgeqrf3_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_float), target :: tau(*)
            type(c_ptr), value :: dT
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgeqrf3_gpu(m, n, dA, ldda, tau, dT, info) &
                bind(C, name="magma_dgeqrf3_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_double), target :: tau(*)
            type(c_ptr), value :: dT
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgeqrf3_gpu(m, n, dA, ldda, tau, dT, info) &
                bind(C, name="magma_cgeqrf3_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            complex(c_float_complex), target :: tau(*)
            type(c_ptr), value :: dT
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgeqrf3_gpu(m, n, dA, ldda, tau, dT, info) &
                bind(C, name="magma_zgeqrf3_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            complex(c_double_complex), target :: tau(*)
            type(c_ptr), value :: dT
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sorgqr(m, n, k, A, lda, tau, dT, nb, info) &
                bind(C, name="magma_sorgqr")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: tau(*)
            type(c_ptr), value :: dT
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dorgqr(m, n, k, A, lda, tau, dT, nb, info) &
                bind(C, name="magma_dorgqr")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: tau(*)
            type(c_ptr), value :: dT
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cungqr(m, n, k, A, lda, tau, dT, nb, info) &
                bind(C, name="magma_cungqr")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: tau(*)
            type(c_ptr), value :: dT
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zungqr(m, n, k, A, lda, tau, dT, nb, info) &
                bind(C, name="magma_zungqr")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: tau(*)
            type(c_ptr), value :: dT
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sorgqr2(m, n, k, A, lda, tau, info) &
                bind(C, name="magma_sorgqr2")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: tau(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dorgqr2(m, n, k, A, lda, tau, info) &
                bind(C, name="magma_dorgqr2")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: tau(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cungqr2(m, n, k, A, lda, tau, info) &
                bind(C, name="magma_cungqr2")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: tau(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zungqr2(m, n, k, A, lda, tau, info) &
                bind(C, name="magma_zungqr2")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: tau(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sorgqr_gpu(m, n, k, dA, ldda, tau, dT, nb, info) &
                bind(C, name="magma_sorgqr_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_float), target :: tau(*)
            type(c_ptr), value :: dT
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dorgqr_gpu(m, n, k, dA, ldda, tau, dT, nb, info) &
                bind(C, name="magma_dorgqr_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_double), target :: tau(*)
            type(c_ptr), value :: dT
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cungqr_gpu(m, n, k, dA, ldda, tau, dT, nb, info) &
                bind(C, name="magma_cungqr_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            complex(c_float_complex), target :: tau(*)
            type(c_ptr), value :: dT
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zungqr_gpu(m, n, k, dA, ldda, tau, dT, nb, info) &
                bind(C, name="magma_zungqr_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            complex(c_double_complex), target :: tau(*)
            type(c_ptr), value :: dT
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sormqr(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info) &
                bind(C, name="magma_sormqr")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: tau(*)
            real(c_float), target :: C(*)
            integer(magma_int_kind), value :: ldc
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dormqr(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info) &
                bind(C, name="magma_dormqr")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: tau(*)
            real(c_double), target :: C(*)
            integer(magma_int_kind), value :: ldc
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cunmqr(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info) &
                bind(C, name="magma_cunmqr")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: tau(*)
            complex(c_float_complex), target :: C(*)
            integer(magma_int_kind), value :: ldc
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zunmqr(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info) &
                bind(C, name="magma_zunmqr")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: tau(*)
            complex(c_double_complex), target :: C(*)
            integer(magma_int_kind), value :: ldc
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sormqr_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, hwork, lwork, dT, nb, info) &
                bind(C, name="magma_sormqr_gpu")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_float), target :: tau(*)
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            real(c_float), target :: hwork(*)
            integer(magma_int_kind), value :: lwork
            type(c_ptr), value :: dT
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dormqr_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, hwork, lwork, dT, nb, info) &
                bind(C, name="magma_dormqr_gpu")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_double), target :: tau(*)
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            real(c_double), target :: hwork(*)
            integer(magma_int_kind), value :: lwork
            type(c_ptr), value :: dT
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cunmqr_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, hwork, lwork, dT, nb, info) &
                bind(C, name="magma_cunmqr_gpu")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            complex(c_float_complex), target :: tau(*)
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            complex(c_float_complex), target :: hwork(*)
            integer(magma_int_kind), value :: lwork
            type(c_ptr), value :: dT
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zunmqr_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, hwork, lwork, dT, nb, info) &
                bind(C, name="magma_zunmqr_gpu")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            complex(c_double_complex), target :: tau(*)
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            complex(c_double_complex), target :: hwork(*)
            integer(magma_int_kind), value :: lwork
            type(c_ptr), value :: dT
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sormqr2_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, wA, ldwa, info) &
                bind(C, name="magma_sormqr2_gpu")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_float), target :: tau(*)
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            real(c_float), target :: wA(*)
            integer(magma_int_kind), value :: ldwa
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dormqr2_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, wA, ldwa, info) &
                bind(C, name="magma_dormqr2_gpu")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_double), target :: tau(*)
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            real(c_double), target :: wA(*)
            integer(magma_int_kind), value :: ldwa
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cunmqr2_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, wA, ldwa, info) &
                bind(C, name="magma_cunmqr2_gpu")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            complex(c_float_complex), target :: tau(*)
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            complex(c_float_complex), target :: wA(*)
            integer(magma_int_kind), value :: ldwa
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zunmqr2_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, wA, ldwa, info) &
                bind(C, name="magma_zunmqr2_gpu")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            complex(c_double_complex), target :: tau(*)
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            complex(c_double_complex), target :: wA(*)
            integer(magma_int_kind), value :: ldwa
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgeqrs_gpu(m, n, nrhs, dA, ldda, tau, dT, dB, lddb, hwork, lwork, info) &
                bind(C, name="magma_sgeqrs_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_float), target :: tau(*)
            type(c_ptr), value :: dT
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            real(c_float), target :: hwork(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgeqrs_gpu(m, n, nrhs, dA, ldda, tau, dT, dB, lddb, hwork, lwork, info) &
                bind(C, name="magma_dgeqrs_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_double), target :: tau(*)
            type(c_ptr), value :: dT
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            real(c_double), target :: hwork(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgeqrs_gpu(m, n, nrhs, dA, ldda, tau, dT, dB, lddb, hwork, lwork, info) &
                bind(C, name="magma_cgeqrs_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            complex(c_float_complex), target :: tau(*)
            type(c_ptr), value :: dT
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            complex(c_float_complex), target :: hwork(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgeqrs_gpu(m, n, nrhs, dA, ldda, tau, dT, dB, lddb, hwork, lwork, info) &
                bind(C, name="magma_zgeqrs_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            complex(c_double_complex), target :: tau(*)
            type(c_ptr), value :: dT
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            complex(c_double_complex), target :: hwork(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgeqrs3_gpu(m, n, nrhs, dA, ldda, tau, dT, dB, lddb, hwork, lwork, info) &
                bind(C, name="magma_sgeqrs3_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_float), target :: tau(*)
            type(c_ptr), value :: dT
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            real(c_float), target :: hwork(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgeqrs3_gpu(m, n, nrhs, dA, ldda, tau, dT, dB, lddb, hwork, lwork, info) &
                bind(C, name="magma_dgeqrs3_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_double), target :: tau(*)
            type(c_ptr), value :: dT
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            real(c_double), target :: hwork(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgeqrs3_gpu(m, n, nrhs, dA, ldda, tau, dT, dB, lddb, hwork, lwork, info) &
                bind(C, name="magma_cgeqrs3_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            complex(c_float_complex), target :: tau(*)
            type(c_ptr), value :: dT
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            complex(c_float_complex), target :: hwork(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgeqrs3_gpu(m, n, nrhs, dA, ldda, tau, dT, dB, lddb, hwork, lwork, info) &
                bind(C, name="magma_zgeqrs3_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            complex(c_double_complex), target :: tau(*)
            type(c_ptr), value :: dT
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            complex(c_double_complex), target :: hwork(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgels(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, info) &
                bind(C, name="magma_sgels")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: B(*)
            integer(magma_int_kind), value :: ldb
            real(c_float), target :: hwork(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgels(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, info) &
                bind(C, name="magma_dgels")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: B(*)
            integer(magma_int_kind), value :: ldb
            real(c_double), target :: hwork(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgels(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, info) &
                bind(C, name="magma_cgels")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            complex(c_float_complex), target :: hwork(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgels(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, info) &
                bind(C, name="magma_zgels")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            complex(c_double_complex), target :: hwork(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgels_gpu(trans, m, n, nrhs, dA, ldda, dB, lddb, hwork, lwork, info) &
                bind(C, name="magma_sgels_gpu")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            real(c_float), target :: hwork(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgels_gpu(trans, m, n, nrhs, dA, ldda, dB, lddb, hwork, lwork, info) &
                bind(C, name="magma_dgels_gpu")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            real(c_double), target :: hwork(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgels_gpu(trans, m, n, nrhs, dA, ldda, dB, lddb, hwork, lwork, info) &
                bind(C, name="magma_cgels_gpu")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            complex(c_float_complex), target :: hwork(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgels_gpu(trans, m, n, nrhs, dA, ldda, dB, lddb, hwork, lwork, info) &
                bind(C, name="magma_zgels_gpu")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            complex(c_double_complex), target :: hwork(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgels3_gpu(trans, m, n, nrhs, dA, ldda, dB, lddb, hwork, lwork, info) &
                bind(C, name="magma_sgels3_gpu")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            real(c_float), target :: hwork(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgels3_gpu(trans, m, n, nrhs, dA, ldda, dB, lddb, hwork, lwork, info) &
                bind(C, name="magma_dgels3_gpu")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            real(c_double), target :: hwork(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgels3_gpu(trans, m, n, nrhs, dA, ldda, dB, lddb, hwork, lwork, info) &
                bind(C, name="magma_cgels3_gpu")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            complex(c_float_complex), target :: hwork(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgels3_gpu(trans, m, n, nrhs, dA, ldda, dB, lddb, hwork, lwork, info) &
                bind(C, name="magma_zgels3_gpu")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            complex(c_double_complex), target :: hwork(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        function magma_slarfb_gpu(side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc, dwork, ldwork, &
                queue) &
                bind(C, name="magma_slarfb_gpu")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(c_int), value :: direct
            integer(c_int), value :: storev
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            type(c_ptr), value :: dV
            integer(magma_int_kind), value :: lddv
            type(c_ptr), value :: dT
            integer(magma_int_kind), value :: lddt
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: dwork
            integer(magma_int_kind), value :: ldwork
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_slarfb_gpu
        end function

        function magma_dlarfb_gpu(side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc, dwork, ldwork, &
                queue) &
                bind(C, name="magma_dlarfb_gpu")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(c_int), value :: direct
            integer(c_int), value :: storev
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            type(c_ptr), value :: dV
            integer(magma_int_kind), value :: lddv
            type(c_ptr), value :: dT
            integer(magma_int_kind), value :: lddt
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: dwork
            integer(magma_int_kind), value :: ldwork
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dlarfb_gpu
        end function

        function magma_clarfb_gpu(side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc, dwork, ldwork, &
                queue) &
                bind(C, name="magma_clarfb_gpu")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(c_int), value :: direct
            integer(c_int), value :: storev
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            type(c_ptr), value :: dV
            integer(magma_int_kind), value :: lddv
            type(c_ptr), value :: dT
            integer(magma_int_kind), value :: lddt
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: dwork
            integer(magma_int_kind), value :: ldwork
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_clarfb_gpu
        end function

        function magma_zlarfb_gpu(side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc, dwork, ldwork, &
                queue) &
                bind(C, name="magma_zlarfb_gpu")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(c_int), value :: direct
            integer(c_int), value :: storev
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            type(c_ptr), value :: dV
            integer(magma_int_kind), value :: lddv
            type(c_ptr), value :: dT
            integer(magma_int_kind), value :: lddt
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: dwork
            integer(magma_int_kind), value :: ldwork
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zlarfb_gpu
        end function

        function magma_slarfb_gpu_gemm(side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc, dwork, &
                ldwork, dworkvt, ldworkvt, queue) &
                bind(C, name="magma_slarfb_gpu_gemm")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(c_int), value :: direct
            integer(c_int), value :: storev
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            type(c_ptr), value :: dV
            integer(magma_int_kind), value :: lddv
            type(c_ptr), value :: dT
            integer(magma_int_kind), value :: lddt
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: dwork
            integer(magma_int_kind), value :: ldwork
            type(c_ptr), value :: dworkvt
            integer(magma_int_kind), value :: ldworkvt
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_slarfb_gpu_gemm
        end function

        function magma_dlarfb_gpu_gemm(side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc, dwork, &
                ldwork, dworkvt, ldworkvt, queue) &
                bind(C, name="magma_dlarfb_gpu_gemm")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(c_int), value :: direct
            integer(c_int), value :: storev
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            type(c_ptr), value :: dV
            integer(magma_int_kind), value :: lddv
            type(c_ptr), value :: dT
            integer(magma_int_kind), value :: lddt
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: dwork
            integer(magma_int_kind), value :: ldwork
            type(c_ptr), value :: dworkvt
            integer(magma_int_kind), value :: ldworkvt
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dlarfb_gpu_gemm
        end function

        function magma_clarfb_gpu_gemm(side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc, dwork, &
                ldwork, dworkvt, ldworkvt, queue) &
                bind(C, name="magma_clarfb_gpu_gemm")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(c_int), value :: direct
            integer(c_int), value :: storev
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            type(c_ptr), value :: dV
            integer(magma_int_kind), value :: lddv
            type(c_ptr), value :: dT
            integer(magma_int_kind), value :: lddt
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: dwork
            integer(magma_int_kind), value :: ldwork
            type(c_ptr), value :: dworkvt
            integer(magma_int_kind), value :: ldworkvt
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_clarfb_gpu_gemm
        end function

        function magma_zlarfb_gpu_gemm(side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc, dwork, &
                ldwork, dworkvt, ldworkvt, queue) &
                bind(C, name="magma_zlarfb_gpu_gemm")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(c_int), value :: direct
            integer(c_int), value :: storev
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            type(c_ptr), value :: dV
            integer(magma_int_kind), value :: lddv
            type(c_ptr), value :: dT
            integer(magma_int_kind), value :: lddt
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: dwork
            integer(magma_int_kind), value :: ldwork
            type(c_ptr), value :: dworkvt
            integer(magma_int_kind), value :: ldworkvt
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zlarfb_gpu_gemm
        end function

        subroutine magma_sgelqf(m, n, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_sgelqf")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: tau(*)
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgelqf(m, n, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_dgelqf")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: tau(*)
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgelqf(m, n, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_cgelqf")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: tau(*)
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgelqf(m, n, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_zgelqf")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: tau(*)
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgelqf_gpu(m, n, dA, ldda, tau, work, lwork, info) &
                bind(C, name="magma_sgelqf_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_float), target :: tau(*)
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgelqf_gpu(m, n, dA, ldda, tau, work, lwork, info) &
                bind(C, name="magma_dgelqf_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_double), target :: tau(*)
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgelqf_gpu(m, n, dA, ldda, tau, work, lwork, info) &
                bind(C, name="magma_cgelqf_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            complex(c_float_complex), target :: tau(*)
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgelqf_gpu(m, n, dA, ldda, tau, work, lwork, info) &
                bind(C, name="magma_zgelqf_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            complex(c_double_complex), target :: tau(*)
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgeqlf(m, n, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_sgeqlf")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: tau(*)
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgeqlf(m, n, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_dgeqlf")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: tau(*)
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgeqlf(m, n, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_cgeqlf")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: tau(*)
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgeqlf(m, n, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_zgeqlf")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: tau(*)
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sorglq(m, n, k, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_sorglq")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: tau(*)
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dorglq(m, n, k, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_dorglq")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: tau(*)
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cunglq(m, n, k, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_cunglq")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: tau(*)
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zunglq(m, n, k, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_zunglq")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: tau(*)
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sormlq(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info) &
                bind(C, name="magma_sormlq")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: tau(*)
            real(c_float), target :: C(*)
            integer(magma_int_kind), value :: ldc
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dormlq(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info) &
                bind(C, name="magma_dormlq")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: tau(*)
            real(c_double), target :: C(*)
            integer(magma_int_kind), value :: ldc
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cunmlq(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info) &
                bind(C, name="magma_cunmlq")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: tau(*)
            complex(c_float_complex), target :: C(*)
            integer(magma_int_kind), value :: ldc
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zunmlq(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info) &
                bind(C, name="magma_zunmlq")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: tau(*)
            complex(c_double_complex), target :: C(*)
            integer(magma_int_kind), value :: ldc
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sormql(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info) &
                bind(C, name="magma_sormql")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: tau(*)
            real(c_float), target :: C(*)
            integer(magma_int_kind), value :: ldc
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dormql(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info) &
                bind(C, name="magma_dormql")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: tau(*)
            real(c_double), target :: C(*)
            integer(magma_int_kind), value :: ldc
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cunmql(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info) &
                bind(C, name="magma_cunmql")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: tau(*)
            complex(c_float_complex), target :: C(*)
            integer(magma_int_kind), value :: ldc
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zunmql(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info) &
                bind(C, name="magma_zunmql")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: tau(*)
            complex(c_double_complex), target :: C(*)
            integer(magma_int_kind), value :: ldc
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sormql2_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, wA, ldwa, info) &
                bind(C, name="magma_sormql2_gpu")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_float), target :: tau(*)
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            real(c_float), target :: wA(*)
            integer(magma_int_kind), value :: ldwa
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dormql2_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, wA, ldwa, info) &
                bind(C, name="magma_dormql2_gpu")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_double), target :: tau(*)
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            real(c_double), target :: wA(*)
            integer(magma_int_kind), value :: ldwa
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cunmql2_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, wA, ldwa, info) &
                bind(C, name="magma_cunmql2_gpu")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            complex(c_float_complex), target :: tau(*)
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            complex(c_float_complex), target :: wA(*)
            integer(magma_int_kind), value :: ldwa
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zunmql2_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, wA, ldwa, info) &
                bind(C, name="magma_zunmql2_gpu")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            complex(c_double_complex), target :: tau(*)
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            complex(c_double_complex), target :: wA(*)
            integer(magma_int_kind), value :: ldwa
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sormrq(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info) &
                bind(C, name="magma_sormrq")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: tau(*)
            real(c_float), target :: C(*)
            integer(magma_int_kind), value :: ldc
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dormrq(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info) &
                bind(C, name="magma_dormrq")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: tau(*)
            real(c_double), target :: C(*)
            integer(magma_int_kind), value :: ldc
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cunmrq(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info) &
                bind(C, name="magma_cunmrq")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: tau(*)
            complex(c_float_complex), target :: C(*)
            integer(magma_int_kind), value :: ldc
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zunmrq(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info) &
                bind(C, name="magma_zunmrq")
            import
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: tau(*)
            complex(c_double_complex), target :: C(*)
            integer(magma_int_kind), value :: ldc
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sggrqf(m, p, n, A, lda, taua, B, ldb, taub, work, lwork, info) &
                bind(C, name="magma_sggrqf")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: p
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: taua(*)
            real(c_float), target :: B(*)
            integer(magma_int_kind), value :: ldb
            real(c_float), target :: taub(*)
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dggrqf(m, p, n, A, lda, taua, B, ldb, taub, work, lwork, info) &
                bind(C, name="magma_dggrqf")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: p
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: taua(*)
            real(c_double), target :: B(*)
            integer(magma_int_kind), value :: ldb
            real(c_double), target :: taub(*)
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cggrqf(m, p, n, A, lda, taua, B, ldb, taub, work, lwork, info) &
                bind(C, name="magma_cggrqf")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: p
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: taua(*)
            complex(c_float_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            complex(c_float_complex), target :: taub(*)
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zggrqf(m, p, n, A, lda, taua, B, ldb, taub, work, lwork, info) &
                bind(C, name="magma_zggrqf")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: p
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: taua(*)
            complex(c_double_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            complex(c_double_complex), target :: taub(*)
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgglse(m, n, p, A, lda, B, ldb, target, d, x, work, lwork, info) &
                bind(C, name="magma_sgglse")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: p
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: B(*)
            integer(magma_int_kind), value :: ldb
            real(c_float), target :: target(*)
            real(c_float), target :: d(*)
            real(c_float), target :: x(*)
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgglse(m, n, p, A, lda, B, ldb, target, d, x, work, lwork, info) &
                bind(C, name="magma_dgglse")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: p
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: B(*)
            integer(magma_int_kind), value :: ldb
            real(c_double), target :: target(*)
            real(c_double), target :: d(*)
            real(c_double), target :: x(*)
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgglse(m, n, p, A, lda, B, ldb, target, d, x, work, lwork, info) &
                bind(C, name="magma_cgglse")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: p
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            complex(c_float_complex), target :: target(*)
            complex(c_float_complex), target :: d(*)
            complex(c_float_complex), target :: x(*)
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgglse(m, n, p, A, lda, B, ldb, target, d, x, work, lwork, info) &
                bind(C, name="magma_zgglse")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: p
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            complex(c_double_complex), target :: target(*)
            complex(c_double_complex), target :: d(*)
            complex(c_double_complex), target :: x(*)
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgegqr_gpu(ikind, m, n, dA, ldda, dwork, work, info) &
                bind(C, name="magma_sgegqr_gpu")
            import
            integer(magma_int_kind), value :: ikind
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dwork
            real(c_float), target :: work(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgegqr_gpu(ikind, m, n, dA, ldda, dwork, work, info) &
                bind(C, name="magma_dgegqr_gpu")
            import
            integer(magma_int_kind), value :: ikind
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dwork
            real(c_double), target :: work(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgegqr_gpu(ikind, m, n, dA, ldda, dwork, work, info) &
                bind(C, name="magma_cgegqr_gpu")
            import
            integer(magma_int_kind), value :: ikind
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dwork
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgegqr_gpu(ikind, m, n, dA, ldda, dwork, work, info) &
                bind(C, name="magma_zgegqr_gpu")
            import
            integer(magma_int_kind), value :: ikind
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dwork
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgeqp3(m, n, A, lda, jpvt, tau, work, lwork, info) &
                bind(C, name="magma_sgeqp3")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: jpvt(*)
            real(c_float), target :: tau(*)
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgeqp3(m, n, A, lda, jpvt, tau, work, lwork, info) &
                bind(C, name="magma_dgeqp3")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: jpvt(*)
            real(c_double), target :: tau(*)
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgeqp3(m, n, A, lda, jpvt, tau, work, lwork, rwork, info) &
                bind(C, name="magma_cgeqp3")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: jpvt(*)
            complex(c_float_complex), target :: tau(*)
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_float), target :: rwork(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgeqp3(m, n, A, lda, jpvt, tau, work, lwork, rwork, info) &
                bind(C, name="magma_zgeqp3")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: jpvt(*)
            complex(c_double_complex), target :: tau(*)
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_double), target :: rwork(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgeqp3_gpu(m, n, dA, ldda, jpvt, tau, dwork, lwork, info) &
                bind(C, name="magma_sgeqp3_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: jpvt(*)
            type(c_ptr), value :: tau
            type(c_ptr), value :: dwork
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgeqp3_gpu(m, n, dA, ldda, jpvt, tau, dwork, lwork, info) &
                bind(C, name="magma_dgeqp3_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: jpvt(*)
            type(c_ptr), value :: tau
            type(c_ptr), value :: dwork
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgeqp3_gpu(m, n, dA, ldda, jpvt, tau, dwork, lwork, rwork, info) &
                bind(C, name="magma_cgeqp3_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: jpvt(*)
            type(c_ptr), value :: tau
            type(c_ptr), value :: dwork
            integer(magma_int_kind), value :: lwork
            real(c_float), target :: rwork(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgeqp3_gpu(m, n, dA, ldda, jpvt, tau, dwork, lwork, rwork, info) &
                bind(C, name="magma_zgeqp3_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: jpvt(*)
            type(c_ptr), value :: tau
            type(c_ptr), value :: dwork
            integer(magma_int_kind), value :: lwork
            real(c_double), target :: rwork(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgeqp3_expert_gpu_work(m, n, dA, ldda, jpvt, tau, host_work, lwork_host, device_work, &
                lwork_device, info, queue) &
                bind(C, name="magma_sgeqp3_expert_gpu_work")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: jpvt(*)
            type(c_ptr), value :: tau
            type(c_ptr), value :: host_work
            integer(magma_int_kind), target :: lwork_host
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork_device
            integer(magma_int_kind), target :: info
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dgeqp3_expert_gpu_work(m, n, dA, ldda, jpvt, tau, host_work, lwork_host, device_work, &
                lwork_device, info, queue) &
                bind(C, name="magma_dgeqp3_expert_gpu_work")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: jpvt(*)
            type(c_ptr), value :: tau
            type(c_ptr), value :: host_work
            integer(magma_int_kind), target :: lwork_host
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork_device
            integer(magma_int_kind), target :: info
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_cgeqp3_expert_gpu_work(m, n, dA, ldda, jpvt, tau, host_work, lwork_host, device_work, &
                lwork_device, info, queue) &
                bind(C, name="magma_cgeqp3_expert_gpu_work")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: jpvt(*)
            type(c_ptr), value :: tau
            type(c_ptr), value :: host_work
            integer(magma_int_kind), target :: lwork_host
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork_device
            integer(magma_int_kind), target :: info
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zgeqp3_expert_gpu_work(m, n, dA, ldda, jpvt, tau, host_work, lwork_host, device_work, &
                lwork_device, info, queue) &
                bind(C, name="magma_zgeqp3_expert_gpu_work")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: jpvt(*)
            type(c_ptr), value :: tau
            type(c_ptr), value :: host_work
            integer(magma_int_kind), target :: lwork_host
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork_device
            integer(magma_int_kind), target :: info
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_ssyevd(jobz, uplo, n, A, lda, w, work, lwork, iwork, liwork, info) &
                bind(C, name="magma_ssyevd")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: w(*)
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dsyevd(jobz, uplo, n, A, lda, w, work, lwork, iwork, liwork, info) &
                bind(C, name="magma_dsyevd")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: w(*)
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cheevd(jobz, uplo, n, A, lda, w, work, lwork, rwork, lrwork, iwork, liwork, info) &
                bind(C, name="magma_cheevd")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: w(*)
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_float), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zheevd(jobz, uplo, n, A, lda, w, work, lwork, rwork, lrwork, iwork, liwork, info) &
                bind(C, name="magma_zheevd")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: w(*)
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_double), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_ssyevd_gpu(jobz, uplo, n, dA, ldda, w, wA, ldwa, work, lwork, iwork, liwork, info) &
                bind(C, name="magma_ssyevd_gpu")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_float), target :: w(*)
            real(c_float), target :: wA(*)
            integer(magma_int_kind), value :: ldwa
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dsyevd_gpu(jobz, uplo, n, dA, ldda, w, wA, ldwa, work, lwork, iwork, liwork, info) &
                bind(C, name="magma_dsyevd_gpu")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_double), target :: w(*)
            real(c_double), target :: wA(*)
            integer(magma_int_kind), value :: ldwa
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cheevd_gpu(jobz, uplo, n, dA, ldda, w, wA, ldwa, work, lwork, rwork, lrwork, iwork, liwork, &
                info) &
                bind(C, name="magma_cheevd_gpu")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_float), target :: w(*)
            complex(c_float_complex), target :: wA(*)
            integer(magma_int_kind), value :: ldwa
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_float), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zheevd_gpu(jobz, uplo, n, dA, ldda, w, wA, ldwa, work, lwork, rwork, lrwork, iwork, liwork, &
                info) &
                bind(C, name="magma_zheevd_gpu")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_double), target :: w(*)
            complex(c_double_complex), target :: wA(*)
            integer(magma_int_kind), value :: ldwa
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_double), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_ssyevdx(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, iwork, liwork, &
                info) &
                bind(C, name="magma_ssyevdx")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), value :: vl
            real(c_float), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_float), target :: w(*)
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dsyevdx(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, iwork, liwork, &
                info) &
                bind(C, name="magma_dsyevdx")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), value :: vl
            real(c_double), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_double), target :: w(*)
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cheevdx(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, rwork, lrwork, &
                iwork, liwork, info) &
                bind(C, name="magma_cheevdx")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), value :: vl
            real(c_float), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_float), target :: w(*)
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_float), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zheevdx(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, rwork, lrwork, &
                iwork, liwork, info) &
                bind(C, name="magma_zheevdx")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), value :: vl
            real(c_double), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_double), target :: w(*)
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_double), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_ssyevdx_2stage(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, iwork, &
                liwork, info) &
                bind(C, name="magma_ssyevdx_2stage")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), value :: vl
            real(c_float), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_float), target :: w(*)
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dsyevdx_2stage(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, iwork, &
                liwork, info) &
                bind(C, name="magma_dsyevdx_2stage")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), value :: vl
            real(c_double), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_double), target :: w(*)
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cheevdx_2stage(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, rwork, &
                lrwork, iwork, liwork, info) &
                bind(C, name="magma_cheevdx_2stage")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), value :: vl
            real(c_float), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_float), target :: w(*)
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_float), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zheevdx_2stage(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, rwork, &
                lrwork, iwork, liwork, info) &
                bind(C, name="magma_zheevdx_2stage")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), value :: vl
            real(c_double), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_double), target :: w(*)
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_double), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_ssyevdx_gpu(jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, mout, w, wA, ldwa, work, lwork, &
                iwork, liwork, info) &
                bind(C, name="magma_ssyevdx_gpu")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_float), value :: vl
            real(c_float), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_float), target :: w(*)
            real(c_float), target :: wA(*)
            integer(magma_int_kind), value :: ldwa
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dsyevdx_gpu(jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, mout, w, wA, ldwa, work, lwork, &
                iwork, liwork, info) &
                bind(C, name="magma_dsyevdx_gpu")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_double), value :: vl
            real(c_double), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_double), target :: w(*)
            real(c_double), target :: wA(*)
            integer(magma_int_kind), value :: ldwa
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cheevdx_gpu(jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, mout, w, wA, ldwa, work, lwork, &
                rwork, lrwork, iwork, liwork, info) &
                bind(C, name="magma_cheevdx_gpu")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_float), value :: vl
            real(c_float), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_float), target :: w(*)
            complex(c_float_complex), target :: wA(*)
            integer(magma_int_kind), value :: ldwa
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_float), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zheevdx_gpu(jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, mout, w, wA, ldwa, work, lwork, &
                rwork, lrwork, iwork, liwork, info) &
                bind(C, name="magma_zheevdx_gpu")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_double), value :: vl
            real(c_double), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_double), target :: w(*)
            complex(c_double_complex), target :: wA(*)
            integer(magma_int_kind), value :: ldwa
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_double), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_ssyevdx_getworksize(n, threads, wantz, lwmin, liwmin) &
                bind(C, name="magma_ssyevdx_getworksize")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: threads
            integer(magma_int_kind), value :: wantz
            integer(magma_int_kind), target :: lwmin
            integer(magma_int_kind), target :: liwmin
        end subroutine

        subroutine magma_dsyevdx_getworksize(n, threads, wantz, lwmin, liwmin) &
                bind(C, name="magma_dsyevdx_getworksize")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: threads
            integer(magma_int_kind), value :: wantz
            integer(magma_int_kind), target :: lwmin
            integer(magma_int_kind), target :: liwmin
        end subroutine

        subroutine magma_cheevdx_getworksize(n, threads, wantz, lwmin, lrwmin, liwmin) &
                bind(C, name="magma_cheevdx_getworksize")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: threads
            integer(magma_int_kind), value :: wantz
            integer(magma_int_kind), target :: lwmin
            integer(magma_int_kind), target :: lrwmin
            integer(magma_int_kind), target :: liwmin
        end subroutine

        subroutine magma_zheevdx_getworksize(n, threads, wantz, lwmin, lrwmin, liwmin) &
                bind(C, name="magma_zheevdx_getworksize")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: threads
            integer(magma_int_kind), value :: wantz
            integer(magma_int_kind), target :: lwmin
            integer(magma_int_kind), target :: lrwmin
            integer(magma_int_kind), target :: liwmin
        end subroutine

        subroutine magma_cheevx(jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, mout, w, Z, ldz, work, lwork, &
                rwork, iwork, ifail, info) &
                bind(C, name="magma_cheevx")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), value :: vl
            real(c_float), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            real(c_float), value :: abstol
            integer(magma_int_kind), target :: mout(*)
            real(c_float), target :: w(*)
            complex(c_float_complex), target :: Z(*)
            integer(magma_int_kind), value :: ldz
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_float), target :: rwork(*)
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), target :: ifail(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zheevx(jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, mout, w, Z, ldz, work, lwork, &
                rwork, iwork, ifail, info) &
                bind(C, name="magma_zheevx")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), value :: vl
            real(c_double), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            real(c_double), value :: abstol
            integer(magma_int_kind), target :: mout(*)
            real(c_double), target :: w(*)
            complex(c_double_complex), target :: Z(*)
            integer(magma_int_kind), value :: ldz
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_double), target :: rwork(*)
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), target :: ifail(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cheevx_gpu(jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, abstol, mout, w, dZ, lddz, wA, &
                ldwa, wZ, ldwz, work, lwork, rwork, iwork, ifail, info) &
                bind(C, name="magma_cheevx_gpu")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_float), value :: vl
            real(c_float), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            real(c_float), value :: abstol
            integer(magma_int_kind), target :: mout(*)
            real(c_float), target :: w(*)
            type(c_ptr), value :: dZ
            integer(magma_int_kind), value :: lddz
            complex(c_float_complex), target :: wA(*)
            integer(magma_int_kind), value :: ldwa
            complex(c_float_complex), target :: wZ(*)
            integer(magma_int_kind), value :: ldwz
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_float), target :: rwork(*)
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), target :: ifail(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zheevx_gpu(jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, abstol, mout, w, dZ, lddz, wA, &
                ldwa, wZ, ldwz, work, lwork, rwork, iwork, ifail, info) &
                bind(C, name="magma_zheevx_gpu")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_double), value :: vl
            real(c_double), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            real(c_double), value :: abstol
            integer(magma_int_kind), target :: mout(*)
            real(c_double), target :: w(*)
            type(c_ptr), value :: dZ
            integer(magma_int_kind), value :: lddz
            complex(c_double_complex), target :: wA(*)
            integer(magma_int_kind), value :: ldwa
            complex(c_double_complex), target :: wZ(*)
            integer(magma_int_kind), value :: ldwz
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_double), target :: rwork(*)
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), target :: ifail(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cheevr(jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, mout, w, Z, ldz, isuppz, work, &
                lwork, rwork, lrwork, iwork, liwork, info) &
                bind(C, name="magma_cheevr")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), value :: vl
            real(c_float), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            real(c_float), value :: abstol
            integer(magma_int_kind), target :: mout(*)
            real(c_float), target :: w(*)
            complex(c_float_complex), target :: Z(*)
            integer(magma_int_kind), value :: ldz
            integer(magma_int_kind), target :: isuppz(*)
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_float), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zheevr(jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, mout, w, Z, ldz, isuppz, work, &
                lwork, rwork, lrwork, iwork, liwork, info) &
                bind(C, name="magma_zheevr")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), value :: vl
            real(c_double), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            real(c_double), value :: abstol
            integer(magma_int_kind), target :: mout(*)
            real(c_double), target :: w(*)
            complex(c_double_complex), target :: Z(*)
            integer(magma_int_kind), value :: ldz
            integer(magma_int_kind), target :: isuppz(*)
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_double), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cheevr_gpu(jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, abstol, mout, w, dZ, lddz, &
                isuppz, wA, ldwa, wZ, ldwz, work, lwork, rwork, lrwork, iwork, liwork, info) &
                bind(C, name="magma_cheevr_gpu")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_float), value :: vl
            real(c_float), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            real(c_float), value :: abstol
            integer(magma_int_kind), target :: mout(*)
            real(c_float), target :: w(*)
            type(c_ptr), value :: dZ
            integer(magma_int_kind), value :: lddz
            integer(magma_int_kind), target :: isuppz(*)
            complex(c_float_complex), target :: wA(*)
            integer(magma_int_kind), value :: ldwa
            complex(c_float_complex), target :: wZ(*)
            integer(magma_int_kind), value :: ldwz
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_float), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zheevr_gpu(jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, abstol, mout, w, dZ, lddz, &
                isuppz, wA, ldwa, wZ, ldwz, work, lwork, rwork, lrwork, iwork, liwork, info) &
                bind(C, name="magma_zheevr_gpu")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_double), value :: vl
            real(c_double), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            real(c_double), value :: abstol
            integer(magma_int_kind), target :: mout(*)
            real(c_double), target :: w(*)
            type(c_ptr), value :: dZ
            integer(magma_int_kind), value :: lddz
            integer(magma_int_kind), target :: isuppz(*)
            complex(c_double_complex), target :: wA(*)
            integer(magma_int_kind), value :: ldwa
            complex(c_double_complex), target :: wZ(*)
            integer(magma_int_kind), value :: ldwz
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_double), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_ssygvd(itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, iwork, liwork, info) &
                bind(C, name="magma_ssygvd")
            import
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: B(*)
            integer(magma_int_kind), value :: ldb
            real(c_float), target :: w(*)
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dsygvd(itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, iwork, liwork, info) &
                bind(C, name="magma_dsygvd")
            import
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: B(*)
            integer(magma_int_kind), value :: ldb
            real(c_double), target :: w(*)
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_chegvd(itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, lrwork, iwork, liwork, &
                info) &
                bind(C, name="magma_chegvd")
            import
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            real(c_float), target :: w(*)
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_float), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zhegvd(itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, lrwork, iwork, liwork, &
                info) &
                bind(C, name="magma_zhegvd")
            import
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            real(c_double), target :: w(*)
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_double), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_ssygvdx(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork, &
                iwork, liwork, info) &
                bind(C, name="magma_ssygvdx")
            import
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: B(*)
            integer(magma_int_kind), value :: ldb
            real(c_float), value :: vl
            real(c_float), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_float), target :: w(*)
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dsygvdx(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork, &
                iwork, liwork, info) &
                bind(C, name="magma_dsygvdx")
            import
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: B(*)
            integer(magma_int_kind), value :: ldb
            real(c_double), value :: vl
            real(c_double), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_double), target :: w(*)
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_chegvdx(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork, &
                rwork, lrwork, iwork, liwork, info) &
                bind(C, name="magma_chegvdx")
            import
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            real(c_float), value :: vl
            real(c_float), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_float), target :: w(*)
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_float), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zhegvdx(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork, &
                rwork, lrwork, iwork, liwork, info) &
                bind(C, name="magma_zhegvdx")
            import
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            real(c_double), value :: vl
            real(c_double), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_double), target :: w(*)
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_double), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_ssygvdx_2stage(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, &
                lwork, iwork, liwork, info) &
                bind(C, name="magma_ssygvdx_2stage")
            import
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: B(*)
            integer(magma_int_kind), value :: ldb
            real(c_float), value :: vl
            real(c_float), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_float), target :: w(*)
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dsygvdx_2stage(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, &
                lwork, iwork, liwork, info) &
                bind(C, name="magma_dsygvdx_2stage")
            import
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: B(*)
            integer(magma_int_kind), value :: ldb
            real(c_double), value :: vl
            real(c_double), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_double), target :: w(*)
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_chegvdx_2stage(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, &
                lwork, rwork, lrwork, iwork, liwork, info) &
                bind(C, name="magma_chegvdx_2stage")
            import
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            real(c_float), value :: vl
            real(c_float), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_float), target :: w(*)
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_float), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zhegvdx_2stage(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, &
                lwork, rwork, lrwork, iwork, liwork, info) &
                bind(C, name="magma_zhegvdx_2stage")
            import
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            real(c_double), value :: vl
            real(c_double), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_double), target :: w(*)
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_double), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sstedx(range, n, vl, vu, il, iu, d, e, Z, ldz, rwork, lrwork, iwork, liwork, dwork, info) &
                bind(C, name="magma_sstedx")
            import
            integer(c_int), value :: range
            integer(magma_int_kind), value :: n
            real(c_float), value :: vl
            real(c_float), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            real(c_float), target :: d(*)
            real(c_float), target :: e(*)
            real(c_float), target :: Z(*)
            integer(magma_int_kind), value :: ldz
            real(c_float), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            type(c_ptr), value :: dwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dstedx(range, n, vl, vu, il, iu, d, e, Z, ldz, rwork, lrwork, iwork, liwork, dwork, info) &
                bind(C, name="magma_dstedx")
            import
            integer(c_int), value :: range
            integer(magma_int_kind), value :: n
            real(c_double), value :: vl
            real(c_double), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            real(c_double), target :: d(*)
            real(c_double), target :: e(*)
            real(c_double), target :: Z(*)
            integer(magma_int_kind), value :: ldz
            real(c_double), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            type(c_ptr), value :: dwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cstedx(range, n, vl, vu, il, iu, d, e, Z, ldz, rwork, lrwork, iwork, liwork, dwork, info) &
                bind(C, name="magma_cstedx")
            import
            integer(c_int), value :: range
            integer(magma_int_kind), value :: n
            real(c_float), value :: vl
            real(c_float), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            real(c_float), target :: d(*)
            real(c_float), target :: e(*)
            complex(c_float_complex), target :: Z(*)
            integer(magma_int_kind), value :: ldz
            real(c_float), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            type(c_ptr), value :: dwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zstedx(range, n, vl, vu, il, iu, d, e, Z, ldz, rwork, lrwork, iwork, liwork, dwork, info) &
                bind(C, name="magma_zstedx")
            import
            integer(c_int), value :: range
            integer(magma_int_kind), value :: n
            real(c_double), value :: vl
            real(c_double), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            real(c_double), target :: d(*)
            real(c_double), target :: e(*)
            complex(c_double_complex), target :: Z(*)
            integer(magma_int_kind), value :: ldz
            real(c_double), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            type(c_ptr), value :: dwork
            integer(magma_int_kind), target :: info
        end subroutine

        function gabbro_ssyevd_gpu(jobz, uplo, n, dA, ldda, dw, queue) &
                bind(C, name="gabbro_ssyevd_gpu")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dw
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_ssyevd_gpu
        end function

        function gabbro_dsyevd_gpu(jobz, uplo, n, dA, ldda, dw, queue) &
                bind(C, name="gabbro_dsyevd_gpu")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dw
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_dsyevd_gpu
        end function

        function gabbro_cheevd_gpu(jobz, uplo, n, dA, ldda, dw, queue) &
                bind(C, name="gabbro_cheevd_gpu")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dw
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_cheevd_gpu
        end function

        function gabbro_zheevd_gpu(jobz, uplo, n, dA, ldda, dw, queue) &
                bind(C, name="gabbro_zheevd_gpu")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dw
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_zheevd_gpu
        end function

        function gabbro_ssygvd_gpu(itype, jobz, uplo, n, dA, ldda, dB, lddb, dw, queue) &
                bind(C, name="gabbro_ssygvd_gpu")
            import
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: dw
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_ssygvd_gpu
        end function

        function gabbro_dsygvd_gpu(itype, jobz, uplo, n, dA, ldda, dB, lddb, dw, queue) &
                bind(C, name="gabbro_dsygvd_gpu")
            import
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: dw
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_dsygvd_gpu
        end function

        function gabbro_chegvd_gpu(itype, jobz, uplo, n, dA, ldda, dB, lddb, dw, queue) &
                bind(C, name="gabbro_chegvd_gpu")
            import
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: dw
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_chegvd_gpu
        end function

        function gabbro_zhegvd_gpu(itype, jobz, uplo, n, dA, ldda, dB, lddb, dw, queue) &
                bind(C, name="gabbro_zhegvd_gpu")
            import
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: dw
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_zhegvd_gpu
        end function

        subroutine magma_ssygst(itype, uplo, n, A, lda, B, ldb, info) &
                bind(C, name="magma_ssygst")
            import
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: B(*)
            integer(magma_int_kind), value :: ldb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dsygst(itype, uplo, n, A, lda, B, ldb, info) &
                bind(C, name="magma_dsygst")
            import
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: B(*)
            integer(magma_int_kind), value :: ldb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_chegst(itype, uplo, n, A, lda, B, ldb, info) &
                bind(C, name="magma_chegst")
            import
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zhegst(itype, uplo, n, A, lda, B, ldb, info) &
                bind(C, name="magma_zhegst")
            import
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_ssygst_gpu(itype, uplo, n, dA, ldda, dB, lddb, info) &
                bind(C, name="magma_ssygst_gpu")
            import
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dsygst_gpu(itype, uplo, n, dA, ldda, dB, lddb, info) &
                bind(C, name="magma_dsygst_gpu")
            import
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_chegst_gpu(itype, uplo, n, dA, ldda, dB, lddb, info) &
                bind(C, name="magma_chegst_gpu")
            import
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zhegst_gpu(itype, uplo, n, dA, ldda, dB, lddb, info) &
                bind(C, name="magma_zhegst_gpu")
            import
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_ssytrd(uplo, n, A, lda, d, e, tau, work, lwork, info) &
                bind(C, name="magma_ssytrd")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: d(*)
            real(c_float), target :: e(*)
            real(c_float), target :: tau(*)
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dsytrd(uplo, n, A, lda, d, e, tau, work, lwork, info) &
                bind(C, name="magma_dsytrd")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: d(*)
            real(c_double), target :: e(*)
            real(c_double), target :: tau(*)
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_chetrd(uplo, n, A, lda, d, e, tau, work, lwork, info) &
                bind(C, name="magma_chetrd")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: d(*)
            real(c_float), target :: e(*)
            complex(c_float_complex), target :: tau(*)
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zhetrd(uplo, n, A, lda, d, e, tau, work, lwork, info) &
                bind(C, name="magma_zhetrd")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: d(*)
            real(c_double), target :: e(*)
            complex(c_double_complex), target :: tau(*)
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_ssytrd_gpu(uplo, n, dA, ldda, d, e, tau, wA, ldwa, work, lwork, info) &
                bind(C, name="magma_ssytrd_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_float), target :: d(*)
            real(c_float), target :: e(*)
            real(c_float), target :: tau(*)
            real(c_float), target :: wA(*)
            integer(magma_int_kind), value :: ldwa
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dsytrd_gpu(uplo, n, dA, ldda, d, e, tau, wA, ldwa, work, lwork, info) &
                bind(C, name="magma_dsytrd_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_double), target :: d(*)
            real(c_double), target :: e(*)
            real(c_double), target :: tau(*)
            real(c_double), target :: wA(*)
            integer(magma_int_kind), value :: ldwa
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_chetrd_gpu(uplo, n, dA, ldda, d, e, tau, wA, ldwa, work, lwork, info) &
                bind(C, name="magma_chetrd_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_float), target :: d(*)
            real(c_float), target :: e(*)
            complex(c_float_complex), target :: tau(*)
            complex(c_float_complex), target :: wA(*)
            integer(magma_int_kind), value :: ldwa
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zhetrd_gpu(uplo, n, dA, ldda, d, e, tau, wA, ldwa, work, lwork, info) &
                bind(C, name="magma_zhetrd_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_double), target :: d(*)
            real(c_double), target :: e(*)
            complex(c_double_complex), target :: tau(*)
            complex(c_double_complex), target :: wA(*)
            integer(magma_int_kind), value :: ldwa
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sorgtr(uplo, n, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_sorgtr")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: tau(*)
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dorgtr(uplo, n, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_dorgtr")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: tau(*)
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cungtr(uplo, n, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_cungtr")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: tau(*)
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zungtr(uplo, n, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_zungtr")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: tau(*)
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sormtr(side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, info) &
                bind(C, name="magma_sormtr")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: tau(*)
            real(c_float), target :: C(*)
            integer(magma_int_kind), value :: ldc
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dormtr(side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, info) &
                bind(C, name="magma_dormtr")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: tau(*)
            real(c_double), target :: C(*)
            integer(magma_int_kind), value :: ldc
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cunmtr(side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, info) &
                bind(C, name="magma_cunmtr")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: tau(*)
            complex(c_float_complex), target :: C(*)
            integer(magma_int_kind), value :: ldc
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zunmtr(side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, info) &
                bind(C, name="magma_zunmtr")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: tau(*)
            complex(c_double_complex), target :: C(*)
            integer(magma_int_kind), value :: ldc
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sormtr_gpu(side, uplo, trans, m, n, dA, ldda, tau, dC, lddc, wA, ldwa, info) &
                bind(C, name="magma_sormtr_gpu")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_float), target :: tau(*)
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            real(c_float), target :: wA(*)
            integer(magma_int_kind), value :: ldwa
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dormtr_gpu(side, uplo, trans, m, n, dA, ldda, tau, dC, lddc, wA, ldwa, info) &
                bind(C, name="magma_dormtr_gpu")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_double), target :: tau(*)
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            real(c_double), target :: wA(*)
            integer(magma_int_kind), value :: ldwa
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cunmtr_gpu(side, uplo, trans, m, n, dA, ldda, tau, dC, lddc, wA, ldwa, info) &
                bind(C, name="magma_cunmtr_gpu")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            complex(c_float_complex), target :: tau(*)
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            complex(c_float_complex), target :: wA(*)
            integer(magma_int_kind), value :: ldwa
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zunmtr_gpu(side, uplo, trans, m, n, dA, ldda, tau, dC, lddc, wA, ldwa, info) &
                bind(C, name="magma_zunmtr_gpu")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            complex(c_double_complex), target :: tau(*)
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            complex(c_double_complex), target :: wA(*)
            integer(magma_int_kind), value :: ldwa
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgesdd(jobz, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, iwork, info) &
                bind(C, name="magma_sgesdd")
            import
            integer(c_int), value :: jobz
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: s(*)
            real(c_float), target :: U(*)
            integer(magma_int_kind), value :: ldu
            real(c_float), target :: VT(*)
            integer(magma_int_kind), value :: ldvt
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgesdd(jobz, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, iwork, info) &
                bind(C, name="magma_dgesdd")
            import
            integer(c_int), value :: jobz
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: s(*)
            real(c_double), target :: U(*)
            integer(magma_int_kind), value :: ldu
            real(c_double), target :: VT(*)
            integer(magma_int_kind), value :: ldvt
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgesdd(jobz, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, rwork, iwork, info) &
                bind(C, name="magma_cgesdd")
            import
            integer(c_int), value :: jobz
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: s(*)
            complex(c_float_complex), target :: U(*)
            integer(magma_int_kind), value :: ldu
            complex(c_float_complex), target :: VT(*)
            integer(magma_int_kind), value :: ldvt
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_float), target :: rwork(*)
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgesdd(jobz, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, rwork, iwork, info) &
                bind(C, name="magma_zgesdd")
            import
            integer(c_int), value :: jobz
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: s(*)
            complex(c_double_complex), target :: U(*)
            integer(magma_int_kind), value :: ldu
            complex(c_double_complex), target :: VT(*)
            integer(magma_int_kind), value :: ldvt
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_double), target :: rwork(*)
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgesvd(jobu, jobvt, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, info) &
                bind(C, name="magma_sgesvd")
            import
            integer(c_int), value :: jobu
            integer(c_int), value :: jobvt
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: s(*)
            real(c_float), target :: U(*)
            integer(magma_int_kind), value :: ldu
            real(c_float), target :: VT(*)
            integer(magma_int_kind), value :: ldvt
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgesvd(jobu, jobvt, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, info) &
                bind(C, name="magma_dgesvd")
            import
            integer(c_int), value :: jobu
            integer(c_int), value :: jobvt
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: s(*)
            real(c_double), target :: U(*)
            integer(magma_int_kind), value :: ldu
            real(c_double), target :: VT(*)
            integer(magma_int_kind), value :: ldvt
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgesvd(jobu, jobvt, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, rwork, info) &
                bind(C, name="magma_cgesvd")
            import
            integer(c_int), value :: jobu
            integer(c_int), value :: jobvt
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: s(*)
            complex(c_float_complex), target :: U(*)
            integer(magma_int_kind), value :: ldu
            complex(c_float_complex), target :: VT(*)
            integer(magma_int_kind), value :: ldvt
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_float), target :: rwork(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgesvd(jobu, jobvt, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, rwork, info) &
                bind(C, name="magma_zgesvd")
            import
            integer(c_int), value :: jobu
            integer(c_int), value :: jobvt
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: s(*)
            complex(c_double_complex), target :: U(*)
            integer(magma_int_kind), value :: ldu
            complex(c_double_complex), target :: VT(*)
            integer(magma_int_kind), value :: ldvt
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_double), target :: rwork(*)
            integer(magma_int_kind), target :: info
        end subroutine

        function gabbro_sgesdd_gpu(jobz, m, n, dA, ldda, ds, dU, lddu, dVT, lddvt, queue) &
                bind(C, name="gabbro_sgesdd_gpu")
            import
            integer(c_int), value :: jobz
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: ds
            type(c_ptr), value :: dU
            integer(magma_int_kind), value :: lddu
            type(c_ptr), value :: dVT
            integer(magma_int_kind), value :: lddvt
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_sgesdd_gpu
        end function

        function gabbro_dgesdd_gpu(jobz, m, n, dA, ldda, ds, dU, lddu, dVT, lddvt, queue) &
                bind(C, name="gabbro_dgesdd_gpu")
            import
            integer(c_int), value :: jobz
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: ds
            type(c_ptr), value :: dU
            integer(magma_int_kind), value :: lddu
            type(c_ptr), value :: dVT
            integer(magma_int_kind), value :: lddvt
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_dgesdd_gpu
        end function

        function gabbro_cgesdd_gpu(jobz, m, n, dA, ldda, ds, dU, lddu, dVT, lddvt, queue) &
                bind(C, name="gabbro_cgesdd_gpu")
            import
            integer(c_int), value :: jobz
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: ds
            type(c_ptr), value :: dU
            integer(magma_int_kind), value :: lddu
            type(c_ptr), value :: dVT
            integer(magma_int_kind), value :: lddvt
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_cgesdd_gpu
        end function

        function gabbro_zgesdd_gpu(jobz, m, n, dA, ldda, ds, dU, lddu, dVT, lddvt, queue) &
                bind(C, name="gabbro_zgesdd_gpu")
            import
            integer(c_int), value :: jobz
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: ds
            type(c_ptr), value :: dU
            integer(magma_int_kind), value :: lddu
            type(c_ptr), value :: dVT
            integer(magma_int_kind), value :: lddvt
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_zgesdd_gpu
        end function

        function gabbro_sgelsd_gpu(m, n, nrhs, dA, ldda, dB, lddb, ds, rcond, rank, queue) &
                bind(C, name="gabbro_sgelsd_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: ds
            real(c_float), value :: rcond
            integer(magma_int_kind), target :: rank
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_sgelsd_gpu
        end function

        function gabbro_dgelsd_gpu(m, n, nrhs, dA, ldda, dB, lddb, ds, rcond, rank, queue) &
                bind(C, name="gabbro_dgelsd_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: ds
            real(c_double), value :: rcond
            integer(magma_int_kind), target :: rank
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_dgelsd_gpu
        end function

        function gabbro_cgelsd_gpu(m, n, nrhs, dA, ldda, dB, lddb, ds, rcond, rank, queue) &
                bind(C, name="gabbro_cgelsd_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: ds
            real(c_float), value :: rcond
            integer(magma_int_kind), target :: rank
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_cgelsd_gpu
        end function

        function gabbro_zgelsd_gpu(m, n, nrhs, dA, ldda, dB, lddb, ds, rcond, rank, queue) &
                bind(C, name="gabbro_zgelsd_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: ds
            real(c_double), value :: rcond
            integer(magma_int_kind), target :: rank
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_zgelsd_gpu
        end function

        subroutine magma_sgebrd(m, n, A, lda, d, e, tauq, taup, work, lwork, info) &
                bind(C, name="magma_sgebrd")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: d(*)
            real(c_float), target :: e(*)
            real(c_float), target :: tauq(*)
            real(c_float), target :: taup(*)
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgebrd(m, n, A, lda, d, e, tauq, taup, work, lwork, info) &
                bind(C, name="magma_dgebrd")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: d(*)
            real(c_double), target :: e(*)
            real(c_double), target :: tauq(*)
            real(c_double), target :: taup(*)
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgebrd(m, n, A, lda, d, e, tauq, taup, work, lwork, info) &
                bind(C, name="magma_cgebrd")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: d(*)
            real(c_float), target :: e(*)
            complex(c_float_complex), target :: tauq(*)
            complex(c_float_complex), target :: taup(*)
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgebrd(m, n, A, lda, d, e, tauq, taup, work, lwork, info) &
                bind(C, name="magma_zgebrd")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: d(*)
            real(c_double), target :: e(*)
            complex(c_double_complex), target :: tauq(*)
            complex(c_double_complex), target :: taup(*)
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sorgbr(vect, m, n, k, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_sorgbr")
            import
            integer(c_int), value :: vect
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: tau(*)
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dorgbr(vect, m, n, k, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_dorgbr")
            import
            integer(c_int), value :: vect
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: tau(*)
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cungbr(vect, m, n, k, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_cungbr")
            import
            integer(c_int), value :: vect
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: tau(*)
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zungbr(vect, m, n, k, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_zungbr")
            import
            integer(c_int), value :: vect
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: tau(*)
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sormbr(vect, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info) &
                bind(C, name="magma_sormbr")
            import
            integer(c_int), value :: vect
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: tau(*)
            real(c_float), target :: C(*)
            integer(magma_int_kind), value :: ldc
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dormbr(vect, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info) &
                bind(C, name="magma_dormbr")
            import
            integer(c_int), value :: vect
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: tau(*)
            real(c_double), target :: C(*)
            integer(magma_int_kind), value :: ldc
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cunmbr(vect, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info) &
                bind(C, name="magma_cunmbr")
            import
            integer(c_int), value :: vect
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: tau(*)
            complex(c_float_complex), target :: C(*)
            integer(magma_int_kind), value :: ldc
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zunmbr(vect, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info) &
                bind(C, name="magma_zunmbr")
            import
            integer(c_int), value :: vect
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: tau(*)
            complex(c_double_complex), target :: C(*)
            integer(magma_int_kind), value :: ldc
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgeev(jobvl, jobvr, n, A, lda, wr, wi, VL, ldvl, VR, ldvr, work, lwork, info) &
                bind(C, name="magma_sgeev")
            import
            integer(c_int), value :: jobvl
            integer(c_int), value :: jobvr
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: wr(*)
            real(c_float), target :: wi(*)
            real(c_float), target :: VL(*)
            integer(magma_int_kind), value :: ldvl
            real(c_float), target :: VR(*)
            integer(magma_int_kind), value :: ldvr
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgeev(jobvl, jobvr, n, A, lda, wr, wi, VL, ldvl, VR, ldvr, work, lwork, info) &
                bind(C, name="magma_dgeev")
            import
            integer(c_int), value :: jobvl
            integer(c_int), value :: jobvr
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: wr(*)
            real(c_double), target :: wi(*)
            real(c_double), target :: VL(*)
            integer(magma_int_kind), value :: ldvl
            real(c_double), target :: VR(*)
            integer(magma_int_kind), value :: ldvr
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgeev(jobvl, jobvr, n, A, lda, w, VL, ldvl, VR, ldvr, work, lwork, rwork, info) &
                bind(C, name="magma_cgeev")
            import
            integer(c_int), value :: jobvl
            integer(c_int), value :: jobvr
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: w(*)
            complex(c_float_complex), target :: VL(*)
            integer(magma_int_kind), value :: ldvl
            complex(c_float_complex), target :: VR(*)
            integer(magma_int_kind), value :: ldvr
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_float), target :: rwork(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgeev(jobvl, jobvr, n, A, lda, w, VL, ldvl, VR, ldvr, work, lwork, rwork, info) &
                bind(C, name="magma_zgeev")
            import
            integer(c_int), value :: jobvl
            integer(c_int), value :: jobvr
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: w(*)
            complex(c_double_complex), target :: VL(*)
            integer(magma_int_kind), value :: ldvl
            complex(c_double_complex), target :: VR(*)
            integer(magma_int_kind), value :: ldvr
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_double), target :: rwork(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgeev_m(jobvl, jobvr, n, A, lda, wr, wi, VL, ldvl, VR, ldvr, work, lwork, info) &
                bind(C, name="magma_sgeev_m")
            import
            integer(c_int), value :: jobvl
            integer(c_int), value :: jobvr
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: wr(*)
            real(c_float), target :: wi(*)
            real(c_float), target :: VL(*)
            integer(magma_int_kind), value :: ldvl
            real(c_float), target :: VR(*)
            integer(magma_int_kind), value :: ldvr
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgeev_m(jobvl, jobvr, n, A, lda, wr, wi, VL, ldvl, VR, ldvr, work, lwork, info) &
                bind(C, name="magma_dgeev_m")
            import
            integer(c_int), value :: jobvl
            integer(c_int), value :: jobvr
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: wr(*)
            real(c_double), target :: wi(*)
            real(c_double), target :: VL(*)
            integer(magma_int_kind), value :: ldvl
            real(c_double), target :: VR(*)
            integer(magma_int_kind), value :: ldvr
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgeev_m(jobvl, jobvr, n, A, lda, w, VL, ldvl, VR, ldvr, work, lwork, rwork, info) &
                bind(C, name="magma_cgeev_m")
            import
            integer(c_int), value :: jobvl
            integer(c_int), value :: jobvr
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: w(*)
            complex(c_float_complex), target :: VL(*)
            integer(magma_int_kind), value :: ldvl
            complex(c_float_complex), target :: VR(*)
            integer(magma_int_kind), value :: ldvr
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_float), target :: rwork(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgeev_m(jobvl, jobvr, n, A, lda, w, VL, ldvl, VR, ldvr, work, lwork, rwork, info) &
                bind(C, name="magma_zgeev_m")
            import
            integer(c_int), value :: jobvl
            integer(c_int), value :: jobvr
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: w(*)
            complex(c_double_complex), target :: VL(*)
            integer(magma_int_kind), value :: ldvl
            complex(c_double_complex), target :: VR(*)
            integer(magma_int_kind), value :: ldvr
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_double), target :: rwork(*)
            integer(magma_int_kind), target :: info
        end subroutine

        function gabbro_sgeev_gpu(jobvl, jobvr, n, dA, ldda, dwr, dwi, dVL, lddvl, dVR, lddvr, queue) &
                bind(C, name="gabbro_sgeev_gpu")
            import
            integer(c_int), value :: jobvl
            integer(c_int), value :: jobvr
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dwr
            type(c_ptr), value :: dwi
            type(c_ptr), value :: dVL
            integer(magma_int_kind), value :: lddvl
            type(c_ptr), value :: dVR
            integer(magma_int_kind), value :: lddvr
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_sgeev_gpu
        end function

        function gabbro_dgeev_gpu(jobvl, jobvr, n, dA, ldda, dwr, dwi, dVL, lddvl, dVR, lddvr, queue) &
                bind(C, name="gabbro_dgeev_gpu")
            import
            integer(c_int), value :: jobvl
            integer(c_int), value :: jobvr
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dwr
            type(c_ptr), value :: dwi
            type(c_ptr), value :: dVL
            integer(magma_int_kind), value :: lddvl
            type(c_ptr), value :: dVR
            integer(magma_int_kind), value :: lddvr
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_dgeev_gpu
        end function

        function gabbro_cgeev_gpu(jobvl, jobvr, n, dA, ldda, dw, dVL, lddvl, dVR, lddvr, queue) &
                bind(C, name="gabbro_cgeev_gpu")
            import
            integer(c_int), value :: jobvl
            integer(c_int), value :: jobvr
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dw
            type(c_ptr), value :: dVL
            integer(magma_int_kind), value :: lddvl
            type(c_ptr), value :: dVR
            integer(magma_int_kind), value :: lddvr
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_cgeev_gpu
        end function

        function gabbro_zgeev_gpu(jobvl, jobvr, n, dA, ldda, dw, dVL, lddvl, dVR, lddvr, queue) &
                bind(C, name="gabbro_zgeev_gpu")
            import
            integer(c_int), value :: jobvl
            integer(c_int), value :: jobvr
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dw
            type(c_ptr), value :: dVL
            integer(magma_int_kind), value :: lddvl
            type(c_ptr), value :: dVR
            integer(magma_int_kind), value :: lddvr
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_zgeev_gpu
        end function

        function gabbro_sgees_gpu(jobvs, n, dA, ldda, dwr, dwi, dVS, lddvs, queue) &
                bind(C, name="gabbro_sgees_gpu")
            import
            integer(c_int), value :: jobvs
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dwr
            type(c_ptr), value :: dwi
            type(c_ptr), value :: dVS
            integer(magma_int_kind), value :: lddvs
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_sgees_gpu
        end function

        function gabbro_dgees_gpu(jobvs, n, dA, ldda, dwr, dwi, dVS, lddvs, queue) &
                bind(C, name="gabbro_dgees_gpu")
            import
            integer(c_int), value :: jobvs
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dwr
            type(c_ptr), value :: dwi
            type(c_ptr), value :: dVS
            integer(magma_int_kind), value :: lddvs
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_dgees_gpu
        end function

        function gabbro_cgees_gpu(jobvs, n, dA, ldda, dw, dVS, lddvs, queue) &
                bind(C, name="gabbro_cgees_gpu")
            import
            integer(c_int), value :: jobvs
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dw
            type(c_ptr), value :: dVS
            integer(magma_int_kind), value :: lddvs
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_cgees_gpu
        end function

        function gabbro_zgees_gpu(jobvs, n, dA, ldda, dw, dVS, lddvs, queue) &
                bind(C, name="gabbro_zgees_gpu")
            import
            integer(c_int), value :: jobvs
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dw
            type(c_ptr), value :: dVS
            integer(magma_int_kind), value :: lddvs
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_zgees_gpu
        end function

        subroutine magma_sgehrd(n, ilo, ihi, A, lda, tau, work, lwork, dT, info) &
                bind(C, name="magma_sgehrd")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: ilo
            integer(magma_int_kind), value :: ihi
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: tau(*)
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            type(c_ptr), value :: dT
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgehrd(n, ilo, ihi, A, lda, tau, work, lwork, dT, info) &
                bind(C, name="magma_dgehrd")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: ilo
            integer(magma_int_kind), value :: ihi
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: tau(*)
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            type(c_ptr), value :: dT
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgehrd(n, ilo, ihi, A, lda, tau, work, lwork, dT, info) &
                bind(C, name="magma_cgehrd")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: ilo
            integer(magma_int_kind), value :: ihi
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: tau(*)
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            type(c_ptr), value :: dT
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgehrd(n, ilo, ihi, A, lda, tau, work, lwork, dT, info) &
                bind(C, name="magma_zgehrd")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: ilo
            integer(magma_int_kind), value :: ihi
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: tau(*)
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            type(c_ptr), value :: dT
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgehrd2(n, ilo, ihi, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_sgehrd2")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: ilo
            integer(magma_int_kind), value :: ihi
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: tau(*)
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgehrd2(n, ilo, ihi, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_dgehrd2")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: ilo
            integer(magma_int_kind), value :: ihi
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: tau(*)
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgehrd2(n, ilo, ihi, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_cgehrd2")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: ilo
            integer(magma_int_kind), value :: ihi
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: tau(*)
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgehrd2(n, ilo, ihi, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_zgehrd2")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: ilo
            integer(magma_int_kind), value :: ihi
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: tau(*)
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sorghr(n, ilo, ihi, A, lda, tau, dT, nb, info) &
                bind(C, name="magma_sorghr")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: ilo
            integer(magma_int_kind), value :: ihi
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: tau(*)
            type(c_ptr), value :: dT
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dorghr(n, ilo, ihi, A, lda, tau, dT, nb, info) &
                bind(C, name="magma_dorghr")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: ilo
            integer(magma_int_kind), value :: ihi
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: tau(*)
            type(c_ptr), value :: dT
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cunghr(n, ilo, ihi, A, lda, tau, dT, nb, info) &
                bind(C, name="magma_cunghr")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: ilo
            integer(magma_int_kind), value :: ihi
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: tau(*)
            type(c_ptr), value :: dT
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zunghr(n, ilo, ihi, A, lda, tau, dT, nb, info) &
                bind(C, name="magma_zunghr")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: ilo
            integer(magma_int_kind), value :: ihi
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: tau(*)
            type(c_ptr), value :: dT
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgetrf_m(ngpu, m, n, A, lda, ipiv, info) &
                bind(C, name="magma_sgetrf_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgetrf_m(ngpu, m, n, A, lda, ipiv, info) &
                bind(C, name="magma_dgetrf_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgetrf_m(ngpu, m, n, A, lda, ipiv, info) &
                bind(C, name="magma_cgetrf_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgetrf_m(ngpu, m, n, A, lda, ipiv, info) &
                bind(C, name="magma_zgetrf_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_spotrf_m(ngpu, uplo, n, A, lda, info) &
                bind(C, name="magma_spotrf_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dpotrf_m(ngpu, uplo, n, A, lda, info) &
                bind(C, name="magma_dpotrf_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cpotrf_m(ngpu, uplo, n, A, lda, info) &
                bind(C, name="magma_cpotrf_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zpotrf_m(ngpu, uplo, n, A, lda, info) &
                bind(C, name="magma_zpotrf_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgeqrf_m(ngpu, m, n, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_sgeqrf_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: tau(*)
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgeqrf_m(ngpu, m, n, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_dgeqrf_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: tau(*)
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgeqrf_m(ngpu, m, n, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_cgeqrf_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: tau(*)
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgeqrf_m(ngpu, m, n, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_zgeqrf_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: tau(*)
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgeqrf_ooc(m, n, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_sgeqrf_ooc")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: tau(*)
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgeqrf_ooc(m, n, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_dgeqrf_ooc")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: tau(*)
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgeqrf_ooc(m, n, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_cgeqrf_ooc")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: tau(*)
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgeqrf_ooc(m, n, A, lda, tau, work, lwork, info) &
                bind(C, name="magma_zgeqrf_ooc")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: tau(*)
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sorgqr_m(m, n, k, A, lda, tau, factors, nb, info) &
                bind(C, name="magma_sorgqr_m")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: tau(*)
            real(c_float), target :: factors(*)
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dorgqr_m(m, n, k, A, lda, tau, factors, nb, info) &
                bind(C, name="magma_dorgqr_m")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: tau(*)
            real(c_double), target :: factors(*)
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cungqr_m(m, n, k, A, lda, tau, factors, nb, info) &
                bind(C, name="magma_cungqr_m")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: tau(*)
            complex(c_float_complex), target :: factors(*)
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zungqr_m(m, n, k, A, lda, tau, factors, nb, info) &
                bind(C, name="magma_zungqr_m")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: tau(*)
            complex(c_double_complex), target :: factors(*)
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sormqr_m(ngpu, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info) &
                bind(C, name="magma_sormqr_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: tau(*)
            real(c_float), target :: C(*)
            integer(magma_int_kind), value :: ldc
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dormqr_m(ngpu, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info) &
                bind(C, name="magma_dormqr_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: tau(*)
            real(c_double), target :: C(*)
            integer(magma_int_kind), value :: ldc
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cunmqr_m(ngpu, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info) &
                bind(C, name="magma_cunmqr_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: tau(*)
            complex(c_float_complex), target :: C(*)
            integer(magma_int_kind), value :: ldc
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zunmqr_m(ngpu, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info) &
                bind(C, name="magma_zunmqr_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(c_int), value :: side
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: tau(*)
            complex(c_double_complex), target :: C(*)
            integer(magma_int_kind), value :: ldc
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_ssyevd_m(ngpu, jobz, uplo, n, A, lda, w, work, lwork, iwork, liwork, info) &
                bind(C, name="magma_ssyevd_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: w(*)
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dsyevd_m(ngpu, jobz, uplo, n, A, lda, w, work, lwork, iwork, liwork, info) &
                bind(C, name="magma_dsyevd_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: w(*)
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cheevd_m(ngpu, jobz, uplo, n, A, lda, w, work, lwork, rwork, lrwork, iwork, liwork, info) &
                bind(C, name="magma_cheevd_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: w(*)
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_float), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zheevd_m(ngpu, jobz, uplo, n, A, lda, w, work, lwork, rwork, lrwork, iwork, liwork, info) &
                bind(C, name="magma_zheevd_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: w(*)
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_double), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_ssyevdx_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, iwork, &
                liwork, info) &
                bind(C, name="magma_ssyevdx_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), value :: vl
            real(c_float), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_float), target :: w(*)
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dsyevdx_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, iwork, &
                liwork, info) &
                bind(C, name="magma_dsyevdx_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), value :: vl
            real(c_double), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_double), target :: w(*)
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cheevdx_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, rwork, &
                lrwork, iwork, liwork, info) &
                bind(C, name="magma_cheevdx_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), value :: vl
            real(c_float), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_float), target :: w(*)
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_float), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zheevdx_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, rwork, &
                lrwork, iwork, liwork, info) &
                bind(C, name="magma_zheevdx_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), value :: vl
            real(c_double), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_double), target :: w(*)
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_double), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_ssyevdx_2stage_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, &
                iwork, liwork, info) &
                bind(C, name="magma_ssyevdx_2stage_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), value :: vl
            real(c_float), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_float), target :: w(*)
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dsyevdx_2stage_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, &
                iwork, liwork, info) &
                bind(C, name="magma_dsyevdx_2stage_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), value :: vl
            real(c_double), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_double), target :: w(*)
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cheevdx_2stage_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, &
                rwork, lrwork, iwork, liwork, info) &
                bind(C, name="magma_cheevdx_2stage_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), value :: vl
            real(c_float), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_float), target :: w(*)
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_float), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zheevdx_2stage_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, &
                rwork, lrwork, iwork, liwork, info) &
                bind(C, name="magma_zheevdx_2stage_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), value :: vl
            real(c_double), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_double), target :: w(*)
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_double), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_ssygvd_m(ngpu, itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, iwork, liwork, info) &
                bind(C, name="magma_ssygvd_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: B(*)
            integer(magma_int_kind), value :: ldb
            real(c_float), target :: w(*)
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dsygvd_m(ngpu, itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, iwork, liwork, info) &
                bind(C, name="magma_dsygvd_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: B(*)
            integer(magma_int_kind), value :: ldb
            real(c_double), target :: w(*)
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_chegvd_m(ngpu, itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, lrwork, iwork, &
                liwork, info) &
                bind(C, name="magma_chegvd_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            real(c_float), target :: w(*)
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_float), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zhegvd_m(ngpu, itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, lrwork, iwork, &
                liwork, info) &
                bind(C, name="magma_zhegvd_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            real(c_double), target :: w(*)
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_double), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_ssygvdx_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, &
                lwork, iwork, liwork, info) &
                bind(C, name="magma_ssygvdx_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: B(*)
            integer(magma_int_kind), value :: ldb
            real(c_float), value :: vl
            real(c_float), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_float), target :: w(*)
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dsygvdx_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, &
                lwork, iwork, liwork, info) &
                bind(C, name="magma_dsygvdx_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: B(*)
            integer(magma_int_kind), value :: ldb
            real(c_double), value :: vl
            real(c_double), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_double), target :: w(*)
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_chegvdx_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, &
                lwork, rwork, lrwork, iwork, liwork, info) &
                bind(C, name="magma_chegvdx_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            real(c_float), value :: vl
            real(c_float), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_float), target :: w(*)
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_float), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zhegvdx_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, &
                lwork, rwork, lrwork, iwork, liwork, info) &
                bind(C, name="magma_zhegvdx_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            real(c_double), value :: vl
            real(c_double), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_double), target :: w(*)
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_double), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_ssygvdx_2stage_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, &
                work, lwork, iwork, liwork, info) &
                bind(C, name="magma_ssygvdx_2stage_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: B(*)
            integer(magma_int_kind), value :: ldb
            real(c_float), value :: vl
            real(c_float), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_float), target :: w(*)
            real(c_float), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dsygvdx_2stage_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, &
                work, lwork, iwork, liwork, info) &
                bind(C, name="magma_dsygvdx_2stage_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: B(*)
            integer(magma_int_kind), value :: ldb
            real(c_double), value :: vl
            real(c_double), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_double), target :: w(*)
            real(c_double), target :: work(*)
            integer(magma_int_kind), value :: lwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_chegvdx_2stage_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, &
                work, lwork, rwork, lrwork, iwork, liwork, info) &
                bind(C, name="magma_chegvdx_2stage_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            real(c_float), value :: vl
            real(c_float), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_float), target :: w(*)
            complex(c_float_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_float), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zhegvdx_2stage_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, &
                work, lwork, rwork, lrwork, iwork, liwork, info) &
                bind(C, name="magma_zhegvdx_2stage_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: jobz
            integer(c_int), value :: range
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            real(c_double), value :: vl
            real(c_double), value :: vu
            integer(magma_int_kind), value :: il
            integer(magma_int_kind), value :: iu
            integer(magma_int_kind), target :: mout(*)
            real(c_double), target :: w(*)
            complex(c_double_complex), target :: work(*)
            integer(magma_int_kind), value :: lwork
            real(c_double), target :: rwork(*)
            integer(magma_int_kind), value :: lrwork
            integer(magma_int_kind), target :: iwork(*)
            integer(magma_int_kind), value :: liwork
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_ssygst_m(ngpu, itype, uplo, n, A, lda, B, ldb, info) &
                bind(C, name="magma_ssygst_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: B(*)
            integer(magma_int_kind), value :: ldb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dsygst_m(ngpu, itype, uplo, n, A, lda, B, ldb, info) &
                bind(C, name="magma_dsygst_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: B(*)
            integer(magma_int_kind), value :: ldb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_chegst_m(ngpu, itype, uplo, n, A, lda, B, ldb, info) &
                bind(C, name="magma_chegst_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zhegst_m(ngpu, itype, uplo, n, A, lda, B, ldb, info) &
                bind(C, name="magma_zhegst_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            integer(magma_int_kind), target :: info
        end subroutine

        function magma_strsm_m(ngpu, side, uplo, transA, diag, m, n, alpha, A, lda, B, ldb) &
                bind(C, name="magma_strsm_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_float), value :: alpha
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: B(*)
            integer(magma_int_kind), value :: ldb
            integer(magma_int_kind) :: magma_strsm_m
        end function

        function magma_dtrsm_m(ngpu, side, uplo, transA, diag, m, n, alpha, A, lda, B, ldb) &
                bind(C, name="magma_dtrsm_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_double), value :: alpha
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: B(*)
            integer(magma_int_kind), value :: ldb
            integer(magma_int_kind) :: magma_dtrsm_m
        end function

        function magma_ctrsm_m(ngpu, side, uplo, transA, diag, m, n, alpha, A, lda, B, ldb) &
                bind(C, name="magma_ctrsm_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_float_complex), value :: alpha
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            integer(magma_int_kind) :: magma_ctrsm_m
        end function

        function magma_ztrsm_m(ngpu, side, uplo, transA, diag, m, n, alpha, A, lda, B, ldb) &
                bind(C, name="magma_ztrsm_m")
            import
            integer(magma_int_kind), value :: ngpu
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_double_complex), value :: alpha
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            integer(magma_int_kind) :: magma_ztrsm_m
        end function

        function gabbro_sgemm_host(transA, transB, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc) &
                bind(C, name="gabbro_sgemm_host")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_float), value :: alpha
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: B(*)
            integer(magma_int_kind), value :: ldb
            real(c_float), value :: beta
            real(c_float), target :: C(*)
            integer(magma_int_kind), value :: ldc
            integer(magma_int_kind) :: gabbro_sgemm_host
        end function

        function gabbro_dgemm_host(transA, transB, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc) &
                bind(C, name="gabbro_dgemm_host")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_double), value :: alpha
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: B(*)
            integer(magma_int_kind), value :: ldb
            real(c_double), value :: beta
            real(c_double), target :: C(*)
            integer(magma_int_kind), value :: ldc
            integer(magma_int_kind) :: gabbro_dgemm_host
        end function

        function gabbro_cgemm_host(transA, transB, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc) &
                bind(C, name="gabbro_cgemm_host")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_float_complex), value :: alpha
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            complex(c_float_complex), value :: beta
            complex(c_float_complex), target :: C(*)
            integer(magma_int_kind), value :: ldc
            integer(magma_int_kind) :: gabbro_cgemm_host
        end function

        function gabbro_zgemm_host(transA, transB, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc) &
                bind(C, name="gabbro_zgemm_host")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_double_complex), value :: alpha
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            complex(c_double_complex), value :: beta
            complex(c_double_complex), target :: C(*)
            integer(magma_int_kind), value :: ldc
            integer(magma_int_kind) :: gabbro_zgemm_host
        end function

        function gabbro_ssyrk_host(uplo, trans, n, k, alpha, A, lda, beta, C, ldc) &
                bind(C, name="gabbro_ssyrk_host")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_float), value :: alpha
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), value :: beta
            real(c_float), target :: C(*)
            integer(magma_int_kind), value :: ldc
            integer(magma_int_kind) :: gabbro_ssyrk_host
        end function

        function gabbro_dsyrk_host(uplo, trans, n, k, alpha, A, lda, beta, C, ldc) &
                bind(C, name="gabbro_dsyrk_host")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_double), value :: alpha
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), value :: beta
            real(c_double), target :: C(*)
            integer(magma_int_kind), value :: ldc
            integer(magma_int_kind) :: gabbro_dsyrk_host
        end function

        function gabbro_cherk_host(uplo, trans, n, k, alpha, A, lda, beta, C, ldc) &
                bind(C, name="gabbro_cherk_host")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_float), value :: alpha
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), value :: beta
            complex(c_float_complex), target :: C(*)
            integer(magma_int_kind), value :: ldc
            integer(magma_int_kind) :: gabbro_cherk_host
        end function

        function gabbro_zherk_host(uplo, trans, n, k, alpha, A, lda, beta, C, ldc) &
                bind(C, name="gabbro_zherk_host")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_double), value :: alpha
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), value :: beta
            complex(c_double_complex), target :: C(*)
            integer(magma_int_kind), value :: ldc
            integer(magma_int_kind) :: gabbro_zherk_host
        end function

        function gabbro_strsm_host(side, uplo, transA, diag, m, n, alpha, A, lda, B, ldb) &
                bind(C, name="gabbro_strsm_host")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_float), value :: alpha
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_float), target :: B(*)
            integer(magma_int_kind), value :: ldb
            integer(magma_int_kind) :: gabbro_strsm_host
        end function

        function gabbro_dtrsm_host(side, uplo, transA, diag, m, n, alpha, A, lda, B, ldb) &
                bind(C, name="gabbro_dtrsm_host")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_double), value :: alpha
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
            real(c_double), target :: B(*)
            integer(magma_int_kind), value :: ldb
            integer(magma_int_kind) :: gabbro_dtrsm_host
        end function

        function gabbro_ctrsm_host(side, uplo, transA, diag, m, n, alpha, A, lda, B, ldb) &
                bind(C, name="gabbro_ctrsm_host")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_float_complex), value :: alpha
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            integer(magma_int_kind) :: gabbro_ctrsm_host
        end function

        function gabbro_ztrsm_host(side, uplo, transA, diag, m, n, alpha, A, lda, B, ldb) &
                bind(C, name="gabbro_ztrsm_host")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_double_complex), value :: alpha
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: B(*)
            integer(magma_int_kind), value :: ldb
            integer(magma_int_kind) :: gabbro_ztrsm_host
        end function

        subroutine magma_sgetrf_mgpu(ngpu, m, n, d_lA, ldda, ipiv, info) &
                bind(C, name="magma_sgetrf_mgpu")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), target :: d_lA(*)
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgetrf_mgpu(ngpu, m, n, d_lA, ldda, ipiv, info) &
                bind(C, name="magma_dgetrf_mgpu")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), target :: d_lA(*)
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgetrf_mgpu(ngpu, m, n, d_lA, ldda, ipiv, info) &
                bind(C, name="magma_cgetrf_mgpu")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), target :: d_lA(*)
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgetrf_mgpu(ngpu, m, n, d_lA, ldda, ipiv, info) &
                bind(C, name="magma_zgetrf_mgpu")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), target :: d_lA(*)
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_spotrf_mgpu(ngpu, uplo, n, d_lA, ldda, info) &
                bind(C, name="magma_spotrf_mgpu")
            import
            integer(magma_int_kind), value :: ngpu
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), target :: d_lA(*)
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dpotrf_mgpu(ngpu, uplo, n, d_lA, ldda, info) &
                bind(C, name="magma_dpotrf_mgpu")
            import
            integer(magma_int_kind), value :: ngpu
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), target :: d_lA(*)
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cpotrf_mgpu(ngpu, uplo, n, d_lA, ldda, info) &
                bind(C, name="magma_cpotrf_mgpu")
            import
            integer(magma_int_kind), value :: ngpu
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), target :: d_lA(*)
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zpotrf_mgpu(ngpu, uplo, n, d_lA, ldda, info) &
                bind(C, name="magma_zpotrf_mgpu")
            import
            integer(magma_int_kind), value :: ngpu
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), target :: d_lA(*)
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgeqrf2_mgpu(ngpu, m, n, d_lA, ldda, tau, info) &
                bind(C, name="magma_sgeqrf2_mgpu")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), target :: d_lA(*)
            integer(magma_int_kind), value :: ldda
            real(c_float), target :: tau(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgeqrf2_mgpu(ngpu, m, n, d_lA, ldda, tau, info) &
                bind(C, name="magma_dgeqrf2_mgpu")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), target :: d_lA(*)
            integer(magma_int_kind), value :: ldda
            real(c_double), target :: tau(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgeqrf2_mgpu(ngpu, m, n, d_lA, ldda, tau, info) &
                bind(C, name="magma_cgeqrf2_mgpu")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), target :: d_lA(*)
            integer(magma_int_kind), value :: ldda
            complex(c_float_complex), target :: tau(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgeqrf2_mgpu(ngpu, m, n, d_lA, ldda, tau, info) &
                bind(C, name="magma_zgeqrf2_mgpu")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), target :: d_lA(*)
            integer(magma_int_kind), value :: ldda
            complex(c_double_complex), target :: tau(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_ssetmatrix_1D_col_bcyclic(ngpu, m, n, nb, hA, lda, dA, ldda, queues) &
                bind(C, name="magma_ssetmatrix_1D_col_bcyclic")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nb
            real(c_float), target :: hA(*)
            integer(magma_int_kind), value :: lda
            type(c_ptr), target :: dA(*)
            integer(magma_int_kind), value :: ldda
            type(c_ptr), target :: queues(*)
        end subroutine

        subroutine magma_dsetmatrix_1D_col_bcyclic(ngpu, m, n, nb, hA, lda, dA, ldda, queues) &
                bind(C, name="magma_dsetmatrix_1D_col_bcyclic")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nb
            real(c_double), target :: hA(*)
            integer(magma_int_kind), value :: lda
            type(c_ptr), target :: dA(*)
            integer(magma_int_kind), value :: ldda
            type(c_ptr), target :: queues(*)
        end subroutine

        subroutine magma_csetmatrix_1D_col_bcyclic(ngpu, m, n, nb, hA, lda, dA, ldda, queues) &
                bind(C, name="magma_csetmatrix_1D_col_bcyclic")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nb
            complex(c_float_complex), target :: hA(*)
            integer(magma_int_kind), value :: lda
            type(c_ptr), target :: dA(*)
            integer(magma_int_kind), value :: ldda
            type(c_ptr), target :: queues(*)
        end subroutine

        subroutine magma_zsetmatrix_1D_col_bcyclic(ngpu, m, n, nb, hA, lda, dA, ldda, queues) &
                bind(C, name="magma_zsetmatrix_1D_col_bcyclic")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nb
            complex(c_double_complex), target :: hA(*)
            integer(magma_int_kind), value :: lda
            type(c_ptr), target :: dA(*)
            integer(magma_int_kind), value :: ldda
            type(c_ptr), target :: queues(*)
        end subroutine

        subroutine magma_sgetmatrix_1D_col_bcyclic(ngpu, m, n, nb, dA, ldda, hA, lda, queues) &
                bind(C, name="magma_sgetmatrix_1D_col_bcyclic")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nb
            type(c_ptr), target :: dA(*)
            integer(magma_int_kind), value :: ldda
            real(c_float), target :: hA(*)
            integer(magma_int_kind), value :: lda
            type(c_ptr), target :: queues(*)
        end subroutine

        subroutine magma_dgetmatrix_1D_col_bcyclic(ngpu, m, n, nb, dA, ldda, hA, lda, queues) &
                bind(C, name="magma_dgetmatrix_1D_col_bcyclic")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nb
            type(c_ptr), target :: dA(*)
            integer(magma_int_kind), value :: ldda
            real(c_double), target :: hA(*)
            integer(magma_int_kind), value :: lda
            type(c_ptr), target :: queues(*)
        end subroutine

        subroutine magma_cgetmatrix_1D_col_bcyclic(ngpu, m, n, nb, dA, ldda, hA, lda, queues) &
                bind(C, name="magma_cgetmatrix_1D_col_bcyclic")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nb
            type(c_ptr), target :: dA(*)
            integer(magma_int_kind), value :: ldda
            complex(c_float_complex), target :: hA(*)
            integer(magma_int_kind), value :: lda
            type(c_ptr), target :: queues(*)
        end subroutine

        subroutine magma_zgetmatrix_1D_col_bcyclic(ngpu, m, n, nb, dA, ldda, hA, lda, queues) &
                bind(C, name="magma_zgetmatrix_1D_col_bcyclic")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nb
            type(c_ptr), target :: dA(*)
            integer(magma_int_kind), value :: ldda
            complex(c_double_complex), target :: hA(*)
            integer(magma_int_kind), value :: lda
            type(c_ptr), target :: queues(*)
        end subroutine

        subroutine magma_ssetmatrix_1D_row_bcyclic(ngpu, m, n, nb, hA, lda, dA, ldda, queues) &
                bind(C, name="magma_ssetmatrix_1D_row_bcyclic")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nb
            real(c_float), target :: hA(*)
            integer(magma_int_kind), value :: lda
            type(c_ptr), target :: dA(*)
            integer(magma_int_kind), value :: ldda
            type(c_ptr), target :: queues(*)
        end subroutine

        subroutine magma_dsetmatrix_1D_row_bcyclic(ngpu, m, n, nb, hA, lda, dA, ldda, queues) &
                bind(C, name="magma_dsetmatrix_1D_row_bcyclic")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nb
            real(c_double), target :: hA(*)
            integer(magma_int_kind), value :: lda
            type(c_ptr), target :: dA(*)
            integer(magma_int_kind), value :: ldda
            type(c_ptr), target :: queues(*)
        end subroutine

        subroutine magma_csetmatrix_1D_row_bcyclic(ngpu, m, n, nb, hA, lda, dA, ldda, queues) &
                bind(C, name="magma_csetmatrix_1D_row_bcyclic")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nb
            complex(c_float_complex), target :: hA(*)
            integer(magma_int_kind), value :: lda
            type(c_ptr), target :: dA(*)
            integer(magma_int_kind), value :: ldda
            type(c_ptr), target :: queues(*)
        end subroutine

        subroutine magma_zsetmatrix_1D_row_bcyclic(ngpu, m, n, nb, hA, lda, dA, ldda, queues) &
                bind(C, name="magma_zsetmatrix_1D_row_bcyclic")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nb
            complex(c_double_complex), target :: hA(*)
            integer(magma_int_kind), value :: lda
            type(c_ptr), target :: dA(*)
            integer(magma_int_kind), value :: ldda
            type(c_ptr), target :: queues(*)
        end subroutine

        subroutine magma_sgetmatrix_1D_row_bcyclic(ngpu, m, n, nb, dA, ldda, hA, lda, queues) &
                bind(C, name="magma_sgetmatrix_1D_row_bcyclic")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nb
            type(c_ptr), target :: dA(*)
            integer(magma_int_kind), value :: ldda
            real(c_float), target :: hA(*)
            integer(magma_int_kind), value :: lda
            type(c_ptr), target :: queues(*)
        end subroutine

        subroutine magma_dgetmatrix_1D_row_bcyclic(ngpu, m, n, nb, dA, ldda, hA, lda, queues) &
                bind(C, name="magma_dgetmatrix_1D_row_bcyclic")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nb
            type(c_ptr), target :: dA(*)
            integer(magma_int_kind), value :: ldda
            real(c_double), target :: hA(*)
            integer(magma_int_kind), value :: lda
            type(c_ptr), target :: queues(*)
        end subroutine

        subroutine magma_cgetmatrix_1D_row_bcyclic(ngpu, m, n, nb, dA, ldda, hA, lda, queues) &
                bind(C, name="magma_cgetmatrix_1D_row_bcyclic")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nb
            type(c_ptr), target :: dA(*)
            integer(magma_int_kind), value :: ldda
            complex(c_float_complex), target :: hA(*)
            integer(magma_int_kind), value :: lda
            type(c_ptr), target :: queues(*)
        end subroutine

        subroutine magma_zgetmatrix_1D_row_bcyclic(ngpu, m, n, nb, dA, ldda, hA, lda, queues) &
                bind(C, name="magma_zgetmatrix_1D_row_bcyclic")
            import
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nb
            type(c_ptr), target :: dA(*)
            integer(magma_int_kind), value :: ldda
            complex(c_double_complex), target :: hA(*)
            integer(magma_int_kind), value :: lda
            type(c_ptr), target :: queues(*)
        end subroutine

        subroutine magma_spotrf_native(uplo, n, dA, ldda, info) &
                bind(C, name="magma_spotrf_native")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dpotrf_native(uplo, n, dA, ldda, info) &
                bind(C, name="magma_dpotrf_native")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cpotrf_native(uplo, n, dA, ldda, info) &
                bind(C, name="magma_cpotrf_native")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zpotrf_native(uplo, n, dA, ldda, info) &
                bind(C, name="magma_zpotrf_native")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_spotrf_expert_gpu(uplo, n, dA, ldda, info, nb, mode) &
                bind(C, name="magma_spotrf_expert_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
            integer(magma_int_kind), value :: nb
            integer(c_int), value :: mode
        end subroutine

        subroutine magma_dpotrf_expert_gpu(uplo, n, dA, ldda, info, nb, mode) &
                bind(C, name="magma_dpotrf_expert_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
            integer(magma_int_kind), value :: nb
            integer(c_int), value :: mode
        end subroutine

        subroutine magma_cpotrf_expert_gpu(uplo, n, dA, ldda, info, nb, mode) &
                bind(C, name="magma_cpotrf_expert_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
            integer(magma_int_kind), value :: nb
            integer(c_int), value :: mode
        end subroutine

        subroutine magma_zpotrf_expert_gpu(uplo, n, dA, ldda, info, nb, mode) &
                bind(C, name="magma_zpotrf_expert_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
            integer(magma_int_kind), value :: nb
            integer(c_int), value :: mode
        end subroutine

        subroutine magma_spotrf_expert_gpu_work(uplo, n, dA, ldda, info, mode, nb, recnb, host_work, lwork_host, &
                device_work, lwork_device, events, queues) &
                bind(C, name="magma_spotrf_expert_gpu_work")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
            integer(c_int), value :: mode
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), value :: recnb
            type(c_ptr), value :: host_work
            integer(magma_int_kind), target :: lwork_host
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork_device
            type(c_ptr), target :: events(*)
            type(c_ptr), target :: queues(*)
        end subroutine

        subroutine magma_dpotrf_expert_gpu_work(uplo, n, dA, ldda, info, mode, nb, recnb, host_work, lwork_host, &
                device_work, lwork_device, events, queues) &
                bind(C, name="magma_dpotrf_expert_gpu_work")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
            integer(c_int), value :: mode
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), value :: recnb
            type(c_ptr), value :: host_work
            integer(magma_int_kind), target :: lwork_host
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork_device
            type(c_ptr), target :: events(*)
            type(c_ptr), target :: queues(*)
        end subroutine

        subroutine magma_cpotrf_expert_gpu_work(uplo, n, dA, ldda, info, mode, nb, recnb, host_work, lwork_host, &
                device_work, lwork_device, events, queues) &
                bind(C, name="magma_cpotrf_expert_gpu_work")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
            integer(c_int), value :: mode
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), value :: recnb
            type(c_ptr), value :: host_work
            integer(magma_int_kind), target :: lwork_host
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork_device
            type(c_ptr), target :: events(*)
            type(c_ptr), target :: queues(*)
        end subroutine

        subroutine magma_zpotrf_expert_gpu_work(uplo, n, dA, ldda, info, mode, nb, recnb, host_work, lwork_host, &
                device_work, lwork_device, events, queues) &
                bind(C, name="magma_zpotrf_expert_gpu_work")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: info
            integer(c_int), value :: mode
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), value :: recnb
            type(c_ptr), value :: host_work
            integer(magma_int_kind), target :: lwork_host
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork_device
            type(c_ptr), target :: events(*)
            type(c_ptr), target :: queues(*)
        end subroutine

        subroutine magma_sgetrf_native(m, n, dA, ldda, ipiv, info) &
                bind(C, name="magma_sgetrf_native")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dgetrf_native(m, n, dA, ldda, ipiv, info) &
                bind(C, name="magma_dgetrf_native")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_cgetrf_native(m, n, dA, ldda, ipiv, info) &
                bind(C, name="magma_cgetrf_native")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zgetrf_native(m, n, dA, ldda, ipiv, info) &
                bind(C, name="magma_zgetrf_native")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_sgetrf_gpu_expert(m, n, dA, ldda, ipiv, info, nb, mode) &
                bind(C, name="magma_sgetrf_gpu_expert")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
            integer(magma_int_kind), value :: nb
            integer(c_int), value :: mode
        end subroutine

        subroutine magma_dgetrf_gpu_expert(m, n, dA, ldda, ipiv, info, nb, mode) &
                bind(C, name="magma_dgetrf_gpu_expert")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
            integer(magma_int_kind), value :: nb
            integer(c_int), value :: mode
        end subroutine

        subroutine magma_cgetrf_gpu_expert(m, n, dA, ldda, ipiv, info, nb, mode) &
                bind(C, name="magma_cgetrf_gpu_expert")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
            integer(magma_int_kind), value :: nb
            integer(c_int), value :: mode
        end subroutine

        subroutine magma_zgetrf_gpu_expert(m, n, dA, ldda, ipiv, info, nb, mode) &
                bind(C, name="magma_zgetrf_gpu_expert")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
            integer(magma_int_kind), value :: nb
            integer(c_int), value :: mode
        end subroutine

        subroutine magma_sgetrf_expert_gpu_work(m, n, dA, ldda, ipiv, info, mode, nb, recnb, host_work, lwork_host, &
                device_work, lwork_device, events, queues) &
                bind(C, name="magma_sgetrf_expert_gpu_work")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
            integer(c_int), value :: mode
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), value :: recnb
            type(c_ptr), value :: host_work
            integer(magma_int_kind), target :: lwork_host
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork_device
            type(c_ptr), target :: events(*)
            type(c_ptr), target :: queues(*)
        end subroutine

        subroutine magma_dgetrf_expert_gpu_work(m, n, dA, ldda, ipiv, info, mode, nb, recnb, host_work, lwork_host, &
                device_work, lwork_device, events, queues) &
                bind(C, name="magma_dgetrf_expert_gpu_work")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
            integer(c_int), value :: mode
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), value :: recnb
            type(c_ptr), value :: host_work
            integer(magma_int_kind), target :: lwork_host
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork_device
            type(c_ptr), target :: events(*)
            type(c_ptr), target :: queues(*)
        end subroutine

        subroutine magma_cgetrf_expert_gpu_work(m, n, dA, ldda, ipiv, info, mode, nb, recnb, host_work, lwork_host, &
                device_work, lwork_device, events, queues) &
                bind(C, name="magma_cgetrf_expert_gpu_work")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
            integer(c_int), value :: mode
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), value :: recnb
            type(c_ptr), value :: host_work
            integer(magma_int_kind), target :: lwork_host
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork_device
            type(c_ptr), target :: events(*)
            type(c_ptr), target :: queues(*)
        end subroutine

        subroutine magma_zgetrf_expert_gpu_work(m, n, dA, ldda, ipiv, info, mode, nb, recnb, host_work, lwork_host, &
                device_work, lwork_device, events, queues) &
                bind(C, name="magma_zgetrf_expert_gpu_work")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: info
            integer(c_int), value :: mode
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), value :: recnb
            type(c_ptr), value :: host_work
            integer(magma_int_kind), target :: lwork_host
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork_device
            type(c_ptr), target :: events(*)
            type(c_ptr), target :: queues(*)
        end subroutine

        subroutine magma_sgeqrf_expert_gpu_work(m, n, dA, ldda, tau, dT, info, mode, nb, host_work, lwork_host, &
                device_work, lwork_device, queues) &
                bind(C, name="magma_sgeqrf_expert_gpu_work")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_float), target :: tau(*)
            type(c_ptr), value :: dT
            integer(magma_int_kind), target :: info
            integer(c_int), value :: mode
            integer(magma_int_kind), value :: nb
            type(c_ptr), value :: host_work
            integer(magma_int_kind), target :: lwork_host
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork_device
            type(c_ptr), target :: queues(*)
        end subroutine

        subroutine magma_dgeqrf_expert_gpu_work(m, n, dA, ldda, tau, dT, info, mode, nb, host_work, lwork_host, &
                device_work, lwork_device, queues) &
                bind(C, name="magma_dgeqrf_expert_gpu_work")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_double), target :: tau(*)
            type(c_ptr), value :: dT
            integer(magma_int_kind), target :: info
            integer(c_int), value :: mode
            integer(magma_int_kind), value :: nb
            type(c_ptr), value :: host_work
            integer(magma_int_kind), target :: lwork_host
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork_device
            type(c_ptr), target :: queues(*)
        end subroutine

        subroutine magma_cgeqrf_expert_gpu_work(m, n, dA, ldda, tau, dT, info, mode, nb, host_work, lwork_host, &
                device_work, lwork_device, queues) &
                bind(C, name="magma_cgeqrf_expert_gpu_work")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            complex(c_float_complex), target :: tau(*)
            type(c_ptr), value :: dT
            integer(magma_int_kind), target :: info
            integer(c_int), value :: mode
            integer(magma_int_kind), value :: nb
            type(c_ptr), value :: host_work
            integer(magma_int_kind), target :: lwork_host
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork_device
            type(c_ptr), target :: queues(*)
        end subroutine

        subroutine magma_zgeqrf_expert_gpu_work(m, n, dA, ldda, tau, dT, info, mode, nb, host_work, lwork_host, &
                device_work, lwork_device, queues) &
                bind(C, name="magma_zgeqrf_expert_gpu_work")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            complex(c_double_complex), target :: tau(*)
            type(c_ptr), value :: dT
            integer(magma_int_kind), target :: info
            integer(c_int), value :: mode
            integer(magma_int_kind), value :: nb
            type(c_ptr), value :: host_work
            integer(magma_int_kind), target :: lwork_host
            type(c_ptr), value :: device_work
            integer(magma_int_kind), target :: lwork_device
            type(c_ptr), target :: queues(*)
        end subroutine

        function gabbro_spotrf_async(uplo, n, dA, ldda, dinfo, queue) &
                bind(C, name="gabbro_spotrf_async")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dinfo
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_spotrf_async
        end function

        function gabbro_dpotrf_async(uplo, n, dA, ldda, dinfo, queue) &
                bind(C, name="gabbro_dpotrf_async")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dinfo
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_dpotrf_async
        end function

        function gabbro_cpotrf_async(uplo, n, dA, ldda, dinfo, queue) &
                bind(C, name="gabbro_cpotrf_async")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dinfo
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_cpotrf_async
        end function

        function gabbro_zpotrf_async(uplo, n, dA, ldda, dinfo, queue) &
                bind(C, name="gabbro_zpotrf_async")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dinfo
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_zpotrf_async
        end function

        function gabbro_spotrs_async(uplo, n, nrhs, dA, ldda, dB, lddb, queue) &
                bind(C, name="gabbro_spotrs_async")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_spotrs_async
        end function

        function gabbro_dpotrs_async(uplo, n, nrhs, dA, ldda, dB, lddb, queue) &
                bind(C, name="gabbro_dpotrs_async")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_dpotrs_async
        end function

        function gabbro_cpotrs_async(uplo, n, nrhs, dA, ldda, dB, lddb, queue) &
                bind(C, name="gabbro_cpotrs_async")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_cpotrs_async
        end function

        function gabbro_zpotrs_async(uplo, n, nrhs, dA, ldda, dB, lddb, queue) &
                bind(C, name="gabbro_zpotrs_async")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_zpotrs_async
        end function

        function gabbro_sgetrf_async(m, n, dA, ldda, dipiv, dinfo, queue) &
                bind(C, name="gabbro_sgetrf_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv
            type(c_ptr), value :: dinfo
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_sgetrf_async
        end function

        function gabbro_dgetrf_async(m, n, dA, ldda, dipiv, dinfo, queue) &
                bind(C, name="gabbro_dgetrf_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv
            type(c_ptr), value :: dinfo
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_dgetrf_async
        end function

        function gabbro_cgetrf_async(m, n, dA, ldda, dipiv, dinfo, queue) &
                bind(C, name="gabbro_cgetrf_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv
            type(c_ptr), value :: dinfo
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_cgetrf_async
        end function

        function gabbro_zgetrf_async(m, n, dA, ldda, dipiv, dinfo, queue) &
                bind(C, name="gabbro_zgetrf_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv
            type(c_ptr), value :: dinfo
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_zgetrf_async
        end function

        function gabbro_sgetrs_async(trans, n, nrhs, dA, ldda, dipiv, dB, lddb, queue) &
                bind(C, name="gabbro_sgetrs_async")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_sgetrs_async
        end function

        function gabbro_dgetrs_async(trans, n, nrhs, dA, ldda, dipiv, dB, lddb, queue) &
                bind(C, name="gabbro_dgetrs_async")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_dgetrs_async
        end function

        function gabbro_cgetrs_async(trans, n, nrhs, dA, ldda, dipiv, dB, lddb, queue) &
                bind(C, name="gabbro_cgetrs_async")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_cgetrs_async
        end function

        function gabbro_zgetrs_async(trans, n, nrhs, dA, ldda, dipiv, dB, lddb, queue) &
                bind(C, name="gabbro_zgetrs_async")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_zgetrs_async
        end function

        function gabbro_sgeqrf_async(m, n, dA, ldda, dtau, dinfo, queue) &
                bind(C, name="gabbro_sgeqrf_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dtau
            type(c_ptr), value :: dinfo
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_sgeqrf_async
        end function

        function gabbro_dgeqrf_async(m, n, dA, ldda, dtau, dinfo, queue) &
                bind(C, name="gabbro_dgeqrf_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dtau
            type(c_ptr), value :: dinfo
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_dgeqrf_async
        end function

        function gabbro_cgeqrf_async(m, n, dA, ldda, dtau, dinfo, queue) &
                bind(C, name="gabbro_cgeqrf_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dtau
            type(c_ptr), value :: dinfo
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_cgeqrf_async
        end function

        function gabbro_zgeqrf_async(m, n, dA, ldda, dtau, dinfo, queue) &
                bind(C, name="gabbro_zgeqrf_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dtau
            type(c_ptr), value :: dinfo
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_zgeqrf_async
        end function

        function gabbro_sgeqrs_async(m, n, nrhs, dA, ldda, dtau, dB, lddb, dinfo, queue) &
                bind(C, name="gabbro_sgeqrs_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dtau
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: dinfo
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_sgeqrs_async
        end function

        function gabbro_dgeqrs_async(m, n, nrhs, dA, ldda, dtau, dB, lddb, dinfo, queue) &
                bind(C, name="gabbro_dgeqrs_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dtau
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: dinfo
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_dgeqrs_async
        end function

        function gabbro_cgeqrs_async(m, n, nrhs, dA, ldda, dtau, dB, lddb, dinfo, queue) &
                bind(C, name="gabbro_cgeqrs_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dtau
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: dinfo
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_cgeqrs_async
        end function

        function gabbro_zgeqrs_async(m, n, nrhs, dA, ldda, dtau, dB, lddb, dinfo, queue) &
                bind(C, name="gabbro_zgeqrs_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dtau
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: dinfo
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_zgeqrs_async
        end function

        subroutine magma_sset_pointer(output_array, input, lda, row, column, batch_offset, batchCount, queue) &
                bind(C, name="magma_sset_pointer")
            import
            type(c_ptr), value :: output_array
            type(c_ptr), value :: input
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), value :: row
            integer(magma_int_kind), value :: column
            integer(magma_int_kind), value :: batch_offset
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dset_pointer(output_array, input, lda, row, column, batch_offset, batchCount, queue) &
                bind(C, name="magma_dset_pointer")
            import
            type(c_ptr), value :: output_array
            type(c_ptr), value :: input
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), value :: row
            integer(magma_int_kind), value :: column
            integer(magma_int_kind), value :: batch_offset
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_cset_pointer(output_array, input, lda, row, column, batch_offset, batchCount, queue) &
                bind(C, name="magma_cset_pointer")
            import
            type(c_ptr), value :: output_array
            type(c_ptr), value :: input
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), value :: row
            integer(magma_int_kind), value :: column
            integer(magma_int_kind), value :: batch_offset
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zset_pointer(output_array, input, lda, row, column, batch_offset, batchCount, queue) &
                bind(C, name="magma_zset_pointer")
            import
            type(c_ptr), value :: output_array
            type(c_ptr), value :: input
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), value :: row
            integer(magma_int_kind), value :: column
            integer(magma_int_kind), value :: batch_offset
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_iset_pointer(output_array, input, lda, row, column, batch_offset, batchCount, queue) &
                bind(C, name="magma_iset_pointer")
            import
            type(c_ptr), value :: output_array
            type(c_ptr), value :: input
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), value :: row
            integer(magma_int_kind), value :: column
            integer(magma_int_kind), value :: batch_offset
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_sdisplace_pointers(output_array, input_array, lda, row, column, batchCount, queue) &
                bind(C, name="magma_sdisplace_pointers")
            import
            type(c_ptr), value :: output_array
            type(c_ptr), value :: input_array
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), value :: row
            integer(magma_int_kind), value :: column
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_ddisplace_pointers(output_array, input_array, lda, row, column, batchCount, queue) &
                bind(C, name="magma_ddisplace_pointers")
            import
            type(c_ptr), value :: output_array
            type(c_ptr), value :: input_array
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), value :: row
            integer(magma_int_kind), value :: column
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_cdisplace_pointers(output_array, input_array, lda, row, column, batchCount, queue) &
                bind(C, name="magma_cdisplace_pointers")
            import
            type(c_ptr), value :: output_array
            type(c_ptr), value :: input_array
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), value :: row
            integer(magma_int_kind), value :: column
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zdisplace_pointers(output_array, input_array, lda, row, column, batchCount, queue) &
                bind(C, name="magma_zdisplace_pointers")
            import
            type(c_ptr), value :: output_array
            type(c_ptr), value :: input_array
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), value :: row
            integer(magma_int_kind), value :: column
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_sgetrf_batched(m, n, dA_array, lda, ipiv_array, info_array, batchCount, queue) &
                bind(C, name="magma_sgetrf_batched_subroutine")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: lda
            type(c_ptr), value :: ipiv_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dgetrf_batched(m, n, dA_array, lda, ipiv_array, info_array, batchCount, queue) &
                bind(C, name="magma_dgetrf_batched_subroutine")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: lda
            type(c_ptr), value :: ipiv_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_cgetrf_batched(m, n, dA_array, lda, ipiv_array, info_array, batchCount, queue) &
                bind(C, name="magma_cgetrf_batched_subroutine")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: lda
            type(c_ptr), value :: ipiv_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zgetrf_batched(m, n, dA_array, lda, ipiv_array, info_array, batchCount, queue) &
                bind(C, name="magma_zgetrf_batched_subroutine")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: lda
            type(c_ptr), value :: ipiv_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        function magma_sgetrf_nopiv_batched(m, n, dA_array, ldda, info_array, batchCount, queue) &
                bind(C, name="magma_sgetrf_nopiv_batched")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_sgetrf_nopiv_batched
        end function

        function magma_dgetrf_nopiv_batched(m, n, dA_array, ldda, info_array, batchCount, queue) &
                bind(C, name="magma_dgetrf_nopiv_batched")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dgetrf_nopiv_batched
        end function

        function magma_cgetrf_nopiv_batched(m, n, dA_array, ldda, info_array, batchCount, queue) &
                bind(C, name="magma_cgetrf_nopiv_batched")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_cgetrf_nopiv_batched
        end function

        function magma_zgetrf_nopiv_batched(m, n, dA_array, ldda, info_array, batchCount, queue) &
                bind(C, name="magma_zgetrf_nopiv_batched")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zgetrf_nopiv_batched
        end function

        function magma_sgetrs_batched(trans, n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, batchCount, queue) &
                bind(C, name="magma_sgetrs_batched")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_sgetrs_batched
        end function

        function magma_dgetrs_batched(trans, n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, batchCount, queue) &
                bind(C, name="magma_dgetrs_batched")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dgetrs_batched
        end function

        function magma_cgetrs_batched(trans, n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, batchCount, queue) &
                bind(C, name="magma_cgetrs_batched")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_cgetrs_batched
        end function

        function magma_zgetrs_batched(trans, n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, batchCount, queue) &
                bind(C, name="magma_zgetrs_batched")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zgetrs_batched
        end function

        function magma_sgetrs_nopiv_batched(trans, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, &
                queue) &
                bind(C, name="magma_sgetrs_nopiv_batched")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_sgetrs_nopiv_batched
        end function

        function magma_dgetrs_nopiv_batched(trans, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, &
                queue) &
                bind(C, name="magma_dgetrs_nopiv_batched")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dgetrs_nopiv_batched
        end function

        function magma_cgetrs_nopiv_batched(trans, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, &
                queue) &
                bind(C, name="magma_cgetrs_nopiv_batched")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_cgetrs_nopiv_batched
        end function

        function magma_zgetrs_nopiv_batched(trans, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, &
                queue) &
                bind(C, name="magma_zgetrs_nopiv_batched")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zgetrs_nopiv_batched
        end function

        function magma_sgesv_batched(n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, batchCount, &
                queue) &
                bind(C, name="magma_sgesv_batched")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_sgesv_batched
        end function

        function magma_dgesv_batched(n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, batchCount, &
                queue) &
                bind(C, name="magma_dgesv_batched")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dgesv_batched
        end function

        function magma_cgesv_batched(n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, batchCount, &
                queue) &
                bind(C, name="magma_cgesv_batched")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_cgesv_batched
        end function

        function magma_zgesv_batched(n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, batchCount, &
                queue) &
                bind(C, name="magma_zgesv_batched")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zgesv_batched
        end function

        function magma_sgesv_nopiv_batched(n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, queue) &
                bind(C, name="magma_sgesv_nopiv_batched")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_sgesv_nopiv_batched
        end function

        function magma_dgesv_nopiv_batched(n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, queue) &
                bind(C, name="magma_dgesv_nopiv_batched")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dgesv_nopiv_batched
        end function

        function magma_cgesv_nopiv_batched(n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, queue) &
                bind(C, name="magma_cgesv_nopiv_batched")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_cgesv_nopiv_batched
        end function

        function magma_zgesv_nopiv_batched(n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, queue) &
                bind(C, name="magma_zgesv_nopiv_batched")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zgesv_nopiv_batched
        end function

        function magma_sgetri_outofplace_batched(n, dA_array, ldda, dipiv_array, dinvA_array, lddia, info_array, &
                batchCount, queue) &
                bind(C, name="magma_sgetri_outofplace_batched")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: dinvA_array
            integer(magma_int_kind), value :: lddia
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_sgetri_outofplace_batched
        end function

        function magma_dgetri_outofplace_batched(n, dA_array, ldda, dipiv_array, dinvA_array, lddia, info_array, &
                batchCount, queue) &
                bind(C, name="magma_dgetri_outofplace_batched")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: dinvA_array
            integer(magma_int_kind), value :: lddia
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dgetri_outofplace_batched
        end function

        function magma_cgetri_outofplace_batched(n, dA_array, ldda, dipiv_array, dinvA_array, lddia, info_array, &
                batchCount, queue) &
                bind(C, name="magma_cgetri_outofplace_batched")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: dinvA_array
            integer(magma_int_kind), value :: lddia
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_cgetri_outofplace_batched
        end function

        function magma_zgetri_outofplace_batched(n, dA_array, ldda, dipiv_array, dinvA_array, lddia, info_array, &
                batchCount, queue) &
                bind(C, name="magma_zgetri_outofplace_batched")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: dinvA_array
            integer(magma_int_kind), value :: lddia
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zgetri_outofplace_batched
        end function

        function magma_spotrf_batched(uplo, n, dA_array, ldda, info_array, batchCount, queue) &
                bind(C, name="magma_spotrf_batched")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_spotrf_batched
        end function

        function magma_dpotrf_batched(uplo, n, dA_array, ldda, info_array, batchCount, queue) &
                bind(C, name="magma_dpotrf_batched")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dpotrf_batched
        end function

        function magma_cpotrf_batched(uplo, n, dA_array, ldda, info_array, batchCount, queue) &
                bind(C, name="magma_cpotrf_batched")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_cpotrf_batched
        end function

        function magma_zpotrf_batched(uplo, n, dA_array, ldda, info_array, batchCount, queue) &
                bind(C, name="magma_zpotrf_batched")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zpotrf_batched
        end function

        function magma_spotrs_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, batchCount, queue) &
                bind(C, name="magma_spotrs_batched")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_spotrs_batched
        end function

        function magma_dpotrs_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, batchCount, queue) &
                bind(C, name="magma_dpotrs_batched")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dpotrs_batched
        end function

        function magma_cpotrs_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, batchCount, queue) &
                bind(C, name="magma_cpotrs_batched")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_cpotrs_batched
        end function

        function magma_zpotrs_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, batchCount, queue) &
                bind(C, name="magma_zpotrs_batched")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zpotrs_batched
        end function

        function magma_sposv_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, queue) &
                bind(C, name="magma_sposv_batched")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_sposv_batched
        end function

        function magma_dposv_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, queue) &
                bind(C, name="magma_dposv_batched")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dposv_batched
        end function

        function magma_cposv_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, queue) &
                bind(C, name="magma_cposv_batched")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_cposv_batched
        end function

        function magma_zposv_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, queue) &
                bind(C, name="magma_zposv_batched")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zposv_batched
        end function

        function magma_sgeqrf_batched(m, n, dA_array, ldda, dtau_array, info_array, batchCount, queue) &
                bind(C, name="magma_sgeqrf_batched")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dtau_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_sgeqrf_batched
        end function

        function magma_dgeqrf_batched(m, n, dA_array, ldda, dtau_array, info_array, batchCount, queue) &
                bind(C, name="magma_dgeqrf_batched")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dtau_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dgeqrf_batched
        end function

        function magma_cgeqrf_batched(m, n, dA_array, ldda, dtau_array, info_array, batchCount, queue) &
                bind(C, name="magma_cgeqrf_batched")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dtau_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_cgeqrf_batched
        end function

        function magma_zgeqrf_batched(m, n, dA_array, ldda, dtau_array, info_array, batchCount, queue) &
                bind(C, name="magma_zgeqrf_batched")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dtau_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zgeqrf_batched
        end function

        subroutine magmablas_sgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue) &
                bind(C, name="magmablas_sgemm_batched")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_float), value :: alpha
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            real(c_float), value :: beta
            type(c_ptr), value :: dC_array
            integer(magma_int_kind), value :: lddc
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_dgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue) &
                bind(C, name="magmablas_dgemm_batched")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_double), value :: alpha
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            real(c_double), value :: beta
            type(c_ptr), value :: dC_array
            integer(magma_int_kind), value :: lddc
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_cgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue) &
                bind(C, name="magmablas_cgemm_batched")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            complex(c_float_complex), value :: beta
            type(c_ptr), value :: dC_array
            integer(magma_int_kind), value :: lddc
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_zgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue) &
                bind(C, name="magmablas_zgemm_batched")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            complex(c_double_complex), value :: beta
            type(c_ptr), value :: dC_array
            integer(magma_int_kind), value :: lddc
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_sgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue) &
                bind(C, name="magma_sgemm_batched")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_float), value :: alpha
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            real(c_float), value :: beta
            type(c_ptr), value :: dC_array
            integer(magma_int_kind), value :: lddc
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue) &
                bind(C, name="magma_dgemm_batched")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_double), value :: alpha
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            real(c_double), value :: beta
            type(c_ptr), value :: dC_array
            integer(magma_int_kind), value :: lddc
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_cgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue) &
                bind(C, name="magma_cgemm_batched")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            complex(c_float_complex), value :: beta
            type(c_ptr), value :: dC_array
            integer(magma_int_kind), value :: lddc
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue) &
                bind(C, name="magma_zgemm_batched")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            complex(c_double_complex), value :: beta
            type(c_ptr), value :: dC_array
            integer(magma_int_kind), value :: lddc
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_sgemm_batched_strided(transA, transB, m, n, k, alpha, dA, ldda, strideA, dB, lddb, &
                strideB, beta, dC, lddc, strideC, batchCount, queue) &
                bind(C, name="magmablas_sgemm_batched_strided")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_float), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), value :: strideA
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), value :: strideB
            real(c_float), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            integer(magma_int_kind), value :: strideC
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_dgemm_batched_strided(transA, transB, m, n, k, alpha, dA, ldda, strideA, dB, lddb, &
                strideB, beta, dC, lddc, strideC, batchCount, queue) &
                bind(C, name="magmablas_dgemm_batched_strided")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_double), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), value :: strideA
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), value :: strideB
            real(c_double), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            integer(magma_int_kind), value :: strideC
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_cgemm_batched_strided(transA, transB, m, n, k, alpha, dA, ldda, strideA, dB, lddb, &
                strideB, beta, dC, lddc, strideC, batchCount, queue) &
                bind(C, name="magmablas_cgemm_batched_strided")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), value :: strideA
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), value :: strideB
            complex(c_float_complex), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            integer(magma_int_kind), value :: strideC
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_zgemm_batched_strided(transA, transB, m, n, k, alpha, dA, ldda, strideA, dB, lddb, &
                strideB, beta, dC, lddc, strideC, batchCount, queue) &
                bind(C, name="magmablas_zgemm_batched_strided")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), value :: strideA
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), value :: strideB
            complex(c_double_complex), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            integer(magma_int_kind), value :: strideC
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_sgemv_batched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, &
                batchCount, queue) &
                bind(C, name="magmablas_sgemv_batched")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_float), value :: alpha
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dx_array
            integer(magma_int_kind), value :: incx
            real(c_float), value :: beta
            type(c_ptr), value :: dy_array
            integer(magma_int_kind), value :: incy
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_dgemv_batched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, &
                batchCount, queue) &
                bind(C, name="magmablas_dgemv_batched")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_double), value :: alpha
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dx_array
            integer(magma_int_kind), value :: incx
            real(c_double), value :: beta
            type(c_ptr), value :: dy_array
            integer(magma_int_kind), value :: incy
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_cgemv_batched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, &
                batchCount, queue) &
                bind(C, name="magmablas_cgemv_batched")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dx_array
            integer(magma_int_kind), value :: incx
            complex(c_float_complex), value :: beta
            type(c_ptr), value :: dy_array
            integer(magma_int_kind), value :: incy
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_zgemv_batched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, &
                batchCount, queue) &
                bind(C, name="magmablas_zgemv_batched")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dx_array
            integer(magma_int_kind), value :: incx
            complex(c_double_complex), value :: beta
            type(c_ptr), value :: dy_array
            integer(magma_int_kind), value :: incy
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_ssyrk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, &
                batchCount, queue) &
                bind(C, name="magmablas_ssyrk_batched")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_float), value :: alpha
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            real(c_float), value :: beta
            type(c_ptr), value :: dC_array
            integer(magma_int_kind), value :: lddc
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_dsyrk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, &
                batchCount, queue) &
                bind(C, name="magmablas_dsyrk_batched")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_double), value :: alpha
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            real(c_double), value :: beta
            type(c_ptr), value :: dC_array
            integer(magma_int_kind), value :: lddc
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_cherk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, &
                batchCount, queue) &
                bind(C, name="magmablas_cherk_batched")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_float), value :: alpha
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            real(c_float), value :: beta
            type(c_ptr), value :: dC_array
            integer(magma_int_kind), value :: lddc
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_zherk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, &
                batchCount, queue) &
                bind(C, name="magmablas_zherk_batched")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_double), value :: alpha
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            real(c_double), value :: beta
            type(c_ptr), value :: dC_array
            integer(magma_int_kind), value :: lddc
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_ssyrk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, batchCount, &
                queue) &
                bind(C, name="magma_ssyrk_batched")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_float), value :: alpha
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            real(c_float), value :: beta
            type(c_ptr), value :: dC_array
            integer(magma_int_kind), value :: lddc
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dsyrk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, batchCount, &
                queue) &
                bind(C, name="magma_dsyrk_batched")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_double), value :: alpha
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            real(c_double), value :: beta
            type(c_ptr), value :: dC_array
            integer(magma_int_kind), value :: lddc
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_cherk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, batchCount, &
                queue) &
                bind(C, name="magma_cherk_batched")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_float), value :: alpha
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            real(c_float), value :: beta
            type(c_ptr), value :: dC_array
            integer(magma_int_kind), value :: lddc
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zherk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, batchCount, &
                queue) &
                bind(C, name="magma_zherk_batched")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_double), value :: alpha
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            real(c_double), value :: beta
            type(c_ptr), value :: dC_array
            integer(magma_int_kind), value :: lddc
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_strsm_batched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, &
                batchCount, queue) &
                bind(C, name="magmablas_strsm_batched")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_float), value :: alpha
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_dtrsm_batched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, &
                batchCount, queue) &
                bind(C, name="magmablas_dtrsm_batched")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_double), value :: alpha
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_ctrsm_batched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, &
                batchCount, queue) &
                bind(C, name="magmablas_ctrsm_batched")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_ztrsm_batched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, &
                batchCount, queue) &
                bind(C, name="magmablas_ztrsm_batched")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_slacpy_batched(uplo, m, n, dA_array, ldda, dB_array, lddb, batchCount, queue) &
                bind(C, name="magmablas_slacpy_batched")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_dlacpy_batched(uplo, m, n, dA_array, ldda, dB_array, lddb, batchCount, queue) &
                bind(C, name="magmablas_dlacpy_batched")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_clacpy_batched(uplo, m, n, dA_array, ldda, dB_array, lddb, batchCount, queue) &
                bind(C, name="magmablas_clacpy_batched")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_zlacpy_batched(uplo, m, n, dA_array, ldda, dB_array, lddb, batchCount, queue) &
                bind(C, name="magmablas_zlacpy_batched")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        function magma_sgetrf_vbatched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, queue) &
                bind(C, name="magma_sgetrf_vbatched")
            import
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_sgetrf_vbatched
        end function

        function magma_dgetrf_vbatched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, queue) &
                bind(C, name="magma_dgetrf_vbatched")
            import
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dgetrf_vbatched
        end function

        function magma_cgetrf_vbatched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, queue) &
                bind(C, name="magma_cgetrf_vbatched")
            import
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_cgetrf_vbatched
        end function

        function magma_zgetrf_vbatched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, queue) &
                bind(C, name="magma_zgetrf_vbatched")
            import
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zgetrf_vbatched
        end function

        function magma_sgetrf_vbatched_max_nocheck(m, n, minmn, max_m, max_n, max_minmn, max_mxn, nb, recnb, &
                dA_array, ldda, dipiv_array, pivinfo_array, info_array, batchCount, queue) &
                bind(C, name="magma_sgetrf_vbatched_max_nocheck")
            import
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: minmn
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            integer(magma_int_kind), value :: max_minmn
            integer(magma_int_kind), value :: max_mxn
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), value :: recnb
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: pivinfo_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_sgetrf_vbatched_max_nocheck
        end function

        function magma_dgetrf_vbatched_max_nocheck(m, n, minmn, max_m, max_n, max_minmn, max_mxn, nb, recnb, &
                dA_array, ldda, dipiv_array, pivinfo_array, info_array, batchCount, queue) &
                bind(C, name="magma_dgetrf_vbatched_max_nocheck")
            import
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: minmn
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            integer(magma_int_kind), value :: max_minmn
            integer(magma_int_kind), value :: max_mxn
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), value :: recnb
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: pivinfo_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dgetrf_vbatched_max_nocheck
        end function

        function magma_cgetrf_vbatched_max_nocheck(m, n, minmn, max_m, max_n, max_minmn, max_mxn, nb, recnb, &
                dA_array, ldda, dipiv_array, pivinfo_array, info_array, batchCount, queue) &
                bind(C, name="magma_cgetrf_vbatched_max_nocheck")
            import
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: minmn
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            integer(magma_int_kind), value :: max_minmn
            integer(magma_int_kind), value :: max_mxn
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), value :: recnb
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: pivinfo_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_cgetrf_vbatched_max_nocheck
        end function

        function magma_zgetrf_vbatched_max_nocheck(m, n, minmn, max_m, max_n, max_minmn, max_mxn, nb, recnb, &
                dA_array, ldda, dipiv_array, pivinfo_array, info_array, batchCount, queue) &
                bind(C, name="magma_zgetrf_vbatched_max_nocheck")
            import
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: minmn
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            integer(magma_int_kind), value :: max_minmn
            integer(magma_int_kind), value :: max_mxn
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), value :: recnb
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: pivinfo_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zgetrf_vbatched_max_nocheck
        end function

        function magma_sgetrf_vbatched_max_nocheck_work(m, n, max_m, max_n, max_minmn, max_mxn, dA_array, ldda, &
                dipiv_array, info_array, work, lwork, batchCount, queue) &
                bind(C, name="magma_sgetrf_vbatched_max_nocheck_work")
            import
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            integer(magma_int_kind), value :: max_minmn
            integer(magma_int_kind), value :: max_mxn
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: info_array
            type(c_ptr), value :: work
            integer(magma_int_kind), target :: lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_sgetrf_vbatched_max_nocheck_work
        end function

        function magma_dgetrf_vbatched_max_nocheck_work(m, n, max_m, max_n, max_minmn, max_mxn, dA_array, ldda, &
                dipiv_array, info_array, work, lwork, batchCount, queue) &
                bind(C, name="magma_dgetrf_vbatched_max_nocheck_work")
            import
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            integer(magma_int_kind), value :: max_minmn
            integer(magma_int_kind), value :: max_mxn
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: info_array
            type(c_ptr), value :: work
            integer(magma_int_kind), target :: lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dgetrf_vbatched_max_nocheck_work
        end function

        function magma_cgetrf_vbatched_max_nocheck_work(m, n, max_m, max_n, max_minmn, max_mxn, dA_array, ldda, &
                dipiv_array, info_array, work, lwork, batchCount, queue) &
                bind(C, name="magma_cgetrf_vbatched_max_nocheck_work")
            import
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            integer(magma_int_kind), value :: max_minmn
            integer(magma_int_kind), value :: max_mxn
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: info_array
            type(c_ptr), value :: work
            integer(magma_int_kind), target :: lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_cgetrf_vbatched_max_nocheck_work
        end function

        function magma_zgetrf_vbatched_max_nocheck_work(m, n, max_m, max_n, max_minmn, max_mxn, dA_array, ldda, &
                dipiv_array, info_array, work, lwork, batchCount, queue) &
                bind(C, name="magma_zgetrf_vbatched_max_nocheck_work")
            import
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            integer(magma_int_kind), value :: max_minmn
            integer(magma_int_kind), value :: max_mxn
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dipiv_array
            type(c_ptr), value :: info_array
            type(c_ptr), value :: work
            integer(magma_int_kind), target :: lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zgetrf_vbatched_max_nocheck_work
        end function

        function magma_sgetrf_nopiv_vbatched(m, n, dA_array, ldda, info_array, batchCount, queue) &
                bind(C, name="magma_sgetrf_nopiv_vbatched")
            import
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_sgetrf_nopiv_vbatched
        end function

        function magma_dgetrf_nopiv_vbatched(m, n, dA_array, ldda, info_array, batchCount, queue) &
                bind(C, name="magma_dgetrf_nopiv_vbatched")
            import
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dgetrf_nopiv_vbatched
        end function

        function magma_cgetrf_nopiv_vbatched(m, n, dA_array, ldda, info_array, batchCount, queue) &
                bind(C, name="magma_cgetrf_nopiv_vbatched")
            import
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_cgetrf_nopiv_vbatched
        end function

        function magma_zgetrf_nopiv_vbatched(m, n, dA_array, ldda, info_array, batchCount, queue) &
                bind(C, name="magma_zgetrf_nopiv_vbatched")
            import
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zgetrf_nopiv_vbatched
        end function

        function magma_sgetrf_nopiv_expert_vbatched(m, n, dA_array, ldda, dtol_array, eps, info_array, batchCount, &
                queue) &
                bind(C, name="magma_sgetrf_nopiv_expert_vbatched")
            import
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dtol_array
            real(c_float), value :: eps
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_sgetrf_nopiv_expert_vbatched
        end function

        function magma_dgetrf_nopiv_expert_vbatched(m, n, dA_array, ldda, dtol_array, eps, info_array, batchCount, &
                queue) &
                bind(C, name="magma_dgetrf_nopiv_expert_vbatched")
            import
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dtol_array
            real(c_double), value :: eps
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dgetrf_nopiv_expert_vbatched
        end function

        function magma_cgetrf_nopiv_expert_vbatched(m, n, dA_array, ldda, dtol_array, eps, info_array, batchCount, &
                queue) &
                bind(C, name="magma_cgetrf_nopiv_expert_vbatched")
            import
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dtol_array
            real(c_float), value :: eps
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_cgetrf_nopiv_expert_vbatched
        end function

        function magma_zgetrf_nopiv_expert_vbatched(m, n, dA_array, ldda, dtol_array, eps, info_array, batchCount, &
                queue) &
                bind(C, name="magma_zgetrf_nopiv_expert_vbatched")
            import
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dtol_array
            real(c_double), value :: eps
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zgetrf_nopiv_expert_vbatched
        end function

        function magma_sgetrf_nopiv_vbatched_max_nocheck(m, n, minmn, max_m, max_n, max_minmn, max_mxn, nb, recnb, &
                dA_array, ldda, dtol_array, eps, info_array, batchCount, queue) &
                bind(C, name="magma_sgetrf_nopiv_vbatched_max_nocheck")
            import
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: minmn
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            integer(magma_int_kind), value :: max_minmn
            integer(magma_int_kind), value :: max_mxn
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), value :: recnb
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dtol_array
            real(c_float), value :: eps
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_sgetrf_nopiv_vbatched_max_nocheck
        end function

        function magma_dgetrf_nopiv_vbatched_max_nocheck(m, n, minmn, max_m, max_n, max_minmn, max_mxn, nb, recnb, &
                dA_array, ldda, dtol_array, eps, info_array, batchCount, queue) &
                bind(C, name="magma_dgetrf_nopiv_vbatched_max_nocheck")
            import
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: minmn
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            integer(magma_int_kind), value :: max_minmn
            integer(magma_int_kind), value :: max_mxn
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), value :: recnb
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dtol_array
            real(c_double), value :: eps
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dgetrf_nopiv_vbatched_max_nocheck
        end function

        function magma_cgetrf_nopiv_vbatched_max_nocheck(m, n, minmn, max_m, max_n, max_minmn, max_mxn, nb, recnb, &
                dA_array, ldda, dtol_array, eps, info_array, batchCount, queue) &
                bind(C, name="magma_cgetrf_nopiv_vbatched_max_nocheck")
            import
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: minmn
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            integer(magma_int_kind), value :: max_minmn
            integer(magma_int_kind), value :: max_mxn
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), value :: recnb
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dtol_array
            real(c_float), value :: eps
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_cgetrf_nopiv_vbatched_max_nocheck
        end function

        function magma_zgetrf_nopiv_vbatched_max_nocheck(m, n, minmn, max_m, max_n, max_minmn, max_mxn, nb, recnb, &
                dA_array, ldda, dtol_array, eps, info_array, batchCount, queue) &
                bind(C, name="magma_zgetrf_nopiv_vbatched_max_nocheck")
            import
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: minmn
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            integer(magma_int_kind), value :: max_minmn
            integer(magma_int_kind), value :: max_mxn
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), value :: recnb
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dtol_array
            real(c_double), value :: eps
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zgetrf_nopiv_vbatched_max_nocheck
        end function

        function magma_sgetrf_nopiv_vbatched_max_nocheck_work(m, n, max_m, max_n, max_minmn, max_mxn, dA_array, ldda, &
                dtol_array, eps, info_array, work, lwork, batchCount, queue) &
                bind(C, name="magma_sgetrf_nopiv_vbatched_max_nocheck_work")
            import
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            integer(magma_int_kind), value :: max_minmn
            integer(magma_int_kind), value :: max_mxn
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dtol_array
            real(c_float), value :: eps
            type(c_ptr), value :: info_array
            type(c_ptr), value :: work
            integer(magma_int_kind), target :: lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_sgetrf_nopiv_vbatched_max_nocheck_work
        end function

        function magma_dgetrf_nopiv_vbatched_max_nocheck_work(m, n, max_m, max_n, max_minmn, max_mxn, dA_array, ldda, &
                dtol_array, eps, info_array, work, lwork, batchCount, queue) &
                bind(C, name="magma_dgetrf_nopiv_vbatched_max_nocheck_work")
            import
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            integer(magma_int_kind), value :: max_minmn
            integer(magma_int_kind), value :: max_mxn
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dtol_array
            real(c_double), value :: eps
            type(c_ptr), value :: info_array
            type(c_ptr), value :: work
            integer(magma_int_kind), target :: lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dgetrf_nopiv_vbatched_max_nocheck_work
        end function

        function magma_cgetrf_nopiv_vbatched_max_nocheck_work(m, n, max_m, max_n, max_minmn, max_mxn, dA_array, ldda, &
                dtol_array, eps, info_array, work, lwork, batchCount, queue) &
                bind(C, name="magma_cgetrf_nopiv_vbatched_max_nocheck_work")
            import
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            integer(magma_int_kind), value :: max_minmn
            integer(magma_int_kind), value :: max_mxn
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dtol_array
            real(c_float), value :: eps
            type(c_ptr), value :: info_array
            type(c_ptr), value :: work
            integer(magma_int_kind), target :: lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_cgetrf_nopiv_vbatched_max_nocheck_work
        end function

        function magma_zgetrf_nopiv_vbatched_max_nocheck_work(m, n, max_m, max_n, max_minmn, max_mxn, dA_array, ldda, &
                dtol_array, eps, info_array, work, lwork, batchCount, queue) &
                bind(C, name="magma_zgetrf_nopiv_vbatched_max_nocheck_work")
            import
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            integer(magma_int_kind), value :: max_minmn
            integer(magma_int_kind), value :: max_mxn
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dtol_array
            real(c_double), value :: eps
            type(c_ptr), value :: info_array
            type(c_ptr), value :: work
            integer(magma_int_kind), target :: lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zgetrf_nopiv_vbatched_max_nocheck_work
        end function

        function magma_spotrf_vbatched(uplo, n, dA_array, ldda, info_array, batchCount, queue) &
                bind(C, name="magma_spotrf_vbatched")
            import
            integer(c_int), value :: uplo
            type(c_ptr), value :: n
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_spotrf_vbatched
        end function

        function magma_dpotrf_vbatched(uplo, n, dA_array, ldda, info_array, batchCount, queue) &
                bind(C, name="magma_dpotrf_vbatched")
            import
            integer(c_int), value :: uplo
            type(c_ptr), value :: n
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dpotrf_vbatched
        end function

        function magma_cpotrf_vbatched(uplo, n, dA_array, ldda, info_array, batchCount, queue) &
                bind(C, name="magma_cpotrf_vbatched")
            import
            integer(c_int), value :: uplo
            type(c_ptr), value :: n
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_cpotrf_vbatched
        end function

        function magma_zpotrf_vbatched(uplo, n, dA_array, ldda, info_array, batchCount, queue) &
                bind(C, name="magma_zpotrf_vbatched")
            import
            integer(c_int), value :: uplo
            type(c_ptr), value :: n
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zpotrf_vbatched
        end function

        function magma_spotrf_vbatched_max_nocheck(uplo, n, dA_array, ldda, info_array, batchCount, max_n, queue) &
                bind(C, name="magma_spotrf_vbatched_max_nocheck")
            import
            integer(c_int), value :: uplo
            type(c_ptr), value :: n
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            integer(magma_int_kind), value :: max_n
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_spotrf_vbatched_max_nocheck
        end function

        function magma_dpotrf_vbatched_max_nocheck(uplo, n, dA_array, ldda, info_array, batchCount, max_n, queue) &
                bind(C, name="magma_dpotrf_vbatched_max_nocheck")
            import
            integer(c_int), value :: uplo
            type(c_ptr), value :: n
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            integer(magma_int_kind), value :: max_n
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dpotrf_vbatched_max_nocheck
        end function

        function magma_cpotrf_vbatched_max_nocheck(uplo, n, dA_array, ldda, info_array, batchCount, max_n, queue) &
                bind(C, name="magma_cpotrf_vbatched_max_nocheck")
            import
            integer(c_int), value :: uplo
            type(c_ptr), value :: n
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            integer(magma_int_kind), value :: max_n
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_cpotrf_vbatched_max_nocheck
        end function

        function magma_zpotrf_vbatched_max_nocheck(uplo, n, dA_array, ldda, info_array, batchCount, max_n, queue) &
                bind(C, name="magma_zpotrf_vbatched_max_nocheck")
            import
            integer(c_int), value :: uplo
            type(c_ptr), value :: n
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            integer(magma_int_kind), value :: max_n
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zpotrf_vbatched_max_nocheck
        end function

        subroutine magmablas_sgemm_vbatched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue) &
                bind(C, name="magmablas_sgemm_vbatched")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: k
            real(c_float), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dB_array
            type(c_ptr), value :: lddb
            real(c_float), value :: beta
            type(c_ptr), value :: dC_array
            type(c_ptr), value :: lddc
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_dgemm_vbatched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue) &
                bind(C, name="magmablas_dgemm_vbatched")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: k
            real(c_double), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dB_array
            type(c_ptr), value :: lddb
            real(c_double), value :: beta
            type(c_ptr), value :: dC_array
            type(c_ptr), value :: lddc
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_cgemm_vbatched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue) &
                bind(C, name="magmablas_cgemm_vbatched")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: k
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dB_array
            type(c_ptr), value :: lddb
            complex(c_float_complex), value :: beta
            type(c_ptr), value :: dC_array
            type(c_ptr), value :: lddc
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_zgemm_vbatched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue) &
                bind(C, name="magmablas_zgemm_vbatched")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: k
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dB_array
            type(c_ptr), value :: lddb
            complex(c_double_complex), value :: beta
            type(c_ptr), value :: dC_array
            type(c_ptr), value :: lddc
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_sgemm_vbatched_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, &
                beta, dC_array, lddc, batchCount, queue) &
                bind(C, name="magmablas_sgemm_vbatched_nocheck")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: k
            real(c_float), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dB_array
            type(c_ptr), value :: lddb
            real(c_float), value :: beta
            type(c_ptr), value :: dC_array
            type(c_ptr), value :: lddc
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_dgemm_vbatched_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, &
                beta, dC_array, lddc, batchCount, queue) &
                bind(C, name="magmablas_dgemm_vbatched_nocheck")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: k
            real(c_double), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dB_array
            type(c_ptr), value :: lddb
            real(c_double), value :: beta
            type(c_ptr), value :: dC_array
            type(c_ptr), value :: lddc
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_cgemm_vbatched_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, &
                beta, dC_array, lddc, batchCount, queue) &
                bind(C, name="magmablas_cgemm_vbatched_nocheck")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: k
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dB_array
            type(c_ptr), value :: lddb
            complex(c_float_complex), value :: beta
            type(c_ptr), value :: dC_array
            type(c_ptr), value :: lddc
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_zgemm_vbatched_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, &
                beta, dC_array, lddc, batchCount, queue) &
                bind(C, name="magmablas_zgemm_vbatched_nocheck")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: k
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dB_array
            type(c_ptr), value :: lddb
            complex(c_double_complex), value :: beta
            type(c_ptr), value :: dC_array
            type(c_ptr), value :: lddc
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_sgemm_vbatched_max(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, max_m, max_n, max_k, batchCount, queue) &
                bind(C, name="magmablas_sgemm_vbatched_max")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: k
            real(c_float), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dB_array
            type(c_ptr), value :: lddb
            real(c_float), value :: beta
            type(c_ptr), value :: dC_array
            type(c_ptr), value :: lddc
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            integer(magma_int_kind), value :: max_k
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_dgemm_vbatched_max(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, max_m, max_n, max_k, batchCount, queue) &
                bind(C, name="magmablas_dgemm_vbatched_max")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: k
            real(c_double), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dB_array
            type(c_ptr), value :: lddb
            real(c_double), value :: beta
            type(c_ptr), value :: dC_array
            type(c_ptr), value :: lddc
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            integer(magma_int_kind), value :: max_k
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_cgemm_vbatched_max(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, max_m, max_n, max_k, batchCount, queue) &
                bind(C, name="magmablas_cgemm_vbatched_max")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: k
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dB_array
            type(c_ptr), value :: lddb
            complex(c_float_complex), value :: beta
            type(c_ptr), value :: dC_array
            type(c_ptr), value :: lddc
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            integer(magma_int_kind), value :: max_k
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_zgemm_vbatched_max(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, max_m, max_n, max_k, batchCount, queue) &
                bind(C, name="magmablas_zgemm_vbatched_max")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: k
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dB_array
            type(c_ptr), value :: lddb
            complex(c_double_complex), value :: beta
            type(c_ptr), value :: dC_array
            type(c_ptr), value :: lddc
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            integer(magma_int_kind), value :: max_k
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_sgemm_vbatched_max_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, &
                lddb, beta, dC_array, lddc, max_m, max_n, max_k, batchCount, queue) &
                bind(C, name="magmablas_sgemm_vbatched_max_nocheck")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: k
            real(c_float), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dB_array
            type(c_ptr), value :: lddb
            real(c_float), value :: beta
            type(c_ptr), value :: dC_array
            type(c_ptr), value :: lddc
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            integer(magma_int_kind), value :: max_k
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_dgemm_vbatched_max_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, &
                lddb, beta, dC_array, lddc, max_m, max_n, max_k, batchCount, queue) &
                bind(C, name="magmablas_dgemm_vbatched_max_nocheck")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: k
            real(c_double), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dB_array
            type(c_ptr), value :: lddb
            real(c_double), value :: beta
            type(c_ptr), value :: dC_array
            type(c_ptr), value :: lddc
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            integer(magma_int_kind), value :: max_k
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_cgemm_vbatched_max_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, &
                lddb, beta, dC_array, lddc, max_m, max_n, max_k, batchCount, queue) &
                bind(C, name="magmablas_cgemm_vbatched_max_nocheck")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: k
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dB_array
            type(c_ptr), value :: lddb
            complex(c_float_complex), value :: beta
            type(c_ptr), value :: dC_array
            type(c_ptr), value :: lddc
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            integer(magma_int_kind), value :: max_k
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_zgemm_vbatched_max_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, &
                lddb, beta, dC_array, lddc, max_m, max_n, max_k, batchCount, queue) &
                bind(C, name="magmablas_zgemm_vbatched_max_nocheck")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            type(c_ptr), value :: k
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dB_array
            type(c_ptr), value :: lddb
            complex(c_double_complex), value :: beta
            type(c_ptr), value :: dC_array
            type(c_ptr), value :: lddc
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            integer(magma_int_kind), value :: max_k
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_sgemv_vbatched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, &
                batchCount, queue) &
                bind(C, name="magmablas_sgemv_vbatched")
            import
            integer(c_int), value :: trans
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            real(c_float), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dx_array
            type(c_ptr), value :: incx
            real(c_float), value :: beta
            type(c_ptr), value :: dy_array
            type(c_ptr), value :: incy
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_dgemv_vbatched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, &
                batchCount, queue) &
                bind(C, name="magmablas_dgemv_vbatched")
            import
            integer(c_int), value :: trans
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            real(c_double), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dx_array
            type(c_ptr), value :: incx
            real(c_double), value :: beta
            type(c_ptr), value :: dy_array
            type(c_ptr), value :: incy
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_cgemv_vbatched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, &
                batchCount, queue) &
                bind(C, name="magmablas_cgemv_vbatched")
            import
            integer(c_int), value :: trans
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dx_array
            type(c_ptr), value :: incx
            complex(c_float_complex), value :: beta
            type(c_ptr), value :: dy_array
            type(c_ptr), value :: incy
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_zgemv_vbatched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, &
                batchCount, queue) &
                bind(C, name="magmablas_zgemv_vbatched")
            import
            integer(c_int), value :: trans
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dx_array
            type(c_ptr), value :: incx
            complex(c_double_complex), value :: beta
            type(c_ptr), value :: dy_array
            type(c_ptr), value :: incy
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_sgemv_vbatched_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, &
                dy_array, incy, batchCount, queue) &
                bind(C, name="magmablas_sgemv_vbatched_nocheck")
            import
            integer(c_int), value :: trans
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            real(c_float), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dx_array
            type(c_ptr), value :: incx
            real(c_float), value :: beta
            type(c_ptr), value :: dy_array
            type(c_ptr), value :: incy
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_dgemv_vbatched_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, &
                dy_array, incy, batchCount, queue) &
                bind(C, name="magmablas_dgemv_vbatched_nocheck")
            import
            integer(c_int), value :: trans
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            real(c_double), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dx_array
            type(c_ptr), value :: incx
            real(c_double), value :: beta
            type(c_ptr), value :: dy_array
            type(c_ptr), value :: incy
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_cgemv_vbatched_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, &
                dy_array, incy, batchCount, queue) &
                bind(C, name="magmablas_cgemv_vbatched_nocheck")
            import
            integer(c_int), value :: trans
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dx_array
            type(c_ptr), value :: incx
            complex(c_float_complex), value :: beta
            type(c_ptr), value :: dy_array
            type(c_ptr), value :: incy
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_zgemv_vbatched_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, &
                dy_array, incy, batchCount, queue) &
                bind(C, name="magmablas_zgemv_vbatched_nocheck")
            import
            integer(c_int), value :: trans
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dx_array
            type(c_ptr), value :: incx
            complex(c_double_complex), value :: beta
            type(c_ptr), value :: dy_array
            type(c_ptr), value :: incy
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_sgemv_vbatched_max(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, &
                incy, batchCount, max_m, max_n, queue) &
                bind(C, name="magmablas_sgemv_vbatched_max")
            import
            integer(c_int), value :: trans
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            real(c_float), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dx_array
            type(c_ptr), value :: incx
            real(c_float), value :: beta
            type(c_ptr), value :: dy_array
            type(c_ptr), value :: incy
            integer(magma_int_kind), value :: batchCount
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_dgemv_vbatched_max(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, &
                incy, batchCount, max_m, max_n, queue) &
                bind(C, name="magmablas_dgemv_vbatched_max")
            import
            integer(c_int), value :: trans
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            real(c_double), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dx_array
            type(c_ptr), value :: incx
            real(c_double), value :: beta
            type(c_ptr), value :: dy_array
            type(c_ptr), value :: incy
            integer(magma_int_kind), value :: batchCount
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_cgemv_vbatched_max(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, &
                incy, batchCount, max_m, max_n, queue) &
                bind(C, name="magmablas_cgemv_vbatched_max")
            import
            integer(c_int), value :: trans
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dx_array
            type(c_ptr), value :: incx
            complex(c_float_complex), value :: beta
            type(c_ptr), value :: dy_array
            type(c_ptr), value :: incy
            integer(magma_int_kind), value :: batchCount
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_zgemv_vbatched_max(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, &
                incy, batchCount, max_m, max_n, queue) &
                bind(C, name="magmablas_zgemv_vbatched_max")
            import
            integer(c_int), value :: trans
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dx_array
            type(c_ptr), value :: incx
            complex(c_double_complex), value :: beta
            type(c_ptr), value :: dy_array
            type(c_ptr), value :: incy
            integer(magma_int_kind), value :: batchCount
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_sgemv_vbatched_max_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, &
                dy_array, incy, batchCount, max_m, max_n, queue) &
                bind(C, name="magmablas_sgemv_vbatched_max_nocheck")
            import
            integer(c_int), value :: trans
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            real(c_float), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dx_array
            type(c_ptr), value :: incx
            real(c_float), value :: beta
            type(c_ptr), value :: dy_array
            type(c_ptr), value :: incy
            integer(magma_int_kind), value :: batchCount
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_dgemv_vbatched_max_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, &
                dy_array, incy, batchCount, max_m, max_n, queue) &
                bind(C, name="magmablas_dgemv_vbatched_max_nocheck")
            import
            integer(c_int), value :: trans
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            real(c_double), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dx_array
            type(c_ptr), value :: incx
            real(c_double), value :: beta
            type(c_ptr), value :: dy_array
            type(c_ptr), value :: incy
            integer(magma_int_kind), value :: batchCount
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_cgemv_vbatched_max_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, &
                dy_array, incy, batchCount, max_m, max_n, queue) &
                bind(C, name="magmablas_cgemv_vbatched_max_nocheck")
            import
            integer(c_int), value :: trans
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dx_array
            type(c_ptr), value :: incx
            complex(c_float_complex), value :: beta
            type(c_ptr), value :: dy_array
            type(c_ptr), value :: incy
            integer(magma_int_kind), value :: batchCount
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_zgemv_vbatched_max_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, &
                dy_array, incy, batchCount, max_m, max_n, queue) &
                bind(C, name="magmablas_zgemv_vbatched_max_nocheck")
            import
            integer(c_int), value :: trans
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dx_array
            type(c_ptr), value :: incx
            complex(c_double_complex), value :: beta
            type(c_ptr), value :: dy_array
            type(c_ptr), value :: incy
            integer(magma_int_kind), value :: batchCount
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_strsm_vbatched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, &
                batchCount, queue) &
                bind(C, name="magmablas_strsm_vbatched")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            real(c_float), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dB_array
            type(c_ptr), value :: lddb
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_dtrsm_vbatched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, &
                batchCount, queue) &
                bind(C, name="magmablas_dtrsm_vbatched")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            real(c_double), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dB_array
            type(c_ptr), value :: lddb
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_ctrsm_vbatched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, &
                batchCount, queue) &
                bind(C, name="magmablas_ctrsm_vbatched")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dB_array
            type(c_ptr), value :: lddb
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_ztrsm_vbatched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, &
                batchCount, queue) &
                bind(C, name="magmablas_ztrsm_vbatched")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dB_array
            type(c_ptr), value :: lddb
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_strsm_vbatched_nocheck(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, &
                lddb, batchCount, queue) &
                bind(C, name="magmablas_strsm_vbatched_nocheck")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            real(c_float), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dB_array
            type(c_ptr), value :: lddb
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_dtrsm_vbatched_nocheck(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, &
                lddb, batchCount, queue) &
                bind(C, name="magmablas_dtrsm_vbatched_nocheck")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            real(c_double), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dB_array
            type(c_ptr), value :: lddb
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_ctrsm_vbatched_nocheck(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, &
                lddb, batchCount, queue) &
                bind(C, name="magmablas_ctrsm_vbatched_nocheck")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dB_array
            type(c_ptr), value :: lddb
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_ztrsm_vbatched_nocheck(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, &
                lddb, batchCount, queue) &
                bind(C, name="magmablas_ztrsm_vbatched_nocheck")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dB_array
            type(c_ptr), value :: lddb
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_strsm_vbatched_max(side, uplo, transA, diag, max_m, max_n, m, n, alpha, dA_array, ldda, &
                dB_array, lddb, batchCount, queue) &
                bind(C, name="magmablas_strsm_vbatched_max")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            real(c_float), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dB_array
            type(c_ptr), value :: lddb
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_dtrsm_vbatched_max(side, uplo, transA, diag, max_m, max_n, m, n, alpha, dA_array, ldda, &
                dB_array, lddb, batchCount, queue) &
                bind(C, name="magmablas_dtrsm_vbatched_max")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            real(c_double), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dB_array
            type(c_ptr), value :: lddb
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_ctrsm_vbatched_max(side, uplo, transA, diag, max_m, max_n, m, n, alpha, dA_array, ldda, &
                dB_array, lddb, batchCount, queue) &
                bind(C, name="magmablas_ctrsm_vbatched_max")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dB_array
            type(c_ptr), value :: lddb
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_ztrsm_vbatched_max(side, uplo, transA, diag, max_m, max_n, m, n, alpha, dA_array, ldda, &
                dB_array, lddb, batchCount, queue) &
                bind(C, name="magmablas_ztrsm_vbatched_max")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dB_array
            type(c_ptr), value :: lddb
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_strsm_vbatched_max_nocheck(side, uplo, transA, diag, max_m, max_n, m, n, alpha, &
                dA_array, ldda, dB_array, lddb, batchCount, queue) &
                bind(C, name="magmablas_strsm_vbatched_max_nocheck")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            real(c_float), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dB_array
            type(c_ptr), value :: lddb
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_dtrsm_vbatched_max_nocheck(side, uplo, transA, diag, max_m, max_n, m, n, alpha, &
                dA_array, ldda, dB_array, lddb, batchCount, queue) &
                bind(C, name="magmablas_dtrsm_vbatched_max_nocheck")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            real(c_double), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dB_array
            type(c_ptr), value :: lddb
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_ctrsm_vbatched_max_nocheck(side, uplo, transA, diag, max_m, max_n, m, n, alpha, &
                dA_array, ldda, dB_array, lddb, batchCount, queue) &
                bind(C, name="magmablas_ctrsm_vbatched_max_nocheck")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dB_array
            type(c_ptr), value :: lddb
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_ztrsm_vbatched_max_nocheck(side, uplo, transA, diag, max_m, max_n, m, n, alpha, &
                dA_array, ldda, dB_array, lddb, batchCount, queue) &
                bind(C, name="magmablas_ztrsm_vbatched_max_nocheck")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: max_m
            integer(magma_int_kind), value :: max_n
            type(c_ptr), value :: m
            type(c_ptr), value :: n
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA_array
            type(c_ptr), value :: ldda
            type(c_ptr), value :: dB_array
            type(c_ptr), value :: lddb
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        function gabbro_ssyevd_batched(jobz, uplo, n, dA_array, ldda, dw_array, info_array, batchCount, queue) &
                bind(C, name="gabbro_ssyevd_batched")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dw_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_ssyevd_batched
        end function

        function gabbro_dsyevd_batched(jobz, uplo, n, dA_array, ldda, dw_array, info_array, batchCount, queue) &
                bind(C, name="gabbro_dsyevd_batched")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dw_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_dsyevd_batched
        end function

        function gabbro_cheevd_batched(jobz, uplo, n, dA_array, ldda, dw_array, info_array, batchCount, queue) &
                bind(C, name="gabbro_cheevd_batched")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dw_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_cheevd_batched
        end function

        function gabbro_zheevd_batched(jobz, uplo, n, dA_array, ldda, dw_array, info_array, batchCount, queue) &
                bind(C, name="gabbro_zheevd_batched")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dw_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_zheevd_batched
        end function

        function gabbro_ssygvd_batched(itype, jobz, uplo, n, dA_array, ldda, dB_array, lddb, dw_array, info_array, &
                batchCount, queue) &
                bind(C, name="gabbro_ssygvd_batched")
            import
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: dw_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_ssygvd_batched
        end function

        function gabbro_dsygvd_batched(itype, jobz, uplo, n, dA_array, ldda, dB_array, lddb, dw_array, info_array, &
                batchCount, queue) &
                bind(C, name="gabbro_dsygvd_batched")
            import
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: dw_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_dsygvd_batched
        end function

        function gabbro_chegvd_batched(itype, jobz, uplo, n, dA_array, ldda, dB_array, lddb, dw_array, info_array, &
                batchCount, queue) &
                bind(C, name="gabbro_chegvd_batched")
            import
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: dw_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_chegvd_batched
        end function

        function gabbro_zhegvd_batched(itype, jobz, uplo, n, dA_array, ldda, dB_array, lddb, dw_array, info_array, &
                batchCount, queue) &
                bind(C, name="gabbro_zhegvd_batched")
            import
            integer(magma_int_kind), value :: itype
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_array
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: dw_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_zhegvd_batched
        end function

        function gabbro_sgesdd_batched(jobz, m, n, dA_array, ldda, ds_array, dU_array, lddu, dVT_array, lddvt, &
                info_array, batchCount, queue) &
                bind(C, name="gabbro_sgesdd_batched")
            import
            integer(c_int), value :: jobz
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: ds_array
            type(c_ptr), value :: dU_array
            integer(magma_int_kind), value :: lddu
            type(c_ptr), value :: dVT_array
            integer(magma_int_kind), value :: lddvt
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_sgesdd_batched
        end function

        function gabbro_dgesdd_batched(jobz, m, n, dA_array, ldda, ds_array, dU_array, lddu, dVT_array, lddvt, &
                info_array, batchCount, queue) &
                bind(C, name="gabbro_dgesdd_batched")
            import
            integer(c_int), value :: jobz
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: ds_array
            type(c_ptr), value :: dU_array
            integer(magma_int_kind), value :: lddu
            type(c_ptr), value :: dVT_array
            integer(magma_int_kind), value :: lddvt
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_dgesdd_batched
        end function

        function gabbro_cgesdd_batched(jobz, m, n, dA_array, ldda, ds_array, dU_array, lddu, dVT_array, lddvt, &
                info_array, batchCount, queue) &
                bind(C, name="gabbro_cgesdd_batched")
            import
            integer(c_int), value :: jobz
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: ds_array
            type(c_ptr), value :: dU_array
            integer(magma_int_kind), value :: lddu
            type(c_ptr), value :: dVT_array
            integer(magma_int_kind), value :: lddvt
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_cgesdd_batched
        end function

        function gabbro_zgesdd_batched(jobz, m, n, dA_array, ldda, ds_array, dU_array, lddu, dVT_array, lddvt, &
                info_array, batchCount, queue) &
                bind(C, name="gabbro_zgesdd_batched")
            import
            integer(c_int), value :: jobz
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: ds_array
            type(c_ptr), value :: dU_array
            integer(magma_int_kind), value :: lddu
            type(c_ptr), value :: dVT_array
            integer(magma_int_kind), value :: lddvt
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_zgesdd_batched
        end function

        function gabbro_sgeev_batched(jobvl, jobvr, n, dA_array, ldda, dwr_array, dwi_array, dVL_array, lddvl, &
                dVR_array, lddvr, info_array, batchCount, queue) &
                bind(C, name="gabbro_sgeev_batched")
            import
            integer(c_int), value :: jobvl
            integer(c_int), value :: jobvr
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dwr_array
            type(c_ptr), value :: dwi_array
            type(c_ptr), value :: dVL_array
            integer(magma_int_kind), value :: lddvl
            type(c_ptr), value :: dVR_array
            integer(magma_int_kind), value :: lddvr
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_sgeev_batched
        end function

        function gabbro_dgeev_batched(jobvl, jobvr, n, dA_array, ldda, dwr_array, dwi_array, dVL_array, lddvl, &
                dVR_array, lddvr, info_array, batchCount, queue) &
                bind(C, name="gabbro_dgeev_batched")
            import
            integer(c_int), value :: jobvl
            integer(c_int), value :: jobvr
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dwr_array
            type(c_ptr), value :: dwi_array
            type(c_ptr), value :: dVL_array
            integer(magma_int_kind), value :: lddvl
            type(c_ptr), value :: dVR_array
            integer(magma_int_kind), value :: lddvr
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_dgeev_batched
        end function

        function gabbro_cgeev_batched(jobvl, jobvr, n, dA_array, ldda, dw_array, dVL_array, lddvl, dVR_array, lddvr, &
                info_array, batchCount, queue) &
                bind(C, name="gabbro_cgeev_batched")
            import
            integer(c_int), value :: jobvl
            integer(c_int), value :: jobvr
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dw_array
            type(c_ptr), value :: dVL_array
            integer(magma_int_kind), value :: lddvl
            type(c_ptr), value :: dVR_array
            integer(magma_int_kind), value :: lddvr
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_cgeev_batched
        end function

        function gabbro_zgeev_batched(jobvl, jobvr, n, dA_array, ldda, dw_array, dVL_array, lddvl, dVR_array, lddvr, &
                info_array, batchCount, queue) &
                bind(C, name="gabbro_zgeev_batched")
            import
            integer(c_int), value :: jobvl
            integer(c_int), value :: jobvr
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dw_array
            type(c_ptr), value :: dVL_array
            integer(magma_int_kind), value :: lddvl
            type(c_ptr), value :: dVR_array
            integer(magma_int_kind), value :: lddvr
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_zgeev_batched
        end function

        function gabbro_ssyevd_vbatched(jobz, uplo, n, dA_array, ldda, dw_array, info_array, batchCount, queue) &
                bind(C, name="gabbro_ssyevd_vbatched")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), target :: n(*)
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), target :: ldda(*)
            type(c_ptr), value :: dw_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_ssyevd_vbatched
        end function

        function gabbro_dsyevd_vbatched(jobz, uplo, n, dA_array, ldda, dw_array, info_array, batchCount, queue) &
                bind(C, name="gabbro_dsyevd_vbatched")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), target :: n(*)
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), target :: ldda(*)
            type(c_ptr), value :: dw_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_dsyevd_vbatched
        end function

        function gabbro_cheevd_vbatched(jobz, uplo, n, dA_array, ldda, dw_array, info_array, batchCount, queue) &
                bind(C, name="gabbro_cheevd_vbatched")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), target :: n(*)
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), target :: ldda(*)
            type(c_ptr), value :: dw_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_cheevd_vbatched
        end function

        function gabbro_zheevd_vbatched(jobz, uplo, n, dA_array, ldda, dw_array, info_array, batchCount, queue) &
                bind(C, name="gabbro_zheevd_vbatched")
            import
            integer(c_int), value :: jobz
            integer(c_int), value :: uplo
            integer(magma_int_kind), target :: n(*)
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), target :: ldda(*)
            type(c_ptr), value :: dw_array
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_zheevd_vbatched
        end function

        function gabbro_sgesdd_vbatched(jobz, m, n, dA_array, ldda, ds_array, dU_array, lddu, dVT_array, lddvt, &
                info_array, batchCount, queue) &
                bind(C, name="gabbro_sgesdd_vbatched")
            import
            integer(c_int), value :: jobz
            integer(magma_int_kind), target :: m(*)
            integer(magma_int_kind), target :: n(*)
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), target :: ldda(*)
            type(c_ptr), value :: ds_array
            type(c_ptr), value :: dU_array
            integer(magma_int_kind), target :: lddu(*)
            type(c_ptr), value :: dVT_array
            integer(magma_int_kind), target :: lddvt(*)
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_sgesdd_vbatched
        end function

        function gabbro_dgesdd_vbatched(jobz, m, n, dA_array, ldda, ds_array, dU_array, lddu, dVT_array, lddvt, &
                info_array, batchCount, queue) &
                bind(C, name="gabbro_dgesdd_vbatched")
            import
            integer(c_int), value :: jobz
            integer(magma_int_kind), target :: m(*)
            integer(magma_int_kind), target :: n(*)
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), target :: ldda(*)
            type(c_ptr), value :: ds_array
            type(c_ptr), value :: dU_array
            integer(magma_int_kind), target :: lddu(*)
            type(c_ptr), value :: dVT_array
            integer(magma_int_kind), target :: lddvt(*)
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_dgesdd_vbatched
        end function

        function gabbro_cgesdd_vbatched(jobz, m, n, dA_array, ldda, ds_array, dU_array, lddu, dVT_array, lddvt, &
                info_array, batchCount, queue) &
                bind(C, name="gabbro_cgesdd_vbatched")
            import
            integer(c_int), value :: jobz
            integer(magma_int_kind), target :: m(*)
            integer(magma_int_kind), target :: n(*)
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), target :: ldda(*)
            type(c_ptr), value :: ds_array
            type(c_ptr), value :: dU_array
            integer(magma_int_kind), target :: lddu(*)
            type(c_ptr), value :: dVT_array
            integer(magma_int_kind), target :: lddvt(*)
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_cgesdd_vbatched
        end function

        function gabbro_zgesdd_vbatched(jobz, m, n, dA_array, ldda, ds_array, dU_array, lddu, dVT_array, lddvt, &
                info_array, batchCount, queue) &
                bind(C, name="gabbro_zgesdd_vbatched")
            import
            integer(c_int), value :: jobz
            integer(magma_int_kind), target :: m(*)
            integer(magma_int_kind), target :: n(*)
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), target :: ldda(*)
            type(c_ptr), value :: ds_array
            type(c_ptr), value :: dU_array
            integer(magma_int_kind), target :: lddu(*)
            type(c_ptr), value :: dVT_array
            integer(magma_int_kind), target :: lddvt(*)
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_zgesdd_vbatched
        end function

        function magma_sgesvj_batched(jobu, jobv, m, n, dA_array, ldda, dS_array, dU_array, lddu, dV_array, lddv, &
                info_array, batchCount, queue) &
                bind(C, name="magma_sgesvj_batched")
            import
            integer(c_int), value :: jobu
            integer(c_int), value :: jobv
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dS_array
            type(c_ptr), value :: dU_array
            integer(magma_int_kind), value :: lddu
            type(c_ptr), value :: dV_array
            integer(magma_int_kind), value :: lddv
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_sgesvj_batched
        end function

        function magma_dgesvj_batched(jobu, jobv, m, n, dA_array, ldda, dS_array, dU_array, lddu, dV_array, lddv, &
                info_array, batchCount, queue) &
                bind(C, name="magma_dgesvj_batched")
            import
            integer(c_int), value :: jobu
            integer(c_int), value :: jobv
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dS_array
            type(c_ptr), value :: dU_array
            integer(magma_int_kind), value :: lddu
            type(c_ptr), value :: dV_array
            integer(magma_int_kind), value :: lddv
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dgesvj_batched
        end function

        function magma_cgesvj_batched(jobu, jobv, m, n, dA_array, ldda, dS_array, dU_array, lddu, dV_array, lddv, &
                info_array, batchCount, queue) &
                bind(C, name="magma_cgesvj_batched")
            import
            integer(c_int), value :: jobu
            integer(c_int), value :: jobv
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dS_array
            type(c_ptr), value :: dU_array
            integer(magma_int_kind), value :: lddu
            type(c_ptr), value :: dV_array
            integer(magma_int_kind), value :: lddv
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_cgesvj_batched
        end function

        function magma_zgesvj_batched(jobu, jobv, m, n, dA_array, ldda, dS_array, dU_array, lddu, dV_array, lddv, &
                info_array, batchCount, queue) &
                bind(C, name="magma_zgesvj_batched")
            import
            integer(c_int), value :: jobu
            integer(c_int), value :: jobv
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dS_array
            type(c_ptr), value :: dU_array
            integer(magma_int_kind), value :: lddu
            type(c_ptr), value :: dV_array
            integer(magma_int_kind), value :: lddv
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zgesvj_batched
        end function

        subroutine magma_sgesvj_batched_strided(jobu, jobv, morg, norg, dA, ldda, strideA, dS, strideS, dU, lddu, &
                strideU, dV, lddv, strideV, dinfo_array, batchCount, queue) &
                bind(C, name="magma_sgesvj_batched_strided")
            import
            integer(c_int), value :: jobu
            integer(c_int), value :: jobv
            integer(magma_int_kind), value :: morg
            integer(magma_int_kind), value :: norg
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), value :: strideA
            type(c_ptr), value :: dS
            integer(magma_int_kind), value :: strideS
            type(c_ptr), value :: dU
            integer(magma_int_kind), value :: lddu
            integer(magma_int_kind), value :: strideU
            type(c_ptr), value :: dV
            integer(magma_int_kind), value :: lddv
            integer(magma_int_kind), value :: strideV
            type(c_ptr), value :: dinfo_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dgesvj_batched_strided(jobu, jobv, morg, norg, dA, ldda, strideA, dS, strideS, dU, lddu, &
                strideU, dV, lddv, strideV, dinfo_array, batchCount, queue) &
                bind(C, name="magma_dgesvj_batched_strided")
            import
            integer(c_int), value :: jobu
            integer(c_int), value :: jobv
            integer(magma_int_kind), value :: morg
            integer(magma_int_kind), value :: norg
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), value :: strideA
            type(c_ptr), value :: dS
            integer(magma_int_kind), value :: strideS
            type(c_ptr), value :: dU
            integer(magma_int_kind), value :: lddu
            integer(magma_int_kind), value :: strideU
            type(c_ptr), value :: dV
            integer(magma_int_kind), value :: lddv
            integer(magma_int_kind), value :: strideV
            type(c_ptr), value :: dinfo_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_cgesvj_batched_strided(jobu, jobv, morg, norg, dA, ldda, strideA, dS, strideS, dU, lddu, &
                strideU, dV, lddv, strideV, dinfo_array, batchCount, queue) &
                bind(C, name="magma_cgesvj_batched_strided")
            import
            integer(c_int), value :: jobu
            integer(c_int), value :: jobv
            integer(magma_int_kind), value :: morg
            integer(magma_int_kind), value :: norg
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), value :: strideA
            type(c_ptr), value :: dS
            integer(magma_int_kind), value :: strideS
            type(c_ptr), value :: dU
            integer(magma_int_kind), value :: lddu
            integer(magma_int_kind), value :: strideU
            type(c_ptr), value :: dV
            integer(magma_int_kind), value :: lddv
            integer(magma_int_kind), value :: strideV
            type(c_ptr), value :: dinfo_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zgesvj_batched_strided(jobu, jobv, morg, norg, dA, ldda, strideA, dS, strideS, dU, lddu, &
                strideU, dV, lddv, strideV, dinfo_array, batchCount, queue) &
                bind(C, name="magma_zgesvj_batched_strided")
            import
            integer(c_int), value :: jobu
            integer(c_int), value :: jobv
            integer(magma_int_kind), value :: morg
            integer(magma_int_kind), value :: norg
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), value :: strideA
            type(c_ptr), value :: dS
            integer(magma_int_kind), value :: strideS
            type(c_ptr), value :: dU
            integer(magma_int_kind), value :: lddu
            integer(magma_int_kind), value :: strideU
            type(c_ptr), value :: dV
            integer(magma_int_kind), value :: lddv
            integer(magma_int_kind), value :: strideV
            type(c_ptr), value :: dinfo_array
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
        end subroutine

        function magma_sgesvj_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array, dU_array, lddu, &
                dV_array, lddv, info_array, device_work, device_lwork, batchCount, queue) &
                bind(C, name="magma_sgesvj_expert_batched")
            import
            integer(c_int), value :: jobu
            integer(c_int), value :: jobv
            integer(magma_int_kind), value :: morg
            integer(magma_int_kind), value :: norg
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dS_array
            type(c_ptr), value :: dU_array
            integer(magma_int_kind), value :: lddu
            type(c_ptr), value :: dV_array
            integer(magma_int_kind), value :: lddv
            type(c_ptr), value :: info_array
            type(c_ptr), value :: device_work
            integer(c_int64_t), target :: device_lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_sgesvj_expert_batched
        end function

        function magma_dgesvj_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array, dU_array, lddu, &
                dV_array, lddv, info_array, device_work, device_lwork, batchCount, queue) &
                bind(C, name="magma_dgesvj_expert_batched")
            import
            integer(c_int), value :: jobu
            integer(c_int), value :: jobv
            integer(magma_int_kind), value :: morg
            integer(magma_int_kind), value :: norg
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dS_array
            type(c_ptr), value :: dU_array
            integer(magma_int_kind), value :: lddu
            type(c_ptr), value :: dV_array
            integer(magma_int_kind), value :: lddv
            type(c_ptr), value :: info_array
            type(c_ptr), value :: device_work
            integer(c_int64_t), target :: device_lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dgesvj_expert_batched
        end function

        function magma_cgesvj_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array, dU_array, lddu, &
                dV_array, lddv, info_array, device_work, device_lwork, batchCount, queue) &
                bind(C, name="magma_cgesvj_expert_batched")
            import
            integer(c_int), value :: jobu
            integer(c_int), value :: jobv
            integer(magma_int_kind), value :: morg
            integer(magma_int_kind), value :: norg
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dS_array
            type(c_ptr), value :: dU_array
            integer(magma_int_kind), value :: lddu
            type(c_ptr), value :: dV_array
            integer(magma_int_kind), value :: lddv
            type(c_ptr), value :: info_array
            type(c_ptr), value :: device_work
            integer(c_int64_t), target :: device_lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_cgesvj_expert_batched
        end function

        function magma_zgesvj_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array, dU_array, lddu, &
                dV_array, lddv, info_array, device_work, device_lwork, batchCount, queue) &
                bind(C, name="magma_zgesvj_expert_batched")
            import
            integer(c_int), value :: jobu
            integer(c_int), value :: jobv
            integer(magma_int_kind), value :: morg
            integer(magma_int_kind), value :: norg
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dS_array
            type(c_ptr), value :: dU_array
            integer(magma_int_kind), value :: lddu
            type(c_ptr), value :: dV_array
            integer(magma_int_kind), value :: lddv
            type(c_ptr), value :: info_array
            type(c_ptr), value :: device_work
            integer(c_int64_t), target :: device_lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zgesvj_expert_batched
        end function

        function magma_sgesvj_expert_batched_strided(jobu, jobv, morg, norg, dA, ldda, strideA, dS, strideS, dU, &
                lddu, strideU, dV, lddv, strideV, dinfo_array, device_work, device_lwork, batchCount, queue) &
                bind(C, name="magma_sgesvj_expert_batched_strided")
            import
            integer(c_int), value :: jobu
            integer(c_int), value :: jobv
            integer(magma_int_kind), value :: morg
            integer(magma_int_kind), value :: norg
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), value :: strideA
            type(c_ptr), value :: dS
            integer(magma_int_kind), value :: strideS
            type(c_ptr), value :: dU
            integer(magma_int_kind), value :: lddu
            integer(magma_int_kind), value :: strideU
            type(c_ptr), value :: dV
            integer(magma_int_kind), value :: lddv
            integer(magma_int_kind), value :: strideV
            type(c_ptr), value :: dinfo_array
            type(c_ptr), value :: device_work
            integer(c_int64_t), target :: device_lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_sgesvj_expert_batched_strided
        end function

        function magma_dgesvj_expert_batched_strided(jobu, jobv, morg, norg, dA, ldda, strideA, dS, strideS, dU, &
                lddu, strideU, dV, lddv, strideV, dinfo_array, device_work, device_lwork, batchCount, queue) &
                bind(C, name="magma_dgesvj_expert_batched_strided")
            import
            integer(c_int), value :: jobu
            integer(c_int), value :: jobv
            integer(magma_int_kind), value :: morg
            integer(magma_int_kind), value :: norg
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), value :: strideA
            type(c_ptr), value :: dS
            integer(magma_int_kind), value :: strideS
            type(c_ptr), value :: dU
            integer(magma_int_kind), value :: lddu
            integer(magma_int_kind), value :: strideU
            type(c_ptr), value :: dV
            integer(magma_int_kind), value :: lddv
            integer(magma_int_kind), value :: strideV
            type(c_ptr), value :: dinfo_array
            type(c_ptr), value :: device_work
            integer(c_int64_t), target :: device_lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dgesvj_expert_batched_strided
        end function

        function magma_cgesvj_expert_batched_strided(jobu, jobv, morg, norg, dA, ldda, strideA, dS, strideS, dU, &
                lddu, strideU, dV, lddv, strideV, dinfo_array, device_work, device_lwork, batchCount, queue) &
                bind(C, name="magma_cgesvj_expert_batched_strided")
            import
            integer(c_int), value :: jobu
            integer(c_int), value :: jobv
            integer(magma_int_kind), value :: morg
            integer(magma_int_kind), value :: norg
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), value :: strideA
            type(c_ptr), value :: dS
            integer(magma_int_kind), value :: strideS
            type(c_ptr), value :: dU
            integer(magma_int_kind), value :: lddu
            integer(magma_int_kind), value :: strideU
            type(c_ptr), value :: dV
            integer(magma_int_kind), value :: lddv
            integer(magma_int_kind), value :: strideV
            type(c_ptr), value :: dinfo_array
            type(c_ptr), value :: device_work
            integer(c_int64_t), target :: device_lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_cgesvj_expert_batched_strided
        end function

        function magma_zgesvj_expert_batched_strided(jobu, jobv, morg, norg, dA, ldda, strideA, dS, strideS, dU, &
                lddu, strideU, dV, lddv, strideV, dinfo_array, device_work, device_lwork, batchCount, queue) &
                bind(C, name="magma_zgesvj_expert_batched_strided")
            import
            integer(c_int), value :: jobu
            integer(c_int), value :: jobv
            integer(magma_int_kind), value :: morg
            integer(magma_int_kind), value :: norg
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), value :: strideA
            type(c_ptr), value :: dS
            integer(magma_int_kind), value :: strideS
            type(c_ptr), value :: dU
            integer(magma_int_kind), value :: lddu
            integer(magma_int_kind), value :: strideU
            type(c_ptr), value :: dV
            integer(magma_int_kind), value :: lddv
            integer(magma_int_kind), value :: strideV
            type(c_ptr), value :: dinfo_array
            type(c_ptr), value :: device_work
            integer(c_int64_t), target :: device_lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zgesvj_expert_batched_strided
        end function

        function magma_sgesvj_qr_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array, dU_array, lddu, &
                dV_array, lddv, info_array, device_work, device_lwork, batchCount, queue) &
                bind(C, name="magma_sgesvj_qr_expert_batched")
            import
            integer(c_int), value :: jobu
            integer(c_int), value :: jobv
            integer(magma_int_kind), value :: morg
            integer(magma_int_kind), value :: norg
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dS_array
            type(c_ptr), value :: dU_array
            integer(magma_int_kind), value :: lddu
            type(c_ptr), value :: dV_array
            integer(magma_int_kind), value :: lddv
            type(c_ptr), value :: info_array
            type(c_ptr), value :: device_work
            integer(c_int64_t), target :: device_lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_sgesvj_qr_expert_batched
        end function

        function magma_dgesvj_qr_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array, dU_array, lddu, &
                dV_array, lddv, info_array, device_work, device_lwork, batchCount, queue) &
                bind(C, name="magma_dgesvj_qr_expert_batched")
            import
            integer(c_int), value :: jobu
            integer(c_int), value :: jobv
            integer(magma_int_kind), value :: morg
            integer(magma_int_kind), value :: norg
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dS_array
            type(c_ptr), value :: dU_array
            integer(magma_int_kind), value :: lddu
            type(c_ptr), value :: dV_array
            integer(magma_int_kind), value :: lddv
            type(c_ptr), value :: info_array
            type(c_ptr), value :: device_work
            integer(c_int64_t), target :: device_lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dgesvj_qr_expert_batched
        end function

        function magma_cgesvj_qr_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array, dU_array, lddu, &
                dV_array, lddv, info_array, device_work, device_lwork, batchCount, queue) &
                bind(C, name="magma_cgesvj_qr_expert_batched")
            import
            integer(c_int), value :: jobu
            integer(c_int), value :: jobv
            integer(magma_int_kind), value :: morg
            integer(magma_int_kind), value :: norg
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dS_array
            type(c_ptr), value :: dU_array
            integer(magma_int_kind), value :: lddu
            type(c_ptr), value :: dV_array
            integer(magma_int_kind), value :: lddv
            type(c_ptr), value :: info_array
            type(c_ptr), value :: device_work
            integer(c_int64_t), target :: device_lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_cgesvj_qr_expert_batched
        end function

        function magma_zgesvj_qr_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array, dU_array, lddu, &
                dV_array, lddv, info_array, device_work, device_lwork, batchCount, queue) &
                bind(C, name="magma_zgesvj_qr_expert_batched")
            import
            integer(c_int), value :: jobu
            integer(c_int), value :: jobv
            integer(magma_int_kind), value :: morg
            integer(magma_int_kind), value :: norg
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dS_array
            type(c_ptr), value :: dU_array
            integer(magma_int_kind), value :: lddu
            type(c_ptr), value :: dV_array
            integer(magma_int_kind), value :: lddv
            type(c_ptr), value :: info_array
            type(c_ptr), value :: device_work
            integer(c_int64_t), target :: device_lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zgesvj_qr_expert_batched
        end function

        function magma_sgesvj_blocked_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array, dU_array, &
                lddu, dV_array, lddv, info_array, nb, max_sweeps, heevj_max_sweeps, heevj_tol, heevj_tol_min, &
                heevj_tol_scal, device_work, device_lwork, batchCount, queue) &
                bind(C, name="magma_sgesvj_blocked_expert_batched")
            import
            integer(c_int), value :: jobu
            integer(c_int), value :: jobv
            integer(magma_int_kind), value :: morg
            integer(magma_int_kind), value :: norg
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dS_array
            type(c_ptr), value :: dU_array
            integer(magma_int_kind), value :: lddu
            type(c_ptr), value :: dV_array
            integer(magma_int_kind), value :: lddv
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), value :: max_sweeps
            integer(magma_int_kind), value :: heevj_max_sweeps
            real(c_float), value :: heevj_tol
            real(c_float), value :: heevj_tol_min
            real(c_float), value :: heevj_tol_scal
            type(c_ptr), value :: device_work
            integer(c_int64_t), target :: device_lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_sgesvj_blocked_expert_batched
        end function

        function magma_dgesvj_blocked_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array, dU_array, &
                lddu, dV_array, lddv, info_array, nb, max_sweeps, heevj_max_sweeps, heevj_tol, heevj_tol_min, &
                heevj_tol_scal, device_work, device_lwork, batchCount, queue) &
                bind(C, name="magma_dgesvj_blocked_expert_batched")
            import
            integer(c_int), value :: jobu
            integer(c_int), value :: jobv
            integer(magma_int_kind), value :: morg
            integer(magma_int_kind), value :: norg
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dS_array
            type(c_ptr), value :: dU_array
            integer(magma_int_kind), value :: lddu
            type(c_ptr), value :: dV_array
            integer(magma_int_kind), value :: lddv
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), value :: max_sweeps
            integer(magma_int_kind), value :: heevj_max_sweeps
            real(c_double), value :: heevj_tol
            real(c_double), value :: heevj_tol_min
            real(c_double), value :: heevj_tol_scal
            type(c_ptr), value :: device_work
            integer(c_int64_t), target :: device_lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_dgesvj_blocked_expert_batched
        end function

        function magma_cgesvj_blocked_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array, dU_array, &
                lddu, dV_array, lddv, info_array, nb, max_sweeps, heevj_max_sweeps, heevj_tol, heevj_tol_min, &
                heevj_tol_scal, device_work, device_lwork, batchCount, queue) &
                bind(C, name="magma_cgesvj_blocked_expert_batched")
            import
            integer(c_int), value :: jobu
            integer(c_int), value :: jobv
            integer(magma_int_kind), value :: morg
            integer(magma_int_kind), value :: norg
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dS_array
            type(c_ptr), value :: dU_array
            integer(magma_int_kind), value :: lddu
            type(c_ptr), value :: dV_array
            integer(magma_int_kind), value :: lddv
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), value :: max_sweeps
            integer(magma_int_kind), value :: heevj_max_sweeps
            real(c_float), value :: heevj_tol
            real(c_float), value :: heevj_tol_min
            real(c_float), value :: heevj_tol_scal
            type(c_ptr), value :: device_work
            integer(c_int64_t), target :: device_lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_cgesvj_blocked_expert_batched
        end function

        function magma_zgesvj_blocked_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array, dU_array, &
                lddu, dV_array, lddv, info_array, nb, max_sweeps, heevj_max_sweeps, heevj_tol, heevj_tol_min, &
                heevj_tol_scal, device_work, device_lwork, batchCount, queue) &
                bind(C, name="magma_zgesvj_blocked_expert_batched")
            import
            integer(c_int), value :: jobu
            integer(c_int), value :: jobv
            integer(magma_int_kind), value :: morg
            integer(magma_int_kind), value :: norg
            type(c_ptr), value :: dA_array
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dS_array
            type(c_ptr), value :: dU_array
            integer(magma_int_kind), value :: lddu
            type(c_ptr), value :: dV_array
            integer(magma_int_kind), value :: lddv
            type(c_ptr), value :: info_array
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), value :: max_sweeps
            integer(magma_int_kind), value :: heevj_max_sweeps
            real(c_double), value :: heevj_tol
            real(c_double), value :: heevj_tol_min
            real(c_double), value :: heevj_tol_scal
            type(c_ptr), value :: device_work
            integer(c_int64_t), target :: device_lwork
            integer(magma_int_kind), value :: batchCount
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_zgesvj_blocked_expert_batched
        end function

        subroutine magma_dsgesv_gpu(trans, n, nrhs, dA, ldda, ipiv, dipiv, dB, lddb, dX, lddx, dworkd, dworks, iter, &
                info) &
                bind(C, name="magma_dsgesv_gpu")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            type(c_ptr), value :: dipiv
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: dX
            integer(magma_int_kind), value :: lddx
            type(c_ptr), value :: dworkd
            type(c_ptr), value :: dworks
            integer(magma_int_kind), target :: iter
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zcgesv_gpu(trans, n, nrhs, dA, ldda, ipiv, dipiv, dB, lddb, dX, lddx, dworkd, dworks, iter, &
                info) &
                bind(C, name="magma_zcgesv_gpu")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            type(c_ptr), value :: dipiv
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: dX
            integer(magma_int_kind), value :: lddx
            type(c_ptr), value :: dworkd
            type(c_ptr), value :: dworks
            integer(magma_int_kind), target :: iter
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dsposv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dworkd, dworks, iter, info) &
                bind(C, name="magma_dsposv_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: dX
            integer(magma_int_kind), value :: lddx
            type(c_ptr), value :: dworkd
            type(c_ptr), value :: dworks
            integer(magma_int_kind), target :: iter
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zcposv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dworkd, dworks, iter, info) &
                bind(C, name="magma_zcposv_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: dX
            integer(magma_int_kind), value :: lddx
            type(c_ptr), value :: dworkd
            type(c_ptr), value :: dworks
            integer(magma_int_kind), target :: iter
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dsgeqrsv_gpu(m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, iter, info) &
                bind(C, name="magma_dsgeqrsv_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: dX
            integer(magma_int_kind), value :: lddx
            integer(magma_int_kind), target :: iter
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_zcgeqrsv_gpu(m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, iter, info) &
                bind(C, name="magma_zcgeqrsv_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: dX
            integer(magma_int_kind), value :: lddx
            integer(magma_int_kind), target :: iter
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dsgesv_iteref_gpu(trans, n, nrhs, dA, ldda, ipiv, dipiv, dB, lddb, dX, lddx, dworkd, dworks, &
                iter, info) &
                bind(C, name="magma_dsgesv_iteref_gpu")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            type(c_ptr), value :: dipiv
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: dX
            integer(magma_int_kind), value :: lddx
            type(c_ptr), value :: dworkd
            type(c_ptr), value :: dworks
            integer(magma_int_kind), target :: iter
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dhgesv_iteref_gpu(trans, n, nrhs, dA, ldda, ipiv, dipiv, dB, lddb, dX, lddx, dworkd, dworks, &
                iter, info) &
                bind(C, name="magma_dhgesv_iteref_gpu")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: ipiv(*)
            type(c_ptr), value :: dipiv
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: dX
            integer(magma_int_kind), value :: lddx
            type(c_ptr), value :: dworkd
            type(c_ptr), value :: dworks
            integer(magma_int_kind), target :: iter
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magma_dshposv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, dX, lddx, iter, info) &
                bind(C, name="magma_dshposv_gpu")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: nrhs
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: dX
            integer(magma_int_kind), value :: lddx
            integer(magma_int_kind), target :: iter
            integer(magma_int_kind), target :: info
        end subroutine

        function magma_get_spotrf_nb(n) &
                bind(C, name="magma_get_spotrf_nb")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_spotrf_nb
        end function

        function magma_get_dpotrf_nb(n) &
                bind(C, name="magma_get_dpotrf_nb")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_dpotrf_nb
        end function

        function magma_get_cpotrf_nb(n) &
                bind(C, name="magma_get_cpotrf_nb")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_cpotrf_nb
        end function

        function magma_get_zpotrf_nb(n) &
                bind(C, name="magma_get_zpotrf_nb")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_zpotrf_nb
        end function

        function magma_get_sgetrf_nb(m, n) &
                bind(C, name="magma_get_sgetrf_nb")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_sgetrf_nb
        end function

        function magma_get_dgetrf_nb(m, n) &
                bind(C, name="magma_get_dgetrf_nb")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_dgetrf_nb
        end function

        function magma_get_cgetrf_nb(m, n) &
                bind(C, name="magma_get_cgetrf_nb")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_cgetrf_nb
        end function

        function magma_get_zgetrf_nb(m, n) &
                bind(C, name="magma_get_zgetrf_nb")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_zgetrf_nb
        end function

        function magma_get_sgetrf_native_nb(m, n) &
                bind(C, name="magma_get_sgetrf_native_nb")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_sgetrf_native_nb
        end function

        function magma_get_dgetrf_native_nb(m, n) &
                bind(C, name="magma_get_dgetrf_native_nb")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_dgetrf_native_nb
        end function

        function magma_get_cgetrf_native_nb(m, n) &
                bind(C, name="magma_get_cgetrf_native_nb")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_cgetrf_native_nb
        end function

        function magma_get_zgetrf_native_nb(m, n) &
                bind(C, name="magma_get_zgetrf_native_nb")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_zgetrf_native_nb
        end function

        function magma_get_sgeqrf_nb(m, n) &
                bind(C, name="magma_get_sgeqrf_nb")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_sgeqrf_nb
        end function

        function magma_get_dgeqrf_nb(m, n) &
                bind(C, name="magma_get_dgeqrf_nb")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_dgeqrf_nb
        end function

        function magma_get_cgeqrf_nb(m, n) &
                bind(C, name="magma_get_cgeqrf_nb")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_cgeqrf_nb
        end function

        function magma_get_zgeqrf_nb(m, n) &
                bind(C, name="magma_get_zgeqrf_nb")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_zgeqrf_nb
        end function

        function magma_get_sgetri_nb(n) &
                bind(C, name="magma_get_sgetri_nb")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_sgetri_nb
        end function

        function magma_get_dgetri_nb(n) &
                bind(C, name="magma_get_dgetri_nb")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_dgetri_nb
        end function

        function magma_get_cgetri_nb(n) &
                bind(C, name="magma_get_cgetri_nb")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_cgetri_nb
        end function

        function magma_get_zgetri_nb(n) &
                bind(C, name="magma_get_zgetri_nb")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_zgetri_nb
        end function

        function magma_get_ssytrd_nb(n) &
                bind(C, name="magma_get_ssytrd_nb")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_ssytrd_nb
        end function

        function magma_get_dsytrd_nb(n) &
                bind(C, name="magma_get_dsytrd_nb")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_dsytrd_nb
        end function

        function magma_get_chetrd_nb(n) &
                bind(C, name="magma_get_chetrd_nb")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_chetrd_nb
        end function

        function magma_get_zhetrd_nb(n) &
                bind(C, name="magma_get_zhetrd_nb")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_zhetrd_nb
        end function

        function magma_get_ssygst_nb(n) &
                bind(C, name="magma_get_ssygst_nb")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_ssygst_nb
        end function

        function magma_get_dsygst_nb(n) &
                bind(C, name="magma_get_dsygst_nb")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_dsygst_nb
        end function

        function magma_get_chegst_nb(n) &
                bind(C, name="magma_get_chegst_nb")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_chegst_nb
        end function

        function magma_get_zhegst_nb(n) &
                bind(C, name="magma_get_zhegst_nb")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_zhegst_nb
        end function

        function magma_get_sgeqp3_nb(m, n) &
                bind(C, name="magma_get_sgeqp3_nb")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_sgeqp3_nb
        end function

        function magma_get_dgeqp3_nb(m, n) &
                bind(C, name="magma_get_dgeqp3_nb")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_dgeqp3_nb
        end function

        function magma_get_cgeqp3_nb(m, n) &
                bind(C, name="magma_get_cgeqp3_nb")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_cgeqp3_nb
        end function

        function magma_get_zgeqp3_nb(m, n) &
                bind(C, name="magma_get_zgeqp3_nb")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_zgeqp3_nb
        end function

        function magma_get_sgelqf_nb(m, n) &
                bind(C, name="magma_get_sgelqf_nb")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_sgelqf_nb
        end function

        function magma_get_dgelqf_nb(m, n) &
                bind(C, name="magma_get_dgelqf_nb")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_dgelqf_nb
        end function

        function magma_get_cgelqf_nb(m, n) &
                bind(C, name="magma_get_cgelqf_nb")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_cgelqf_nb
        end function

        function magma_get_zgelqf_nb(m, n) &
                bind(C, name="magma_get_zgelqf_nb")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_zgelqf_nb
        end function

        function magma_get_sgeqlf_nb(m, n) &
                bind(C, name="magma_get_sgeqlf_nb")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_sgeqlf_nb
        end function

        function magma_get_dgeqlf_nb(m, n) &
                bind(C, name="magma_get_dgeqlf_nb")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_dgeqlf_nb
        end function

        function magma_get_cgeqlf_nb(m, n) &
                bind(C, name="magma_get_cgeqlf_nb")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_cgeqlf_nb
        end function

        function magma_get_zgeqlf_nb(m, n) &
                bind(C, name="magma_get_zgeqlf_nb")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_zgeqlf_nb
        end function

        function magma_get_sgebrd_nb(m, n) &
                bind(C, name="magma_get_sgebrd_nb")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_sgebrd_nb
        end function

        function magma_get_dgebrd_nb(m, n) &
                bind(C, name="magma_get_dgebrd_nb")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_dgebrd_nb
        end function

        function magma_get_cgebrd_nb(m, n) &
                bind(C, name="magma_get_cgebrd_nb")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_cgebrd_nb
        end function

        function magma_get_zgebrd_nb(m, n) &
                bind(C, name="magma_get_zgebrd_nb")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_zgebrd_nb
        end function

        function magma_get_sgesvd_nb(m, n) &
                bind(C, name="magma_get_sgesvd_nb")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_sgesvd_nb
        end function

        function magma_get_dgesvd_nb(m, n) &
                bind(C, name="magma_get_dgesvd_nb")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_dgesvd_nb
        end function

        function magma_get_cgesvd_nb(m, n) &
                bind(C, name="magma_get_cgesvd_nb")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_cgesvd_nb
        end function

        function magma_get_zgesvd_nb(m, n) &
                bind(C, name="magma_get_zgesvd_nb")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_zgesvd_nb
        end function

        function magma_get_sgehrd_nb(n) &
                bind(C, name="magma_get_sgehrd_nb")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_sgehrd_nb
        end function

        function magma_get_dgehrd_nb(n) &
                bind(C, name="magma_get_dgehrd_nb")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_dgehrd_nb
        end function

        function magma_get_cgehrd_nb(n) &
                bind(C, name="magma_get_cgehrd_nb")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_cgehrd_nb
        end function

        function magma_get_zgehrd_nb(n) &
                bind(C, name="magma_get_zgehrd_nb")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_zgehrd_nb
        end function

        function magma_get_ssytrf_nb(n) &
                bind(C, name="magma_get_ssytrf_nb")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_ssytrf_nb
        end function

        function magma_get_dsytrf_nb(n) &
                bind(C, name="magma_get_dsytrf_nb")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_dsytrf_nb
        end function

        function magma_get_chetrf_nb(n) &
                bind(C, name="magma_get_chetrf_nb")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_chetrf_nb
        end function

        function magma_get_zhetrf_nb(n) &
                bind(C, name="magma_get_zhetrf_nb")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind) :: magma_get_zhetrf_nb
        end function

        subroutine magmablas_sgemm(transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue) &
                bind(C, name="magmablas_sgemm")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_float), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            real(c_float), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_dgemm(transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue) &
                bind(C, name="magmablas_dgemm")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_double), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            real(c_double), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_cgemm(transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue) &
                bind(C, name="magmablas_cgemm")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            complex(c_float_complex), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_zgemm(transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue) &
                bind(C, name="magmablas_zgemm")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            complex(c_double_complex), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_ssyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, queue) &
                bind(C, name="magmablas_ssyrk")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_float), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_float), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_dsyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, queue) &
                bind(C, name="magmablas_dsyrk")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_double), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_double), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_cherk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, queue) &
                bind(C, name="magmablas_cherk")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_float), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_float), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_zherk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, queue) &
                bind(C, name="magmablas_zherk")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_double), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_double), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_csyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, queue) &
                bind(C, name="magmablas_csyrk")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            complex(c_float_complex), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_zsyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, queue) &
                bind(C, name="magmablas_zsyrk")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            complex(c_double_complex), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_ssyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue) &
                bind(C, name="magmablas_ssyr2k")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_float), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            real(c_float), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_dsyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue) &
                bind(C, name="magmablas_dsyr2k")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_double), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            real(c_double), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_cher2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue) &
                bind(C, name="magmablas_cher2k")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            real(c_float), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_zher2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue) &
                bind(C, name="magmablas_zher2k")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            real(c_double), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_csyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue) &
                bind(C, name="magmablas_csyr2k")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            complex(c_float_complex), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_zsyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue) &
                bind(C, name="magmablas_zsyr2k")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            complex(c_double_complex), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_strsm(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue) &
                bind(C, name="magmablas_strsm")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_float), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_dtrsm(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue) &
                bind(C, name="magmablas_dtrsm")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_double), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_ctrsm(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue) &
                bind(C, name="magmablas_ctrsm")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_ztrsm(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue) &
                bind(C, name="magmablas_ztrsm")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_strmm(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue) &
                bind(C, name="magmablas_strmm")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_float), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_dtrmm(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue) &
                bind(C, name="magmablas_dtrmm")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_double), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_ctrmm(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue) &
                bind(C, name="magmablas_ctrmm")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_ztrmm(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue) &
                bind(C, name="magmablas_ztrmm")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_slacpy(uplo, m, n, dA, ldda, dB, lddb, queue) &
                bind(C, name="magmablas_slacpy")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_dlacpy(uplo, m, n, dA, ldda, dB, lddb, queue) &
                bind(C, name="magmablas_dlacpy")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_clacpy(uplo, m, n, dA, ldda, dB, lddb, queue) &
                bind(C, name="magmablas_clacpy")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_zlacpy(uplo, m, n, dA, ldda, dB, lddb, queue) &
                bind(C, name="magmablas_zlacpy")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_slaset(uplo, m, n, offdiag, diag, dA, ldda, queue) &
                bind(C, name="magmablas_slaset")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_float), value :: offdiag
            real(c_float), value :: diag
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_dlaset(uplo, m, n, offdiag, diag, dA, ldda, queue) &
                bind(C, name="magmablas_dlaset")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_double), value :: offdiag
            real(c_double), value :: diag
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_claset(uplo, m, n, offdiag, diag, dA, ldda, queue) &
                bind(C, name="magmablas_claset")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_float_complex), value :: offdiag
            complex(c_float_complex), value :: diag
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_zlaset(uplo, m, n, offdiag, diag, dA, ldda, queue) &
                bind(C, name="magmablas_zlaset")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_double_complex), value :: offdiag
            complex(c_double_complex), value :: diag
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_slascl(type, kl, ku, cfrom, cto, m, n, dA, ldda, queue, info) &
                bind(C, name="magmablas_slascl")
            import
            integer(c_int), value :: type
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            real(c_float), value :: cfrom
            real(c_float), value :: cto
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magmablas_dlascl(type, kl, ku, cfrom, cto, m, n, dA, ldda, queue, info) &
                bind(C, name="magmablas_dlascl")
            import
            integer(c_int), value :: type
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            real(c_double), value :: cfrom
            real(c_double), value :: cto
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magmablas_clascl(type, kl, ku, cfrom, cto, m, n, dA, ldda, queue, info) &
                bind(C, name="magmablas_clascl")
            import
            integer(c_int), value :: type
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            real(c_float), value :: cfrom
            real(c_float), value :: cto
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magmablas_zlascl(type, kl, ku, cfrom, cto, m, n, dA, ldda, queue, info) &
                bind(C, name="magmablas_zlascl")
            import
            integer(c_int), value :: type
            integer(magma_int_kind), value :: kl
            integer(magma_int_kind), value :: ku
            real(c_double), value :: cfrom
            real(c_double), value :: cto
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magmablas_sgeadd(m, n, alpha, dA, ldda, dB, lddb, queue) &
                bind(C, name="magmablas_sgeadd")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_float), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_dgeadd(m, n, alpha, dA, ldda, dB, lddb, queue) &
                bind(C, name="magmablas_dgeadd")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_double), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_cgeadd(m, n, alpha, dA, ldda, dB, lddb, queue) &
                bind(C, name="magmablas_cgeadd")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_zgeadd(m, n, alpha, dA, ldda, dB, lddb, queue) &
                bind(C, name="magmablas_zgeadd")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_sgeadd2(m, n, alpha, dA, ldda, beta, dB, lddb, queue) &
                bind(C, name="magmablas_sgeadd2")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_float), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_float), value :: beta
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_dgeadd2(m, n, alpha, dA, ldda, beta, dB, lddb, queue) &
                bind(C, name="magmablas_dgeadd2")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_double), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_double), value :: beta
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_cgeadd2(m, n, alpha, dA, ldda, beta, dB, lddb, queue) &
                bind(C, name="magmablas_cgeadd2")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            complex(c_float_complex), value :: beta
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_zgeadd2(m, n, alpha, dA, ldda, beta, dB, lddb, queue) &
                bind(C, name="magmablas_zgeadd2")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            complex(c_double_complex), value :: beta
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_stranspose(m, n, dA, ldda, dAT, lddat, queue) &
                bind(C, name="magmablas_stranspose")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dAT
            integer(magma_int_kind), value :: lddat
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_dtranspose(m, n, dA, ldda, dAT, lddat, queue) &
                bind(C, name="magmablas_dtranspose")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dAT
            integer(magma_int_kind), value :: lddat
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_ctranspose(m, n, dA, ldda, dAT, lddat, queue) &
                bind(C, name="magmablas_ctranspose")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dAT
            integer(magma_int_kind), value :: lddat
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_ztranspose(m, n, dA, ldda, dAT, lddat, queue) &
                bind(C, name="magmablas_ztranspose")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dAT
            integer(magma_int_kind), value :: lddat
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_ctranspose_conj(m, n, dA, ldda, dAT, lddat, queue) &
                bind(C, name="magmablas_ctranspose_conj")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dAT
            integer(magma_int_kind), value :: lddat
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_ztranspose_conj(m, n, dA, ldda, dAT, lddat, queue) &
                bind(C, name="magmablas_ztranspose_conj")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dAT
            integer(magma_int_kind), value :: lddat
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_stranspose_inplace(n, dA, ldda, queue) &
                bind(C, name="magmablas_stranspose_inplace")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_dtranspose_inplace(n, dA, ldda, queue) &
                bind(C, name="magmablas_dtranspose_inplace")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_ctranspose_inplace(n, dA, ldda, queue) &
                bind(C, name="magmablas_ctranspose_inplace")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_ztranspose_inplace(n, dA, ldda, queue) &
                bind(C, name="magmablas_ztranspose_inplace")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_ctranspose_conj_inplace(n, dA, ldda, queue) &
                bind(C, name="magmablas_ctranspose_conj_inplace")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_ztranspose_conj_inplace(n, dA, ldda, queue) &
                bind(C, name="magmablas_ztranspose_conj_inplace")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_ssymmetrize(uplo, m, dA, ldda, queue) &
                bind(C, name="magmablas_ssymmetrize")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: m
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_dsymmetrize(uplo, m, dA, ldda, queue) &
                bind(C, name="magmablas_dsymmetrize")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: m
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_csymmetrize(uplo, m, dA, ldda, queue) &
                bind(C, name="magmablas_csymmetrize")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: m
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_zsymmetrize(uplo, m, dA, ldda, queue) &
                bind(C, name="magmablas_zsymmetrize")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: m
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_slaswp(n, dAT, ldda, k1, k2, ipiv, inci, queue) &
                bind(C, name="magmablas_slaswp")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dAT
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), value :: k1
            integer(magma_int_kind), value :: k2
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), value :: inci
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_dlaswp(n, dAT, ldda, k1, k2, ipiv, inci, queue) &
                bind(C, name="magmablas_dlaswp")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dAT
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), value :: k1
            integer(magma_int_kind), value :: k2
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), value :: inci
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_claswp(n, dAT, ldda, k1, k2, ipiv, inci, queue) &
                bind(C, name="magmablas_claswp")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dAT
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), value :: k1
            integer(magma_int_kind), value :: k2
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), value :: inci
            type(c_ptr), value :: queue
        end subroutine

        subroutine magmablas_zlaswp(n, dAT, ldda, k1, k2, ipiv, inci, queue) &
                bind(C, name="magmablas_zlaswp")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dAT
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), value :: k1
            integer(magma_int_kind), value :: k2
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), value :: inci
            type(c_ptr), value :: queue
        end subroutine

        function magmablas_slange(norm, m, n, dA, ldda, dwork, lwork, queue) &
                bind(C, name="magmablas_slange")
            import
            integer(c_int), value :: norm
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dwork
            integer(magma_int_kind), value :: lwork
            type(c_ptr), value :: queue
            real(c_float) :: magmablas_slange
        end function

        function magmablas_dlange(norm, m, n, dA, ldda, dwork, lwork, queue) &
                bind(C, name="magmablas_dlange")
            import
            integer(c_int), value :: norm
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dwork
            integer(magma_int_kind), value :: lwork
            type(c_ptr), value :: queue
            real(c_double) :: magmablas_dlange
        end function

        function magmablas_clange(norm, m, n, dA, ldda, dwork, lwork, queue) &
                bind(C, name="magmablas_clange")
            import
            integer(c_int), value :: norm
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dwork
            integer(magma_int_kind), value :: lwork
            type(c_ptr), value :: queue
            real(c_float) :: magmablas_clange
        end function

        function magmablas_zlange(norm, m, n, dA, ldda, dwork, lwork, queue) &
                bind(C, name="magmablas_zlange")
            import
            integer(c_int), value :: norm
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dwork
            integer(magma_int_kind), value :: lwork
            type(c_ptr), value :: queue
            real(c_double) :: magmablas_zlange
        end function

        function magmablas_slansy(norm, uplo, n, dA, ldda, dwork, lwork, queue) &
                bind(C, name="magmablas_slansy")
            import
            integer(c_int), value :: norm
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dwork
            integer(magma_int_kind), value :: lwork
            type(c_ptr), value :: queue
            real(c_float) :: magmablas_slansy
        end function

        function magmablas_dlansy(norm, uplo, n, dA, ldda, dwork, lwork, queue) &
                bind(C, name="magmablas_dlansy")
            import
            integer(c_int), value :: norm
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dwork
            integer(magma_int_kind), value :: lwork
            type(c_ptr), value :: queue
            real(c_double) :: magmablas_dlansy
        end function

        function magmablas_clanhe(norm, uplo, n, dA, ldda, dwork, lwork, queue) &
                bind(C, name="magmablas_clanhe")
            import
            integer(c_int), value :: norm
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dwork
            integer(magma_int_kind), value :: lwork
            type(c_ptr), value :: queue
            real(c_float) :: magmablas_clanhe
        end function

        function magmablas_zlanhe(norm, uplo, n, dA, ldda, dwork, lwork, queue) &
                bind(C, name="magmablas_zlanhe")
            import
            integer(c_int), value :: norm
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dwork
            integer(magma_int_kind), value :: lwork
            type(c_ptr), value :: queue
            real(c_double) :: magmablas_zlanhe
        end function

        subroutine magmablas_slag2d(m, n, dA, ldda, dB, lddb, queue, info) &
                bind(C, name="magmablas_slag2d")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magmablas_dlag2s(m, n, dA, ldda, dB, lddb, queue, info) &
                bind(C, name="magmablas_dlag2s")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magmablas_clag2z(m, n, dA, ldda, dB, lddb, queue, info) &
                bind(C, name="magmablas_clag2z")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magmablas_zlag2c(m, n, dA, ldda, dB, lddb, queue, info) &
                bind(C, name="magmablas_zlag2c")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magmablas_slat2d(uplo, n, dA, ldda, dB, lddb, queue, info) &
                bind(C, name="magmablas_slat2d")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magmablas_dlat2s(uplo, n, dA, ldda, dB, lddb, queue, info) &
                bind(C, name="magmablas_dlat2s")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magmablas_clat2z(uplo, n, dA, ldda, dB, lddb, queue, info) &
                bind(C, name="magmablas_clat2z")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
            integer(magma_int_kind), target :: info
        end subroutine

        subroutine magmablas_zlat2c(uplo, n, dA, ldda, dB, lddb, queue, info) &
                bind(C, name="magmablas_zlat2c")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
            integer(magma_int_kind), target :: info
        end subroutine

        function magma_isamax(n, dx, incx, queue) &
                bind(C, name="magma_isamax")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_isamax
        end function

        function magma_idamax(n, dx, incx, queue) &
                bind(C, name="magma_idamax")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_idamax
        end function

        function magma_icamax(n, dx, incx, queue) &
                bind(C, name="magma_icamax")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_icamax
        end function

        function magma_izamax(n, dx, incx, queue) &
                bind(C, name="magma_izamax")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_izamax
        end function

        function magma_isamin(n, dx, incx, queue) &
                bind(C, name="magma_isamin")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_isamin
        end function

        function magma_idamin(n, dx, incx, queue) &
                bind(C, name="magma_idamin")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_idamin
        end function

        function magma_icamin(n, dx, incx, queue) &
                bind(C, name="magma_icamin")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_icamin
        end function

        function magma_izamin(n, dx, incx, queue) &
                bind(C, name="magma_izamin")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_izamin
        end function

        function magma_sasum(n, dx, incx, queue) &
                bind(C, name="magma_sasum")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: queue
            real(c_float) :: magma_sasum
        end function

        function magma_dasum(n, dx, incx, queue) &
                bind(C, name="magma_dasum")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: queue
            real(c_double) :: magma_dasum
        end function

        function magma_scasum(n, dx, incx, queue) &
                bind(C, name="magma_scasum")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: queue
            real(c_float) :: magma_scasum
        end function

        function magma_dzasum(n, dx, incx, queue) &
                bind(C, name="magma_dzasum")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: queue
            real(c_double) :: magma_dzasum
        end function

        function magma_snrm2(n, dx, incx, queue) &
                bind(C, name="magma_snrm2")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: queue
            real(c_float) :: magma_snrm2
        end function

        function magma_dnrm2(n, dx, incx, queue) &
                bind(C, name="magma_dnrm2")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: queue
            real(c_double) :: magma_dnrm2
        end function

        function magma_scnrm2(n, dx, incx, queue) &
                bind(C, name="magma_scnrm2")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: queue
            real(c_float) :: magma_scnrm2
        end function

        function magma_dznrm2(n, dx, incx, queue) &
                bind(C, name="magma_dznrm2")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: queue
            real(c_double) :: magma_dznrm2
        end function

        function magma_sdot(n, dx, incx, dy, incy, queue) &
                bind(C, name="magma_sdot")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
            real(c_float) :: magma_sdot
        end function

        function magma_ddot(n, dx, incx, dy, incy, queue) &
                bind(C, name="magma_ddot")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
            real(c_double) :: magma_ddot
        end function

        function magma_cdotc(n, dx, incx, dy, incy, queue) &
                bind(C, name="magma_cdotc")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
            complex(c_float_complex) :: magma_cdotc
        end function

        function magma_zdotc(n, dx, incx, dy, incy, queue) &
                bind(C, name="magma_zdotc")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
            complex(c_double_complex) :: magma_zdotc
        end function

        function magma_cdotu(n, dx, incx, dy, incy, queue) &
                bind(C, name="magma_cdotu")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
            complex(c_float_complex) :: magma_cdotu
        end function

        function magma_zdotu(n, dx, incx, dy, incy, queue) &
                bind(C, name="magma_zdotu")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
            complex(c_double_complex) :: magma_zdotu
        end function

        subroutine magma_saxpy(n, alpha, dx, incx, dy, incy, queue) &
                bind(C, name="magma_saxpy")
            import
            integer(magma_int_kind), value :: n
            real(c_float), value :: alpha
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_daxpy(n, alpha, dx, incx, dy, incy, queue) &
                bind(C, name="magma_daxpy")
            import
            integer(magma_int_kind), value :: n
            real(c_double), value :: alpha
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_caxpy(n, alpha, dx, incx, dy, incy, queue) &
                bind(C, name="magma_caxpy")
            import
            integer(magma_int_kind), value :: n
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zaxpy(n, alpha, dx, incx, dy, incy, queue) &
                bind(C, name="magma_zaxpy")
            import
            integer(magma_int_kind), value :: n
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_scopy(n, dx, incx, dy, incy, queue) &
                bind(C, name="magma_scopy")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dcopy(n, dx, incx, dy, incy, queue) &
                bind(C, name="magma_dcopy")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_ccopy(n, dx, incx, dy, incy, queue) &
                bind(C, name="magma_ccopy")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zcopy(n, dx, incx, dy, incy, queue) &
                bind(C, name="magma_zcopy")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_sswap(n, dx, incx, dy, incy, queue) &
                bind(C, name="magma_sswap")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dswap(n, dx, incx, dy, incy, queue) &
                bind(C, name="magma_dswap")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_cswap(n, dx, incx, dy, incy, queue) &
                bind(C, name="magma_cswap")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zswap(n, dx, incx, dy, incy, queue) &
                bind(C, name="magma_zswap")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_sscal(n, alpha, dx, incx, queue) &
                bind(C, name="magma_sscal")
            import
            integer(magma_int_kind), value :: n
            real(c_float), value :: alpha
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dscal(n, alpha, dx, incx, queue) &
                bind(C, name="magma_dscal")
            import
            integer(magma_int_kind), value :: n
            real(c_double), value :: alpha
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_cscal(n, alpha, dx, incx, queue) &
                bind(C, name="magma_cscal")
            import
            integer(magma_int_kind), value :: n
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zscal(n, alpha, dx, incx, queue) &
                bind(C, name="magma_zscal")
            import
            integer(magma_int_kind), value :: n
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_csscal(n, alpha, dx, incx, queue) &
                bind(C, name="magma_csscal")
            import
            integer(magma_int_kind), value :: n
            real(c_float), value :: alpha
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zdscal(n, alpha, dx, incx, queue) &
                bind(C, name="magma_zdscal")
            import
            integer(magma_int_kind), value :: n
            real(c_double), value :: alpha
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_srot(n, dx, incx, dy, incy, dc, ds, queue) &
                bind(C, name="magma_srot")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            real(c_float), value :: dc
            real(c_float), value :: ds
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_drot(n, dx, incx, dy, incy, dc, ds, queue) &
                bind(C, name="magma_drot")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            real(c_double), value :: dc
            real(c_double), value :: ds
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_crot(n, dx, incx, dy, incy, dc, ds, queue) &
                bind(C, name="magma_crot")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            real(c_float), value :: dc
            complex(c_float_complex), value :: ds
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zrot(n, dx, incx, dy, incy, dc, ds, queue) &
                bind(C, name="magma_zrot")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            real(c_double), value :: dc
            complex(c_double_complex), value :: ds
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_csrot(n, dx, incx, dy, incy, dc, ds, queue) &
                bind(C, name="magma_csrot")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            real(c_float), value :: dc
            real(c_float), value :: ds
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zdrot(n, dx, incx, dy, incy, dc, ds, queue) &
                bind(C, name="magma_zdrot")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            real(c_double), value :: dc
            real(c_double), value :: ds
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_srotg(da, db, dc, ds, queue) &
                bind(C, name="magma_srotg")
            import
            type(c_ptr), value :: da
            type(c_ptr), value :: db
            type(c_ptr), value :: dc
            type(c_ptr), value :: ds
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_drotg(da, db, dc, ds, queue) &
                bind(C, name="magma_drotg")
            import
            type(c_ptr), value :: da
            type(c_ptr), value :: db
            type(c_ptr), value :: dc
            type(c_ptr), value :: ds
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_crotg(da, db, dc, ds, queue) &
                bind(C, name="magma_crotg")
            import
            type(c_ptr), value :: da
            type(c_ptr), value :: db
            type(c_ptr), value :: dc
            type(c_ptr), value :: ds
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zrotg(da, db, dc, ds, queue) &
                bind(C, name="magma_zrotg")
            import
            type(c_ptr), value :: da
            type(c_ptr), value :: db
            type(c_ptr), value :: dc
            type(c_ptr), value :: ds
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_srotm(n, dx, incx, dy, incy, param, queue) &
                bind(C, name="magma_srotm")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: param
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_drotm(n, dx, incx, dy, incy, param, queue) &
                bind(C, name="magma_drotm")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: param
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_srotmg(d1, d2, x1, y1, param, queue) &
                bind(C, name="magma_srotmg")
            import
            type(c_ptr), value :: d1
            type(c_ptr), value :: d2
            type(c_ptr), value :: x1
            type(c_ptr), value :: y1
            type(c_ptr), value :: param
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_drotmg(d1, d2, x1, y1, param, queue) &
                bind(C, name="magma_drotmg")
            import
            type(c_ptr), value :: d1
            type(c_ptr), value :: d2
            type(c_ptr), value :: x1
            type(c_ptr), value :: y1
            type(c_ptr), value :: param
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_sgemv(transA, m, n, alpha, dA, lda, dx, incx, beta, dy, incy, queue) &
                bind(C, name="magma_sgemv")
            import
            integer(c_int), value :: transA
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_float), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: lda
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            real(c_float), value :: beta
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dgemv(transA, m, n, alpha, dA, lda, dx, incx, beta, dy, incy, queue) &
                bind(C, name="magma_dgemv")
            import
            integer(c_int), value :: transA
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_double), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: lda
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            real(c_double), value :: beta
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_cgemv(transA, m, n, alpha, dA, lda, dx, incx, beta, dy, incy, queue) &
                bind(C, name="magma_cgemv")
            import
            integer(c_int), value :: transA
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: lda
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            complex(c_float_complex), value :: beta
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zgemv(transA, m, n, alpha, dA, lda, dx, incx, beta, dy, incy, queue) &
                bind(C, name="magma_zgemv")
            import
            integer(c_int), value :: transA
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: lda
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            complex(c_double_complex), value :: beta
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_sger(m, n, alpha, dx, incx, dy, incy, dA, ldda, queue) &
                bind(C, name="magma_sger")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_float), value :: alpha
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dger(m, n, alpha, dx, incx, dy, incy, dA, ldda, queue) &
                bind(C, name="magma_dger")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_double), value :: alpha
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_cgerc(m, n, alpha, dx, incx, dy, incy, dA, ldda, queue) &
                bind(C, name="magma_cgerc")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zgerc(m, n, alpha, dx, incx, dy, incy, dA, ldda, queue) &
                bind(C, name="magma_zgerc")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_cgeru(m, n, alpha, dx, incx, dy, incy, dA, ldda, queue) &
                bind(C, name="magma_cgeru")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zgeru(m, n, alpha, dx, incx, dy, incy, dA, ldda, queue) &
                bind(C, name="magma_zgeru")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_ssymv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue) &
                bind(C, name="magma_ssymv")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_float), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            real(c_float), value :: beta
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dsymv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue) &
                bind(C, name="magma_dsymv")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_double), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            real(c_double), value :: beta
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_chemv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue) &
                bind(C, name="magma_chemv")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            complex(c_float_complex), value :: beta
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zhemv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue) &
                bind(C, name="magma_zhemv")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            complex(c_double_complex), value :: beta
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_csymv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue) &
                bind(C, name="magma_csymv")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            complex(c_float_complex), value :: beta
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zsymv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue) &
                bind(C, name="magma_zsymv")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            complex(c_double_complex), value :: beta
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_ssyr(uplo, n, alpha, dx, incx, dA, ldda, queue) &
                bind(C, name="magma_ssyr")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_float), value :: alpha
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dsyr(uplo, n, alpha, dx, incx, dA, ldda, queue) &
                bind(C, name="magma_dsyr")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_double), value :: alpha
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_cher(uplo, n, alpha, dx, incx, dA, ldda, queue) &
                bind(C, name="magma_cher")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_float), value :: alpha
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zher(uplo, n, alpha, dx, incx, dA, ldda, queue) &
                bind(C, name="magma_zher")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_double), value :: alpha
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_csyr(uplo, n, alpha, dx, incx, dA, ldda, queue) &
                bind(C, name="magma_csyr")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zsyr(uplo, n, alpha, dx, incx, dA, ldda, queue) &
                bind(C, name="magma_zsyr")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_ssyr2(uplo, n, alpha, dx, incx, dy, incy, dA, ldda, queue) &
                bind(C, name="magma_ssyr2")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_float), value :: alpha
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dsyr2(uplo, n, alpha, dx, incx, dy, incy, dA, ldda, queue) &
                bind(C, name="magma_dsyr2")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            real(c_double), value :: alpha
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_cher2(uplo, n, alpha, dx, incx, dy, incy, dA, ldda, queue) &
                bind(C, name="magma_cher2")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zher2(uplo, n, alpha, dx, incx, dy, incy, dA, ldda, queue) &
                bind(C, name="magma_zher2")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_csyr2(uplo, n, alpha, dx, incx, dy, incy, dA, ldda, queue) &
                bind(C, name="magma_csyr2")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zsyr2(uplo, n, alpha, dx, incx, dy, incy, dA, ldda, queue) &
                bind(C, name="magma_zsyr2")
            import
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: n
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_strmv(uplo, trans, diag, n, dA, ldda, dx, incx, queue) &
                bind(C, name="magma_strmv")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dtrmv(uplo, trans, diag, n, dA, ldda, dx, incx, queue) &
                bind(C, name="magma_dtrmv")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_ctrmv(uplo, trans, diag, n, dA, ldda, dx, incx, queue) &
                bind(C, name="magma_ctrmv")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_ztrmv(uplo, trans, diag, n, dA, ldda, dx, incx, queue) &
                bind(C, name="magma_ztrmv")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_strsv(uplo, trans, diag, n, dA, ldda, dx, incx, queue) &
                bind(C, name="magma_strsv")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dtrsv(uplo, trans, diag, n, dA, ldda, dx, incx, queue) &
                bind(C, name="magma_dtrsv")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_ctrsv(uplo, trans, diag, n, dA, ldda, dx, incx, queue) &
                bind(C, name="magma_ctrsv")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_ztrsv(uplo, trans, diag, n, dA, ldda, dx, incx, queue) &
                bind(C, name="magma_ztrsv")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dx
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_ssymm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue) &
                bind(C, name="magma_ssymm")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_float), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            real(c_float), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dsymm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue) &
                bind(C, name="magma_dsymm")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_double), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            real(c_double), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_chemm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue) &
                bind(C, name="magma_chemm")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            complex(c_float_complex), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zhemm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue) &
                bind(C, name="magma_zhemm")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            complex(c_double_complex), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_csymm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue) &
                bind(C, name="magma_csymm")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            complex(c_float_complex), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zsymm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue) &
                bind(C, name="magma_zsymm")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            complex(c_double_complex), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_sgemm(transA, transB, m, n, k, alpha, dA, lda, dB, ldb, beta, dC, ldc, queue) &
                bind(C, name="magma_sgemm")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_float), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: lda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: ldb
            real(c_float), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: ldc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dgemm(transA, transB, m, n, k, alpha, dA, lda, dB, ldb, beta, dC, ldc, queue) &
                bind(C, name="magma_dgemm")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_double), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: lda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: ldb
            real(c_double), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: ldc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_cgemm(transA, transB, m, n, k, alpha, dA, lda, dB, ldb, beta, dC, ldc, queue) &
                bind(C, name="magma_cgemm")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: lda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: ldb
            complex(c_float_complex), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: ldc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zgemm(transA, transB, m, n, k, alpha, dA, lda, dB, ldb, beta, dC, ldc, queue) &
                bind(C, name="magma_zgemm")
            import
            integer(c_int), value :: transA
            integer(c_int), value :: transB
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: lda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: ldb
            complex(c_double_complex), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: ldc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_ssyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, queue) &
                bind(C, name="magma_ssyrk")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_float), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_float), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dsyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, queue) &
                bind(C, name="magma_dsyrk")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_double), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_double), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_cherk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, queue) &
                bind(C, name="magma_cherk")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_float), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_float), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zherk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, queue) &
                bind(C, name="magma_zherk")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_double), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            real(c_double), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_csyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, queue) &
                bind(C, name="magma_csyrk")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            complex(c_float_complex), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zsyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, queue) &
                bind(C, name="magma_zsyrk")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            complex(c_double_complex), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_ssyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue) &
                bind(C, name="magma_ssyr2k")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_float), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            real(c_float), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dsyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue) &
                bind(C, name="magma_dsyr2k")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            real(c_double), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            real(c_double), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_cher2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue) &
                bind(C, name="magma_cher2k")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            real(c_float), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zher2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue) &
                bind(C, name="magma_zher2k")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            real(c_double), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_csyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue) &
                bind(C, name="magma_csyr2k")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            complex(c_float_complex), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zsyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue) &
                bind(C, name="magma_zsyr2k")
            import
            integer(c_int), value :: uplo
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: k
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            complex(c_double_complex), value :: beta
            type(c_ptr), value :: dC
            integer(magma_int_kind), value :: lddc
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_strsm(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue) &
                bind(C, name="magma_strsm")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_float), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dtrsm(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue) &
                bind(C, name="magma_dtrsm")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_double), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_ctrsm(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue) &
                bind(C, name="magma_ctrsm")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_ztrsm(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue) &
                bind(C, name="magma_ztrsm")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_strmm(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue) &
                bind(C, name="magma_strmm")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_float), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dtrmm(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue) &
                bind(C, name="magma_dtrmm")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_double), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_ctrmm(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue) &
                bind(C, name="magma_ctrmm")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_float_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_ztrmm(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue) &
                bind(C, name="magma_ztrmm")
            import
            integer(c_int), value :: side
            integer(c_int), value :: uplo
            integer(c_int), value :: transA
            integer(c_int), value :: diag
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_double_complex), value :: alpha
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_init() &
                bind(C, name="magma_init")
            import
        end subroutine

        subroutine magma_finalize() &
                bind(C, name="magma_finalize")
            import
        end subroutine

        function gabbro_set(name, value) &
                bind(C, name="gabbro_set")
            import
            character(kind=c_char), target :: name(*)
            character(kind=c_char), target :: value(*)
            integer(magma_int_kind) :: gabbro_set
        end function

        function gabbro_backend() &
                bind(C, name="gabbro_backend")
            import
            type(c_ptr) :: gabbro_backend
        end function

        function gabbro_version() &
                bind(C, name="gabbro_version")
            import
            type(c_ptr) :: gabbro_version
        end function

        function gabbro_device_name() &
                bind(C, name="gabbro_device_name")
            import
            type(c_ptr) :: gabbro_device_name
        end function

        subroutine magma_version(major, minor, micro) &
                bind(C, name="magma_version")
            import
            integer(magma_int_kind), target :: major
            integer(magma_int_kind), target :: minor
            integer(magma_int_kind), target :: micro
        end subroutine

        subroutine magma_print_environment() &
                bind(C, name="magma_print_environment")
            import
        end subroutine

        function gabbro_bind_to_rank() &
                bind(C, name="gabbro_bind_to_rank")
            import
            integer(magma_int_kind) :: gabbro_bind_to_rank
        end function

        function magma_num_gpus() &
                bind(C, name="magma_num_gpus")
            import
            integer(magma_int_kind) :: magma_num_gpus
        end function

        subroutine magma_getdevices(devices, size, num_dev) &
                bind(C, name="magma_getdevices")
            import
            integer(magma_int_kind), target :: devices(*)
            integer(magma_int_kind), value :: size
            integer(magma_int_kind), target :: num_dev
        end subroutine

        subroutine magma_getdevice(dev) &
                bind(C, name="magma_getdevice")
            import
            integer(magma_int_kind), target :: dev
        end subroutine

        subroutine magma_setdevice(dev) &
                bind(C, name="magma_setdevice")
            import
            integer(magma_int_kind), value :: dev
        end subroutine

        function magma_getdevice_arch() &
                bind(C, name="magma_getdevice_arch")
            import
            integer(magma_int_kind) :: magma_getdevice_arch
        end function

        function magma_getdevice_multiprocessor_count() &
                bind(C, name="magma_getdevice_multiprocessor_count")
            import
            integer(magma_int_kind) :: magma_getdevice_multiprocessor_count
        end function

        function magma_getdevice_num_threads_block() &
                bind(C, name="magma_getdevice_num_threads_block")
            import
            integer(magma_int_kind) :: magma_getdevice_num_threads_block
        end function

        function magma_getdevice_num_threads_multiprocessor() &
                bind(C, name="magma_getdevice_num_threads_multiprocessor")
            import
            integer(magma_int_kind) :: magma_getdevice_num_threads_multiprocessor
        end function

        function magma_getdevice_shmem_block() &
                bind(C, name="magma_getdevice_shmem_block")
            import
            integer(c_size_t) :: magma_getdevice_shmem_block
        end function

        function magma_getdevice_shmem_block_optin() &
                bind(C, name="magma_getdevice_shmem_block_optin")
            import
            integer(c_size_t) :: magma_getdevice_shmem_block_optin
        end function

        function magma_getdevice_shmem_multiprocessor() &
                bind(C, name="magma_getdevice_shmem_multiprocessor")
            import
            integer(c_size_t) :: magma_getdevice_shmem_multiprocessor
        end function

        subroutine magma_get_device(dev) &
                bind(C, name="magma_get_device")
            import
            integer(magma_int_kind), target :: dev
        end subroutine

        subroutine magma_set_device(dev) &
                bind(C, name="magma_set_device")
            import
            integer(magma_int_kind), value :: dev
        end subroutine

        function magma_get_device_arch() &
                bind(C, name="magma_get_device_arch")
            import
            integer(magma_int_kind) :: magma_get_device_arch
        end function

        subroutine magma_queue_create(dev, queue_ptr) &
                bind(C, name="magma_queue_create")
            import
            integer(magma_int_kind), value :: dev
            type(c_ptr), target :: queue_ptr
        end subroutine

        subroutine magma_queue_create_from_cuda(device, cuda_stream, cublas, cusparse, queue) &
                bind(C, name="magma_queue_create_from_cuda")
            import
            integer(magma_int_kind), value :: device
            type(c_ptr), value :: cuda_stream
            type(c_ptr), value :: cublas
            type(c_ptr), value :: cusparse
            type(c_ptr), target :: queue
        end subroutine

        subroutine magma_queue_destroy(queue) &
                bind(C, name="magma_queue_destroy")
            import
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_queue_sync(queue) &
                bind(C, name="magma_queue_sync")
            import
            type(c_ptr), value :: queue
        end subroutine

        function magma_queue_get_device(queue) &
                bind(C, name="magma_queue_get_device")
            import
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_queue_get_device
        end function

        function magma_queue_get_cuda_stream(queue) &
                bind(C, name="magma_queue_get_cuda_stream")
            import
            type(c_ptr), value :: queue
            type(c_ptr) :: magma_queue_get_cuda_stream
        end function

        function magma_queue_get_cublas_handle(queue) &
                bind(C, name="magma_queue_get_cublas_handle")
            import
            type(c_ptr), value :: queue
            type(c_ptr) :: magma_queue_get_cublas_handle
        end function

        function magma_queue_get_cusparse_handle(queue) &
                bind(C, name="magma_queue_get_cusparse_handle")
            import
            type(c_ptr), value :: queue
            type(c_ptr) :: magma_queue_get_cusparse_handle
        end function

        subroutine magma_event_create(event) &
                bind(C, name="magma_event_create")
            import
            type(c_ptr), target :: event
        end subroutine

        subroutine magma_event_create_untimed(event) &
                bind(C, name="magma_event_create_untimed")
            import
            type(c_ptr), target :: event
        end subroutine

        subroutine magma_event_destroy(event) &
                bind(C, name="magma_event_destroy")
            import
            type(c_ptr), value :: event
        end subroutine

        subroutine magma_event_record(event, queue) &
                bind(C, name="magma_event_record")
            import
            type(c_ptr), value :: event
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_event_query(event) &
                bind(C, name="magma_event_query")
            import
            type(c_ptr), value :: event
        end subroutine

        subroutine magma_event_sync(event) &
                bind(C, name="magma_event_sync")
            import
            type(c_ptr), value :: event
        end subroutine

        subroutine magma_queue_wait_event(queue, event) &
                bind(C, name="magma_queue_wait_event")
            import
            type(c_ptr), value :: queue
            type(c_ptr), value :: event
        end subroutine

        function magma_wtime() &
                bind(C, name="magma_wtime")
            import
            real(c_double) :: magma_wtime
        end function

        function magma_sync_wtime(queue) &
                bind(C, name="magma_sync_wtime")
            import
            type(c_ptr), value :: queue
            real(c_double) :: magma_sync_wtime
        end function

        function gabbro_queue_status(queue) &
                bind(C, name="gabbro_queue_status")
            import
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: gabbro_queue_status
        end function

        function gabbro_last_error(message, size) &
                bind(C, name="gabbro_last_error")
            import
            character(kind=c_char), target :: message(*)
            integer(magma_int_kind), value :: size
            integer(magma_int_kind) :: gabbro_last_error
        end function

        function gabbro_error_count() &
                bind(C, name="gabbro_error_count")
            import
            integer(magma_int_kind) :: gabbro_error_count
        end function

        function magma_strerror(error) &
                bind(C, name="magma_strerror")
            import
            integer(magma_int_kind), value :: error
            type(c_ptr) :: magma_strerror
        end function

        subroutine magma_xerbla(name, minus_info) &
                bind(C, name="magma_xerbla")
            import
            character(kind=c_char), target :: name(*)
            integer(magma_int_kind), value :: minus_info
        end subroutine

        function magma_malloc(ptr, bytes) &
                bind(C, name="magma_malloc")
            import
            type(c_ptr), target :: ptr
            integer(c_size_t), value :: bytes
            integer(magma_int_kind) :: magma_malloc
        end function

        function magma_malloc_cpu(ptr, bytes) &
                bind(C, name="magma_malloc_cpu")
            import
            type(c_ptr), target :: ptr
            integer(c_size_t), value :: bytes
            integer(magma_int_kind) :: magma_malloc_cpu
        end function

        function magma_malloc_pinned(ptr, bytes) &
                bind(C, name="magma_malloc_pinned")
            import
            type(c_ptr), target :: ptr
            integer(c_size_t), value :: bytes
            integer(magma_int_kind) :: magma_malloc_pinned
        end function

        function magma_smalloc(ptr, n) &
                bind(C, name="magma_smalloc")
            import
            type(c_ptr), target :: ptr
            integer(c_size_t), value :: n
            integer(magma_int_kind) :: magma_smalloc
        end function

        function magma_dmalloc(ptr, n) &
                bind(C, name="magma_dmalloc")
            import
            type(c_ptr), target :: ptr
            integer(c_size_t), value :: n
            integer(magma_int_kind) :: magma_dmalloc
        end function

        function magma_cmalloc(ptr, n) &
                bind(C, name="magma_cmalloc")
            import
            type(c_ptr), target :: ptr
            integer(c_size_t), value :: n
            integer(magma_int_kind) :: magma_cmalloc
        end function

        function magma_zmalloc(ptr, n) &
                bind(C, name="magma_zmalloc")
            import
            type(c_ptr), target :: ptr
            integer(c_size_t), value :: n
            integer(magma_int_kind) :: magma_zmalloc
        end function

        function magma_imalloc(ptr, n) &
                bind(C, name="magma_imalloc")
            import
            type(c_ptr), target :: ptr
            integer(c_size_t), value :: n
            integer(magma_int_kind) :: magma_imalloc
        end function

        function magma_index_malloc(ptr, n) &
                bind(C, name="magma_index_malloc")
            import
            type(c_ptr), target :: ptr
            integer(c_size_t), value :: n
            integer(magma_int_kind) :: magma_index_malloc
        end function

        function magma_uindex_malloc(ptr, n) &
                bind(C, name="magma_uindex_malloc")
            import
            type(c_ptr), target :: ptr
            integer(c_size_t), value :: n
            integer(magma_int_kind) :: magma_uindex_malloc
        end function

        function magma_smalloc_cpu(ptr, n) &
                bind(C, name="magma_smalloc_cpu")
            import
            type(c_ptr), target :: ptr
            integer(c_size_t), value :: n
            integer(magma_int_kind) :: magma_smalloc_cpu
        end function

        function magma_dmalloc_cpu(ptr, n) &
                bind(C, name="magma_dmalloc_cpu")
            import
            type(c_ptr), target :: ptr
            integer(c_size_t), value :: n
            integer(magma_int_kind) :: magma_dmalloc_cpu
        end function

        function magma_cmalloc_cpu(ptr, n) &
                bind(C, name="magma_cmalloc_cpu")
            import
            type(c_ptr), target :: ptr
            integer(c_size_t), value :: n
            integer(magma_int_kind) :: magma_cmalloc_cpu
        end function

        function magma_zmalloc_cpu(ptr, n) &
                bind(C, name="magma_zmalloc_cpu")
            import
            type(c_ptr), target :: ptr
            integer(c_size_t), value :: n
            integer(magma_int_kind) :: magma_zmalloc_cpu
        end function

        function magma_imalloc_cpu(ptr, n) &
                bind(C, name="magma_imalloc_cpu")
            import
            type(c_ptr), target :: ptr
            integer(c_size_t), value :: n
            integer(magma_int_kind) :: magma_imalloc_cpu
        end function

        function magma_index_malloc_cpu(ptr, n) &
                bind(C, name="magma_index_malloc_cpu")
            import
            type(c_ptr), target :: ptr
            integer(c_size_t), value :: n
            integer(magma_int_kind) :: magma_index_malloc_cpu
        end function

        function magma_uindex_malloc_cpu(ptr, n) &
                bind(C, name="magma_uindex_malloc_cpu")
            import
            type(c_ptr), target :: ptr
            integer(c_size_t), value :: n
            integer(magma_int_kind) :: magma_uindex_malloc_cpu
        end function

        function magma_smalloc_pinned(ptr, n) &
                bind(C, name="magma_smalloc_pinned")
            import
            type(c_ptr), target :: ptr
            integer(c_size_t), value :: n
            integer(magma_int_kind) :: magma_smalloc_pinned
        end function

        function magma_dmalloc_pinned(ptr, n) &
                bind(C, name="magma_dmalloc_pinned")
            import
            type(c_ptr), target :: ptr
            integer(c_size_t), value :: n
            integer(magma_int_kind) :: magma_dmalloc_pinned
        end function

        function magma_cmalloc_pinned(ptr, n) &
                bind(C, name="magma_cmalloc_pinned")
            import
            type(c_ptr), target :: ptr
            integer(c_size_t), value :: n
            integer(magma_int_kind) :: magma_cmalloc_pinned
        end function

        function magma_zmalloc_pinned(ptr, n) &
                bind(C, name="magma_zmalloc_pinned")
            import
            type(c_ptr), target :: ptr
            integer(c_size_t), value :: n
            integer(magma_int_kind) :: magma_zmalloc_pinned
        end function

        function magma_imalloc_pinned(ptr, n) &
                bind(C, name="magma_imalloc_pinned")
            import
            type(c_ptr), target :: ptr
            integer(c_size_t), value :: n
            integer(magma_int_kind) :: magma_imalloc_pinned
        end function

        function magma_index_malloc_pinned(ptr, n) &
                bind(C, name="magma_index_malloc_pinned")
            import
            type(c_ptr), target :: ptr
            integer(c_size_t), value :: n
            integer(magma_int_kind) :: magma_index_malloc_pinned
        end function

        function magma_uindex_malloc_pinned(ptr, n) &
                bind(C, name="magma_uindex_malloc_pinned")
            import
            type(c_ptr), target :: ptr
            integer(c_size_t), value :: n
            integer(magma_int_kind) :: magma_uindex_malloc_pinned
        end function

        function magma_free(ptr) &
                bind(C, name="magma_free")
            import
            type(c_ptr), value :: ptr
            integer(magma_int_kind) :: magma_free
        end function

        function magma_free_cpu(ptr) &
                bind(C, name="magma_free_cpu")
            import
            type(c_ptr), value :: ptr
            integer(magma_int_kind) :: magma_free_cpu
        end function

        function magma_free_pinned(ptr) &
                bind(C, name="magma_free_pinned")
            import
            type(c_ptr), value :: ptr
            integer(magma_int_kind) :: magma_free_pinned
        end function

        function magma_memset(ptr, value, count) &
                bind(C, name="magma_memset")
            import
            type(c_ptr), value :: ptr
            integer(c_int), value :: value
            integer(c_size_t), value :: count
            integer(magma_int_kind) :: magma_memset
        end function

        function magma_memset_async(ptr, value, count, queue) &
                bind(C, name="magma_memset_async")
            import
            type(c_ptr), value :: ptr
            integer(c_int), value :: value
            integer(c_size_t), value :: count
            type(c_ptr), value :: queue
            integer(magma_int_kind) :: magma_memset_async
        end function

        function magma_mem_info(free_bytes, total_bytes) &
                bind(C, name="magma_mem_info")
            import
            integer(c_size_t), target :: free_bytes
            integer(c_size_t), target :: total_bytes
            integer(magma_int_kind) :: magma_mem_info
        end function

        function magma_mem_size(queue) &
                bind(C, name="magma_mem_size")
            import
            type(c_ptr), value :: queue
            integer(c_size_t) :: magma_mem_size
        end function

        function magma_is_devptr(ptr) &
                bind(C, name="magma_is_devptr")
            import
            type(c_ptr), value :: ptr
            integer(magma_int_kind) :: magma_is_devptr
        end function

        function magma_soffset_1d(ptr, inc, i) &
                bind(C, name="magma_soffset_1d")
            import
            type(c_ptr), value :: ptr
            integer(magma_int_kind), value :: inc
            integer(magma_int_kind), value :: i
            type(c_ptr) :: magma_soffset_1d
        end function

        function magma_doffset_1d(ptr, inc, i) &
                bind(C, name="magma_doffset_1d")
            import
            type(c_ptr), value :: ptr
            integer(magma_int_kind), value :: inc
            integer(magma_int_kind), value :: i
            type(c_ptr) :: magma_doffset_1d
        end function

        function magma_coffset_1d(ptr, inc, i) &
                bind(C, name="magma_coffset_1d")
            import
            type(c_ptr), value :: ptr
            integer(magma_int_kind), value :: inc
            integer(magma_int_kind), value :: i
            type(c_ptr) :: magma_coffset_1d
        end function

        function magma_zoffset_1d(ptr, inc, i) &
                bind(C, name="magma_zoffset_1d")
            import
            type(c_ptr), value :: ptr
            integer(magma_int_kind), value :: inc
            integer(magma_int_kind), value :: i
            type(c_ptr) :: magma_zoffset_1d
        end function

        function magma_ioffset_1d(ptr, inc, i) &
                bind(C, name="magma_ioffset_1d")
            import
            type(c_ptr), value :: ptr
            integer(magma_int_kind), value :: inc
            integer(magma_int_kind), value :: i
            type(c_ptr) :: magma_ioffset_1d
        end function

        function magma_soffset_2d(ptr, lda, i, j) &
                bind(C, name="magma_soffset_2d")
            import
            type(c_ptr), value :: ptr
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), value :: i
            integer(magma_int_kind), value :: j
            type(c_ptr) :: magma_soffset_2d
        end function

        function magma_doffset_2d(ptr, lda, i, j) &
                bind(C, name="magma_doffset_2d")
            import
            type(c_ptr), value :: ptr
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), value :: i
            integer(magma_int_kind), value :: j
            type(c_ptr) :: magma_doffset_2d
        end function

        function magma_coffset_2d(ptr, lda, i, j) &
                bind(C, name="magma_coffset_2d")
            import
            type(c_ptr), value :: ptr
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), value :: i
            integer(magma_int_kind), value :: j
            type(c_ptr) :: magma_coffset_2d
        end function

        function magma_zoffset_2d(ptr, lda, i, j) &
                bind(C, name="magma_zoffset_2d")
            import
            type(c_ptr), value :: ptr
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), value :: i
            integer(magma_int_kind), value :: j
            type(c_ptr) :: magma_zoffset_2d
        end function

        function magma_ioffset_2d(ptr, lda, i, j) &
                bind(C, name="magma_ioffset_2d")
            import
            type(c_ptr), value :: ptr
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), value :: i
            integer(magma_int_kind), value :: j
            type(c_ptr) :: magma_ioffset_2d
        end function

        subroutine magma_ssetvector(n, hx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_ssetvector")
            import
            integer(magma_int_kind), value :: n
            real(c_float), target :: hx_src(*)
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dsetvector(n, hx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_dsetvector")
            import
            integer(magma_int_kind), value :: n
            real(c_double), target :: hx_src(*)
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_csetvector(n, hx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_csetvector")
            import
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: hx_src(*)
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zsetvector(n, hx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_zsetvector")
            import
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: hx_src(*)
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_isetvector(n, hx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_isetvector")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), target :: hx_src(*)
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_psetvector(n, hx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_psetvector")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), target :: hx_src(*)
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_index_setvector(n, hx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_index_setvector")
            import
            integer(magma_int_kind), value :: n
            integer(c_int), target :: hx_src(*)
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_uindex_setvector(n, hx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_uindex_setvector")
            import
            integer(magma_int_kind), value :: n
            integer(c_int), target :: hx_src(*)
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_setvector(n, elemSize, hx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_setvector")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: elemSize
            type(c_ptr), value :: hx_src
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_ssetvector_async(n, hx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_ssetvector_async")
            import
            integer(magma_int_kind), value :: n
            real(c_float), target :: hx_src(*)
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dsetvector_async(n, hx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_dsetvector_async")
            import
            integer(magma_int_kind), value :: n
            real(c_double), target :: hx_src(*)
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_csetvector_async(n, hx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_csetvector_async")
            import
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: hx_src(*)
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zsetvector_async(n, hx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_zsetvector_async")
            import
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: hx_src(*)
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_isetvector_async(n, hx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_isetvector_async")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), target :: hx_src(*)
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_psetvector_async(n, hx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_psetvector_async")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), target :: hx_src(*)
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_index_setvector_async(n, hx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_index_setvector_async")
            import
            integer(magma_int_kind), value :: n
            integer(c_int), target :: hx_src(*)
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_uindex_setvector_async(n, hx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_uindex_setvector_async")
            import
            integer(magma_int_kind), value :: n
            integer(c_int), target :: hx_src(*)
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_setvector_async(n, elemSize, hx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_setvector_async")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: elemSize
            type(c_ptr), value :: hx_src
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_sgetvector(n, dx_src, incx, hy_dst, incy, queue) &
                bind(C, name="magma_sgetvector")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            real(c_float), target :: hy_dst(*)
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dgetvector(n, dx_src, incx, hy_dst, incy, queue) &
                bind(C, name="magma_dgetvector")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            real(c_double), target :: hy_dst(*)
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_cgetvector(n, dx_src, incx, hy_dst, incy, queue) &
                bind(C, name="magma_cgetvector")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            complex(c_float_complex), target :: hy_dst(*)
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zgetvector(n, dx_src, incx, hy_dst, incy, queue) &
                bind(C, name="magma_zgetvector")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            complex(c_double_complex), target :: hy_dst(*)
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_igetvector(n, dx_src, incx, hy_dst, incy, queue) &
                bind(C, name="magma_igetvector")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            integer(magma_int_kind), target :: hy_dst(*)
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_pgetvector(n, dx_src, incx, hy_dst, incy, queue) &
                bind(C, name="magma_pgetvector")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            type(c_ptr), target :: hy_dst(*)
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_index_getvector(n, dx_src, incx, hy_dst, incy, queue) &
                bind(C, name="magma_index_getvector")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            integer(c_int), target :: hy_dst(*)
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_uindex_getvector(n, dx_src, incx, hy_dst, incy, queue) &
                bind(C, name="magma_uindex_getvector")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            integer(c_int), target :: hy_dst(*)
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_getvector(n, elemSize, dx_src, incx, hy_dst, incy, queue) &
                bind(C, name="magma_getvector")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: elemSize
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: hy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_sgetvector_async(n, dx_src, incx, hy_dst, incy, queue) &
                bind(C, name="magma_sgetvector_async")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            real(c_float), target :: hy_dst(*)
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dgetvector_async(n, dx_src, incx, hy_dst, incy, queue) &
                bind(C, name="magma_dgetvector_async")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            real(c_double), target :: hy_dst(*)
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_cgetvector_async(n, dx_src, incx, hy_dst, incy, queue) &
                bind(C, name="magma_cgetvector_async")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            complex(c_float_complex), target :: hy_dst(*)
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zgetvector_async(n, dx_src, incx, hy_dst, incy, queue) &
                bind(C, name="magma_zgetvector_async")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            complex(c_double_complex), target :: hy_dst(*)
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_igetvector_async(n, dx_src, incx, hy_dst, incy, queue) &
                bind(C, name="magma_igetvector_async")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            integer(magma_int_kind), target :: hy_dst(*)
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_pgetvector_async(n, dx_src, incx, hy_dst, incy, queue) &
                bind(C, name="magma_pgetvector_async")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            type(c_ptr), target :: hy_dst(*)
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_index_getvector_async(n, dx_src, incx, hy_dst, incy, queue) &
                bind(C, name="magma_index_getvector_async")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            integer(c_int), target :: hy_dst(*)
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_uindex_getvector_async(n, dx_src, incx, hy_dst, incy, queue) &
                bind(C, name="magma_uindex_getvector_async")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            integer(c_int), target :: hy_dst(*)
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_getvector_async(n, elemSize, dx_src, incx, hy_dst, incy, queue) &
                bind(C, name="magma_getvector_async")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: elemSize
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: hy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_scopyvector(n, dx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_scopyvector")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dcopyvector(n, dx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_dcopyvector")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_ccopyvector(n, dx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_ccopyvector")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zcopyvector(n, dx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_zcopyvector")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_icopyvector(n, dx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_icopyvector")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_pcopyvector(n, dx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_pcopyvector")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_index_copyvector(n, dx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_index_copyvector")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_uindex_copyvector(n, dx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_uindex_copyvector")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_copyvector(n, elemSize, dx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_copyvector")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: elemSize
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_scopyvector_async(n, dx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_scopyvector_async")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dcopyvector_async(n, dx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_dcopyvector_async")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_ccopyvector_async(n, dx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_ccopyvector_async")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zcopyvector_async(n, dx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_zcopyvector_async")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_icopyvector_async(n, dx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_icopyvector_async")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_pcopyvector_async(n, dx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_pcopyvector_async")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_index_copyvector_async(n, dx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_index_copyvector_async")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_uindex_copyvector_async(n, dx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_uindex_copyvector_async")
            import
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_copyvector_async(n, elemSize, dx_src, incx, dy_dst, incy, queue) &
                bind(C, name="magma_copyvector_async")
            import
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: elemSize
            type(c_ptr), value :: dx_src
            integer(magma_int_kind), value :: incx
            type(c_ptr), value :: dy_dst
            integer(magma_int_kind), value :: incy
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_ssetmatrix(m, n, hA_src, lda, dB_dst, ldb, queue) &
                bind(C, name="magma_ssetmatrix")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_float), target :: hA_src(*)
            integer(magma_int_kind), value :: lda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: ldb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dsetmatrix(m, n, hA_src, lda, dB_dst, ldb, queue) &
                bind(C, name="magma_dsetmatrix")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_double), target :: hA_src(*)
            integer(magma_int_kind), value :: lda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: ldb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_csetmatrix(m, n, hA_src, lda, dB_dst, ldb, queue) &
                bind(C, name="magma_csetmatrix")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: hA_src(*)
            integer(magma_int_kind), value :: lda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: ldb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zsetmatrix(m, n, hA_src, lda, dB_dst, ldb, queue) &
                bind(C, name="magma_zsetmatrix")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: hA_src(*)
            integer(magma_int_kind), value :: lda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: ldb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_isetmatrix(m, n, hA_src, lda, dB_dst, ldb, queue) &
                bind(C, name="magma_isetmatrix")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), target :: hA_src(*)
            integer(magma_int_kind), value :: lda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: ldb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_psetmatrix(m, n, hA_src, lda, dB_dst, ldb, queue) &
                bind(C, name="magma_psetmatrix")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), target :: hA_src(*)
            integer(magma_int_kind), value :: lda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: ldb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_index_setmatrix(m, n, hA_src, lda, dB_dst, lddb, queue) &
                bind(C, name="magma_index_setmatrix")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(c_int), target :: hA_src(*)
            integer(magma_int_kind), value :: lda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_uindex_setmatrix(m, n, hA_src, lda, dB_dst, lddb, queue) &
                bind(C, name="magma_uindex_setmatrix")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(c_int), target :: hA_src(*)
            integer(magma_int_kind), value :: lda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_setmatrix(m, n, elemSize, hA_src, lda, dB_dst, ldb, queue) &
                bind(C, name="magma_setmatrix")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: elemSize
            type(c_ptr), value :: hA_src
            integer(magma_int_kind), value :: lda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: ldb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_ssetmatrix_async(m, n, hA_src, lda, dB_dst, lddb, queue) &
                bind(C, name="magma_ssetmatrix_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_float), target :: hA_src(*)
            integer(magma_int_kind), value :: lda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dsetmatrix_async(m, n, hA_src, lda, dB_dst, lddb, queue) &
                bind(C, name="magma_dsetmatrix_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_double), target :: hA_src(*)
            integer(magma_int_kind), value :: lda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_csetmatrix_async(m, n, hA_src, lda, dB_dst, lddb, queue) &
                bind(C, name="magma_csetmatrix_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: hA_src(*)
            integer(magma_int_kind), value :: lda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zsetmatrix_async(m, n, hA_src, lda, dB_dst, lddb, queue) &
                bind(C, name="magma_zsetmatrix_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: hA_src(*)
            integer(magma_int_kind), value :: lda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_isetmatrix_async(m, n, hA_src, lda, dB_dst, lddb, queue) &
                bind(C, name="magma_isetmatrix_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), target :: hA_src(*)
            integer(magma_int_kind), value :: lda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_psetmatrix_async(m, n, hA_src, lda, dB_dst, lddb, queue) &
                bind(C, name="magma_psetmatrix_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), target :: hA_src(*)
            integer(magma_int_kind), value :: lda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_index_setmatrix_async(m, n, hA_src, lda, dB_dst, lddb, queue) &
                bind(C, name="magma_index_setmatrix_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(c_int), target :: hA_src(*)
            integer(magma_int_kind), value :: lda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_uindex_setmatrix_async(m, n, hA_src, lda, dB_dst, lddb, queue) &
                bind(C, name="magma_uindex_setmatrix_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(c_int), target :: hA_src(*)
            integer(magma_int_kind), value :: lda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_setmatrix_async(m, n, elemSize, hA_src, lda, dB_dst, lddb, queue) &
                bind(C, name="magma_setmatrix_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: elemSize
            type(c_ptr), value :: hA_src
            integer(magma_int_kind), value :: lda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_sgetmatrix(m, n, dA_src, lda, hB_dst, ldb, queue) &
                bind(C, name="magma_sgetmatrix")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: lda
            real(c_float), target :: hB_dst(*)
            integer(magma_int_kind), value :: ldb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dgetmatrix(m, n, dA_src, lda, hB_dst, ldb, queue) &
                bind(C, name="magma_dgetmatrix")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: lda
            real(c_double), target :: hB_dst(*)
            integer(magma_int_kind), value :: ldb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_cgetmatrix(m, n, dA_src, lda, hB_dst, ldb, queue) &
                bind(C, name="magma_cgetmatrix")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: lda
            complex(c_float_complex), target :: hB_dst(*)
            integer(magma_int_kind), value :: ldb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zgetmatrix(m, n, dA_src, lda, hB_dst, ldb, queue) &
                bind(C, name="magma_zgetmatrix")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: lda
            complex(c_double_complex), target :: hB_dst(*)
            integer(magma_int_kind), value :: ldb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_igetmatrix(m, n, dA_src, lda, hB_dst, ldb, queue) &
                bind(C, name="magma_igetmatrix")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: lda
            integer(magma_int_kind), target :: hB_dst(*)
            integer(magma_int_kind), value :: ldb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_pgetmatrix(m, n, dA_src, lda, hB_dst, ldb, queue) &
                bind(C, name="magma_pgetmatrix")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: lda
            type(c_ptr), target :: hB_dst(*)
            integer(magma_int_kind), value :: ldb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_index_getmatrix(m, n, dA_src, ldda, hB_dst, ldb, queue) &
                bind(C, name="magma_index_getmatrix")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: ldda
            integer(c_int), target :: hB_dst(*)
            integer(magma_int_kind), value :: ldb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_uindex_getmatrix(m, n, dA_src, ldda, hB_dst, ldb, queue) &
                bind(C, name="magma_uindex_getmatrix")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: ldda
            integer(c_int), target :: hB_dst(*)
            integer(magma_int_kind), value :: ldb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_getmatrix(m, n, elemSize, dA_src, lda, hB_dst, ldb, queue) &
                bind(C, name="magma_getmatrix")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: elemSize
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: lda
            type(c_ptr), value :: hB_dst
            integer(magma_int_kind), value :: ldb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_sgetmatrix_async(m, n, dA_src, ldda, hB_dst, ldb, queue) &
                bind(C, name="magma_sgetmatrix_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: ldda
            real(c_float), target :: hB_dst(*)
            integer(magma_int_kind), value :: ldb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dgetmatrix_async(m, n, dA_src, ldda, hB_dst, ldb, queue) &
                bind(C, name="magma_dgetmatrix_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: ldda
            real(c_double), target :: hB_dst(*)
            integer(magma_int_kind), value :: ldb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_cgetmatrix_async(m, n, dA_src, ldda, hB_dst, ldb, queue) &
                bind(C, name="magma_cgetmatrix_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: ldda
            complex(c_float_complex), target :: hB_dst(*)
            integer(magma_int_kind), value :: ldb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zgetmatrix_async(m, n, dA_src, ldda, hB_dst, ldb, queue) &
                bind(C, name="magma_zgetmatrix_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: ldda
            complex(c_double_complex), target :: hB_dst(*)
            integer(magma_int_kind), value :: ldb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_igetmatrix_async(m, n, dA_src, ldda, hB_dst, ldb, queue) &
                bind(C, name="magma_igetmatrix_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: ldda
            integer(magma_int_kind), target :: hB_dst(*)
            integer(magma_int_kind), value :: ldb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_pgetmatrix_async(m, n, dA_src, ldda, hB_dst, ldb, queue) &
                bind(C, name="magma_pgetmatrix_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: ldda
            type(c_ptr), target :: hB_dst(*)
            integer(magma_int_kind), value :: ldb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_index_getmatrix_async(m, n, dA_src, ldda, hB_dst, ldb, queue) &
                bind(C, name="magma_index_getmatrix_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: ldda
            integer(c_int), target :: hB_dst(*)
            integer(magma_int_kind), value :: ldb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_uindex_getmatrix_async(m, n, dA_src, ldda, hB_dst, ldb, queue) &
                bind(C, name="magma_uindex_getmatrix_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: ldda
            integer(c_int), target :: hB_dst(*)
            integer(magma_int_kind), value :: ldb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_getmatrix_async(m, n, elemSize, dA_src, ldda, hB_dst, ldb, queue) &
                bind(C, name="magma_getmatrix_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: elemSize
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: hB_dst
            integer(magma_int_kind), value :: ldb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_scopymatrix(m, n, dA_src, ldda, dB_dst, lddb, queue) &
                bind(C, name="magma_scopymatrix")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dcopymatrix(m, n, dA_src, ldda, dB_dst, lddb, queue) &
                bind(C, name="magma_dcopymatrix")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_ccopymatrix(m, n, dA_src, ldda, dB_dst, lddb, queue) &
                bind(C, name="magma_ccopymatrix")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zcopymatrix(m, n, dA_src, ldda, dB_dst, lddb, queue) &
                bind(C, name="magma_zcopymatrix")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_icopymatrix(m, n, dA_src, ldda, dB_dst, lddb, queue) &
                bind(C, name="magma_icopymatrix")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_pcopymatrix(m, n, dA_src, ldda, dB_dst, lddb, queue) &
                bind(C, name="magma_pcopymatrix")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_index_copymatrix(m, n, dA_src, ldda, dB_dst, lddb, queue) &
                bind(C, name="magma_index_copymatrix")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_uindex_copymatrix(m, n, dA_src, ldda, dB_dst, lddb, queue) &
                bind(C, name="magma_uindex_copymatrix")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_copymatrix(m, n, elemSize, dA_src, ldda, dB_dst, lddb, queue) &
                bind(C, name="magma_copymatrix")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: elemSize
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_scopymatrix_async(m, n, dA_src, ldda, dB_dst, lddb, queue) &
                bind(C, name="magma_scopymatrix_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dcopymatrix_async(m, n, dA_src, ldda, dB_dst, lddb, queue) &
                bind(C, name="magma_dcopymatrix_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_ccopymatrix_async(m, n, dA_src, ldda, dB_dst, lddb, queue) &
                bind(C, name="magma_ccopymatrix_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zcopymatrix_async(m, n, dA_src, ldda, dB_dst, lddb, queue) &
                bind(C, name="magma_zcopymatrix_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_icopymatrix_async(m, n, dA_src, ldda, dB_dst, lddb, queue) &
                bind(C, name="magma_icopymatrix_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_pcopymatrix_async(m, n, dA_src, ldda, dB_dst, lddb, queue) &
                bind(C, name="magma_pcopymatrix_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_index_copymatrix_async(m, n, dA_src, ldda, dB_dst, lddb, queue) &
                bind(C, name="magma_index_copymatrix_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_uindex_copymatrix_async(m, n, dA_src, ldda, dB_dst, lddb, queue) &
                bind(C, name="magma_uindex_copymatrix_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_copymatrix_async(m, n, elemSize, dA_src, ldda, dB_dst, lddb, queue) &
                bind(C, name="magma_copymatrix_async")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), value :: elemSize
            type(c_ptr), value :: dA_src
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: dB_dst
            integer(magma_int_kind), value :: lddb
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_sprint(m, n, A, lda) &
                bind(C, name="magma_sprint")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_float), target :: A(*)
            integer(magma_int_kind), value :: lda
        end subroutine

        subroutine magma_dprint(m, n, A, lda) &
                bind(C, name="magma_dprint")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            real(c_double), target :: A(*)
            integer(magma_int_kind), value :: lda
        end subroutine

        subroutine magma_cprint(m, n, A, lda) &
                bind(C, name="magma_cprint")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_float_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
        end subroutine

        subroutine magma_zprint(m, n, A, lda) &
                bind(C, name="magma_zprint")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            complex(c_double_complex), target :: A(*)
            integer(magma_int_kind), value :: lda
        end subroutine

        subroutine magma_sprint_gpu(m, n, dA, ldda, queue) &
                bind(C, name="magma_sprint_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_dprint_gpu(m, n, dA, ldda, queue) &
                bind(C, name="magma_dprint_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_cprint_gpu(m, n, dA, ldda, queue) &
                bind(C, name="magma_cprint_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_zprint_gpu(m, n, dA, ldda, queue) &
                bind(C, name="magma_zprint_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        subroutine magma_iprint(m, n, A, lda) &
                bind(C, name="magma_iprint")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), target :: A(*)
            integer(magma_int_kind), value :: lda
        end subroutine

        subroutine magma_iprint_gpu(m, n, dA, ldda, queue) &
                bind(C, name="magma_iprint_gpu")
            import
            integer(magma_int_kind), value :: m
            integer(magma_int_kind), value :: n
            type(c_ptr), value :: dA
            integer(magma_int_kind), value :: ldda
            type(c_ptr), value :: queue
        end subroutine

        function magma_smake_lwork(lwork) &
                bind(C, name="magma_smake_lwork")
            import
            integer(magma_int_kind), value :: lwork
            real(c_float) :: magma_smake_lwork
        end function

        function magma_dmake_lwork(lwork) &
                bind(C, name="magma_dmake_lwork")
            import
            integer(magma_int_kind), value :: lwork
            real(c_double) :: magma_dmake_lwork
        end function

        function magma_cmake_lwork(lwork) &
                bind(C, name="magma_cmake_lwork")
            import
            integer(magma_int_kind), value :: lwork
            complex(c_float_complex) :: magma_cmake_lwork
        end function

        function magma_zmake_lwork(lwork) &
                bind(C, name="magma_zmake_lwork")
            import
            integer(magma_int_kind), value :: lwork
            complex(c_double_complex) :: magma_zmake_lwork
        end function

        function magma_ssqrt(x) &
                bind(C, name="magma_ssqrt")
            import
            real(c_float), value :: x
            real(c_float) :: magma_ssqrt
        end function

        function magma_dsqrt(x) &
                bind(C, name="magma_dsqrt")
            import
            real(c_double), value :: x
            real(c_double) :: magma_dsqrt
        end function

        function magma_csqrt(x) &
                bind(C, name="magma_csqrt")
            import
            complex(c_float_complex), value :: x
            complex(c_float_complex) :: magma_csqrt
        end function

        function magma_zsqrt(x) &
                bind(C, name="magma_zsqrt")
            import
            complex(c_double_complex), value :: x
            complex(c_double_complex) :: magma_zsqrt
        end function

        function magma_cabsf(x) &
                bind(C, name="magma_cabsf")
            import
            complex(c_float_complex), value :: x
            real(c_float) :: magma_cabsf
        end function

        function magma_cabs(x) &
                bind(C, name="magma_cabs")
            import
            complex(c_double_complex), value :: x
            real(c_double) :: magma_cabs
        end function

        function magma_get_parallel_numthreads() &
                bind(C, name="magma_get_parallel_numthreads")
            import
            integer(magma_int_kind) :: magma_get_parallel_numthreads
        end function

        function magma_get_smlsize_divideconquer() &
                bind(C, name="magma_get_smlsize_divideconquer")
            import
            integer(magma_int_kind) :: magma_get_smlsize_divideconquer
        end function

        subroutine magma_swp2pswp(trans, n, ipiv, newipiv) &
                bind(C, name="magma_swp2pswp")
            import
            integer(c_int), value :: trans
            integer(magma_int_kind), value :: n
            integer(magma_int_kind), target :: ipiv(*)
            integer(magma_int_kind), target :: newipiv(*)
        end subroutine

        subroutine magma_indices_1D_bcyclic(nb, ngpu, dev, j0, j1, dj0, dj1) &
                bind(C, name="magma_indices_1D_bcyclic")
            import
            integer(magma_int_kind), value :: nb
            integer(magma_int_kind), value :: ngpu
            integer(magma_int_kind), value :: dev
            integer(magma_int_kind), value :: j0
            integer(magma_int_kind), value :: j1
            integer(magma_int_kind), target :: dj0
            integer(magma_int_kind), target :: dj1
        end subroutine
    end interface
end module magma2
