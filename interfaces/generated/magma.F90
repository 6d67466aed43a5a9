! This file is generated from interfaces/spec by `make generate`. Do not edit it.
module magma
    use iso_c_binding
    implicit none

#ifdef MAGMA_ILP64
    integer, parameter :: magma_int_kind = c_long_long
#else
    integer, parameter :: magma_int_kind = c_int
#endif
    integer, parameter :: sizeof_real = 4, sizeof_double = 8, sizeof_complex = 8
    integer, parameter :: sizeof_complex_16 = 16, sizeof_integer = int(c_sizeof(0_magma_int_kind))
    character, parameter :: MagmaFalse = 'n'
    character, parameter :: MagmaTrue = 'y'
    character, parameter :: MagmaRowMajor = 'r'
    character, parameter :: MagmaColMajor = 'c'
    character, parameter :: MagmaNoTrans = 'n'
    character, parameter :: MagmaTrans = 't'
    character, parameter :: MagmaConjTrans = 'c'
    character, parameter :: Magma_ConjTrans = 'c'
    character, parameter :: MagmaUpper = 'u'
    character, parameter :: MagmaLower = 'l'
    character, parameter :: MagmaGeneral = 'g'
    character, parameter :: MagmaFull = 'f'
    character, parameter :: MagmaNonUnit = 'n'
    character, parameter :: MagmaUnit = 'u'
    character, parameter :: MagmaLeft = 'l'
    character, parameter :: MagmaRight = 'r'
    character, parameter :: MagmaBothSides = 'b'
    character, parameter :: MagmaOneNorm = '1'
    character, parameter :: MagmaTwoNorm = '2'
    character, parameter :: MagmaFrobeniusNorm = 'f'
    character, parameter :: MagmaInfNorm = 'i'
    character, parameter :: MagmaMaxNorm = 'm'
    character, parameter :: MagmaDistUniform = 'u'
    character, parameter :: MagmaDistSymmetric = 's'
    character, parameter :: MagmaDistNormal = 'n'
    character, parameter :: MagmaHermGeev = 'h'
    character, parameter :: MagmaHermPoev = 'p'
    character, parameter :: MagmaNonsymPosv = 'n'
    character, parameter :: MagmaSymPosv = 's'
    character, parameter :: MagmaNoPacking = 'n'
    character, parameter :: MagmaPackSubdiag = 'u'
    character, parameter :: MagmaPackSupdiag = 'l'
    character, parameter :: MagmaPackColumn = 'c'
    character, parameter :: MagmaPackRow = 'r'
    character, parameter :: MagmaPackLowerBand = 'b'
    character, parameter :: MagmaPackUpeprBand = 'q'
    character, parameter :: MagmaPackAll = 'z'
    character, parameter :: MagmaNoVec = 'n'
    character, parameter :: MagmaVec = 'v'
    character, parameter :: MagmaIVec = 'i'
    character, parameter :: MagmaAllVec = 'a'
    character, parameter :: MagmaSomeVec = 's'
    character, parameter :: MagmaOverwriteVec = 'o'
    character, parameter :: MagmaBacktransVec = 'b'
    character, parameter :: MagmaRangeAll = 'a'
    character, parameter :: MagmaRangeV = 'v'
    character, parameter :: MagmaRangeI = 'i'
    character, parameter :: MagmaQ = 'q'
    character, parameter :: MagmaP = 'p'
    character, parameter :: MagmaForward = 'f'
    character, parameter :: MagmaBackward = 'b'
    character, parameter :: MagmaColumnwise = 'c'
    character, parameter :: MagmaRowwise = 'r'
    character, parameter :: MagmaHybrid = 'h'
    character, parameter :: MagmaNative = 'n'

    interface
        subroutine magmaf_spotrf(uplo, n, A, lda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dpotrf(uplo, n, A, lda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cpotrf(uplo, n, A, lda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zpotrf(uplo, n, A, lda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_spotrf_gpu(uplo, n, dA, ldda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dpotrf_gpu(uplo, n, dA, ldda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cpotrf_gpu(uplo, n, dA, ldda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zpotrf_gpu(uplo, n, dA, ldda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_spotrs_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dpotrs_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cpotrs_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zpotrs_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sposv(uplo, n, nrhs, A, lda, B, ldb, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: B(*)
            integer(magma_int_kind) :: ldb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dposv(uplo, n, nrhs, A, lda, B, ldb, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: B(*)
            integer(magma_int_kind) :: ldb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cposv(uplo, n, nrhs, A, lda, B, ldb, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zposv(uplo, n, nrhs, A, lda, B, ldb, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sposv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dposv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cposv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zposv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_spotri(uplo, n, A, lda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dpotri(uplo, n, A, lda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cpotri(uplo, n, A, lda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zpotri(uplo, n, A, lda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_spotri_gpu(uplo, n, dA, ldda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dpotri_gpu(uplo, n, dA, ldda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cpotri_gpu(uplo, n, dA, ldda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zpotri_gpu(uplo, n, dA, ldda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_strtri(uplo, diag, n, A, lda, info)
            import
            character :: uplo
            character :: diag
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dtrtri(uplo, diag, n, A, lda, info)
            import
            character :: uplo
            character :: diag
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_ctrtri(uplo, diag, n, A, lda, info)
            import
            character :: uplo
            character :: diag
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_ztrtri(uplo, diag, n, A, lda, info)
            import
            character :: uplo
            character :: diag
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_strtri_gpu(uplo, diag, n, dA, ldda, info)
            import
            character :: uplo
            character :: diag
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dtrtri_gpu(uplo, diag, n, dA, ldda, info)
            import
            character :: uplo
            character :: diag
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_ctrtri_gpu(uplo, diag, n, dA, ldda, info)
            import
            character :: uplo
            character :: diag
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_ztrtri_gpu(uplo, diag, n, dA, ldda, info)
            import
            character :: uplo
            character :: diag
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_slauum(uplo, n, A, lda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dlauum(uplo, n, A, lda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_clauum(uplo, n, A, lda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zlauum(uplo, n, A, lda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_slauum_gpu(uplo, n, dA, ldda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dlauum_gpu(uplo, n, dA, ldda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_clauum_gpu(uplo, n, dA, ldda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zlauum_gpu(uplo, n, dA, ldda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgetrf(m, n, A, lda, ipiv, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgetrf(m, n, A, lda, ipiv, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgetrf(m, n, A, lda, ipiv, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgetrf(m, n, A, lda, ipiv, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgetrf_gpu(m, n, dA, ldda, ipiv, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgetrf_gpu(m, n, dA, ldda, ipiv, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgetrf_gpu(m, n, dA, ldda, ipiv, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgetrf_gpu(m, n, dA, ldda, ipiv, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgetrf_nopiv(m, n, A, lda, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgetrf_nopiv(m, n, A, lda, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgetrf_nopiv(m, n, A, lda, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgetrf_nopiv(m, n, A, lda, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgetf2_nopiv(m, n, A, lda, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgetf2_nopiv(m, n, A, lda, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgetf2_nopiv(m, n, A, lda, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgetf2_nopiv(m, n, A, lda, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgetrf_nopiv_gpu(m, n, dA, ldda, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgetrf_nopiv_gpu(m, n, dA, ldda, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgetrf_nopiv_gpu(m, n, dA, ldda, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgetrf_nopiv_gpu(m, n, dA, ldda, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgetrs_gpu(trans, n, nrhs, dA, ldda, ipiv, dB, lddb, info)
            import
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgetrs_gpu(trans, n, nrhs, dA, ldda, ipiv, dB, lddb, info)
            import
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgetrs_gpu(trans, n, nrhs, dA, ldda, ipiv, dB, lddb, info)
            import
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgetrs_gpu(trans, n, nrhs, dA, ldda, ipiv, dB, lddb, info)
            import
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgetrs_nopiv_gpu(trans, n, nrhs, dA, ldda, dB, lddb, info)
            import
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgetrs_nopiv_gpu(trans, n, nrhs, dA, ldda, dB, lddb, info)
            import
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgetrs_nopiv_gpu(trans, n, nrhs, dA, ldda, dB, lddb, info)
            import
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgetrs_nopiv_gpu(trans, n, nrhs, dA, ldda, dB, lddb, info)
            import
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgesv(n, nrhs, A, lda, ipiv, B, ldb, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: ipiv(*)
            real(c_float) :: B(*)
            integer(magma_int_kind) :: ldb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgesv(n, nrhs, A, lda, ipiv, B, ldb, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: ipiv(*)
            real(c_double) :: B(*)
            integer(magma_int_kind) :: ldb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgesv(n, nrhs, A, lda, ipiv, B, ldb, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: ipiv(*)
            complex(c_float_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgesv(n, nrhs, A, lda, ipiv, B, ldb, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: ipiv(*)
            complex(c_double_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgesv_gpu(n, nrhs, dA, ldda, ipiv, dB, lddb, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgesv_gpu(n, nrhs, dA, ldda, ipiv, dB, lddb, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgesv_gpu(n, nrhs, dA, ldda, ipiv, dB, lddb, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgesv_gpu(n, nrhs, dA, ldda, ipiv, dB, lddb, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgesv_nopiv_gpu(n, nrhs, dA, ldda, dB, lddb, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgesv_nopiv_gpu(n, nrhs, dA, ldda, dB, lddb, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgesv_nopiv_gpu(n, nrhs, dA, ldda, dB, lddb, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgesv_nopiv_gpu(n, nrhs, dA, ldda, dB, lddb, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgetri_gpu(n, dA, ldda, ipiv, dwork, lwork, info)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgetri_gpu(n, dA, ldda, ipiv, dwork, lwork, info)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgetri_gpu(n, dA, ldda, ipiv, dwork, lwork, info)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgetri_gpu(n, dA, ldda, ipiv, dwork, lwork, info)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgesv_rbt(ref, n, nrhs, A, lda, B, ldb, info)
            import
            character :: ref
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: B(*)
            integer(magma_int_kind) :: ldb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgesv_rbt(ref, n, nrhs, A, lda, B, ldb, info)
            import
            character :: ref
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: B(*)
            integer(magma_int_kind) :: ldb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgesv_rbt(ref, n, nrhs, A, lda, B, ldb, info)
            import
            character :: ref
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgesv_rbt(ref, n, nrhs, A, lda, B, ldb, info)
            import
            character :: ref
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_ssytrf(uplo, n, A, lda, ipiv, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dsytrf(uplo, n, A, lda, ipiv, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_chetrf(uplo, n, A, lda, ipiv, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zhetrf(uplo, n, A, lda, ipiv, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_ssysv(uplo, n, nrhs, A, lda, ipiv, B, ldb, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: ipiv(*)
            real(c_float) :: B(*)
            integer(magma_int_kind) :: ldb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dsysv(uplo, n, nrhs, A, lda, ipiv, B, ldb, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: ipiv(*)
            real(c_double) :: B(*)
            integer(magma_int_kind) :: ldb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_chesv(uplo, n, nrhs, A, lda, ipiv, B, ldb, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: ipiv(*)
            complex(c_float_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zhesv(uplo, n, nrhs, A, lda, ipiv, B, ldb, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: ipiv(*)
            complex(c_double_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            integer(magma_int_kind) :: info
        end subroutine

        function magmablasf_ssiinertia(uplo, n, dA, ldda, ipiv, dneig, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(c_intptr_t) :: dneig
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmablasf_ssiinertia
        end function

        function magmablasf_dsiinertia(uplo, n, dA, ldda, ipiv, dneig, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(c_intptr_t) :: dneig
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmablasf_dsiinertia
        end function

        function magmablasf_cheinertia(uplo, n, dA, ldda, ipiv, dneig, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(c_intptr_t) :: dneig
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmablasf_cheinertia
        end function

        function magmablasf_zheinertia(uplo, n, dA, ldda, ipiv, dneig, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(c_intptr_t) :: dneig
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmablasf_zheinertia
        end function

        subroutine magmaf_ssidi(uplo, A, lda, n, ipiv, det, inert, work, job, info)
            import
            character :: uplo
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: ipiv(*)
            real(c_float) :: det(*)
            integer(magma_int_kind) :: inert(*)
            real(c_float) :: work(*)
            integer(magma_int_kind) :: job
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dsidi(uplo, A, lda, n, ipiv, det, inert, work, job, info)
            import
            character :: uplo
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: ipiv(*)
            real(c_double) :: det(*)
            integer(magma_int_kind) :: inert(*)
            real(c_double) :: work(*)
            integer(magma_int_kind) :: job
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_ssytrf_aasen(uplo, cpu_panel, n, A, lda, ipiv, info)
            import
            character :: uplo
            integer(magma_int_kind) :: cpu_panel
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dsytrf_aasen(uplo, cpu_panel, n, A, lda, ipiv, info)
            import
            character :: uplo
            integer(magma_int_kind) :: cpu_panel
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_chetrf_aasen(uplo, cpu_panel, n, A, lda, ipiv, info)
            import
            character :: uplo
            integer(magma_int_kind) :: cpu_panel
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zhetrf_aasen(uplo, cpu_panel, n, A, lda, ipiv, info)
            import
            character :: uplo
            integer(magma_int_kind) :: cpu_panel
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
        end subroutine

        function magmaf_get_ssytrf_aasen_nb(n)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_ssytrf_aasen_nb
        end function

        function magmaf_get_dsytrf_aasen_nb(n)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_dsytrf_aasen_nb
        end function

        function magmaf_get_chetrf_aasen_nb(n)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_chetrf_aasen_nb
        end function

        function magmaf_get_zhetrf_aasen_nb(n)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_zhetrf_aasen_nb
        end function

        subroutine magmaf_ssytrf_nopiv(uplo, n, A, lda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dsytrf_nopiv(uplo, n, A, lda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_chetrf_nopiv(uplo, n, A, lda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zhetrf_nopiv(uplo, n, A, lda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_ssytrf_nopiv_gpu(uplo, n, dA, ldda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dsytrf_nopiv_gpu(uplo, n, dA, ldda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_chetrf_nopiv_gpu(uplo, n, dA, ldda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zhetrf_nopiv_gpu(uplo, n, dA, ldda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_ssytrs_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dsytrs_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_chetrs_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zhetrs_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_ssysv_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dsysv_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_chesv_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zhesv_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_ssytrf_nopiv_cpu(uplo, n, ib, A, lda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: ib
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dsytrf_nopiv_cpu(uplo, n, ib, A, lda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: ib
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_chetrf_nopiv_cpu(uplo, n, ib, A, lda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: ib
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zhetrf_nopiv_cpu(uplo, n, ib, A, lda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: ib
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        function magmablasf_sdiinertia(n, dA, ldda, dneig, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dneig
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmablasf_sdiinertia
        end function

        function magmablasf_ddiinertia(n, dA, ldda, dneig, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dneig
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmablasf_ddiinertia
        end function

        function magmablasf_cdiinertia(n, dA, ldda, dneig, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dneig
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmablasf_cdiinertia
        end function

        function magmablasf_zdiinertia(n, dA, ldda, dneig, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dneig
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmablasf_zdiinertia
        end function

        subroutine magmaf_csytrf_nopiv_gpu(uplo, n, dA, ldda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zsytrf_nopiv_gpu(uplo, n, dA, ldda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_csytrf_nopiv_cpu(uplo, n, ib, A, lda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: ib
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zsytrf_nopiv_cpu(uplo, n, ib, A, lda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: ib
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_csytrs_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zsytrs_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_csysv_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zsysv_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgbtrf_native(m, n, kl, ku, dAB, lddab, dipiv, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(c_intptr_t) :: dAB
            integer(magma_int_kind) :: lddab
            integer(c_intptr_t) :: dipiv
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgbtrf_native(m, n, kl, ku, dAB, lddab, dipiv, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(c_intptr_t) :: dAB
            integer(magma_int_kind) :: lddab
            integer(c_intptr_t) :: dipiv
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgbtrf_native(m, n, kl, ku, dAB, lddab, dipiv, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(c_intptr_t) :: dAB
            integer(magma_int_kind) :: lddab
            integer(c_intptr_t) :: dipiv
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgbtrf_native(m, n, kl, ku, dAB, lddab, dipiv, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(c_intptr_t) :: dAB
            integer(magma_int_kind) :: lddab
            integer(c_intptr_t) :: dipiv
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgbtrf_native_work(m, n, kl, ku, dAB, lddab, dipiv, info, device_work, lwork, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(c_intptr_t) :: dAB
            integer(magma_int_kind) :: lddab
            integer(c_intptr_t) :: dipiv
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dgbtrf_native_work(m, n, kl, ku, dAB, lddab, dipiv, info, device_work, lwork, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(c_intptr_t) :: dAB
            integer(magma_int_kind) :: lddab
            integer(c_intptr_t) :: dipiv
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_cgbtrf_native_work(m, n, kl, ku, dAB, lddab, dipiv, info, device_work, lwork, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(c_intptr_t) :: dAB
            integer(magma_int_kind) :: lddab
            integer(c_intptr_t) :: dipiv
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zgbtrf_native_work(m, n, kl, ku, dAB, lddab, dipiv, info, device_work, lwork, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(c_intptr_t) :: dAB
            integer(magma_int_kind) :: lddab
            integer(c_intptr_t) :: dipiv
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_sgbsv_native(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgbsv_native(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgbsv_native(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgbsv_native(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgbsv_native_work(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, info, device_work, lwork, &
                queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dgbsv_native_work(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, info, device_work, lwork, &
                queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_cgbsv_native_work(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, info, device_work, lwork, &
                queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zgbsv_native_work(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, info, device_work, lwork, &
                queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: queue
        end subroutine

        function magmaf_sgbtrf_batched(m, n, kl, ku, dAB_array, lddab, dipiv_array, info_array, batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(c_intptr_t) :: dAB_array
            integer(magma_int_kind) :: lddab
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_sgbtrf_batched
        end function

        function magmaf_dgbtrf_batched(m, n, kl, ku, dAB_array, lddab, dipiv_array, info_array, batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(c_intptr_t) :: dAB_array
            integer(magma_int_kind) :: lddab
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dgbtrf_batched
        end function

        function magmaf_cgbtrf_batched(m, n, kl, ku, dAB_array, lddab, dipiv_array, info_array, batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(c_intptr_t) :: dAB_array
            integer(magma_int_kind) :: lddab
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cgbtrf_batched
        end function

        function magmaf_zgbtrf_batched(m, n, kl, ku, dAB_array, lddab, dipiv_array, info_array, batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(c_intptr_t) :: dAB_array
            integer(magma_int_kind) :: lddab
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zgbtrf_batched
        end function

        function magmaf_sgbtrf_batched_work(m, n, kl, ku, dAB_array, lddab, dipiv_array, info_array, device_work, &
                lwork, batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(c_intptr_t) :: dAB_array
            integer(magma_int_kind) :: lddab
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: info_array
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_sgbtrf_batched_work
        end function

        function magmaf_dgbtrf_batched_work(m, n, kl, ku, dAB_array, lddab, dipiv_array, info_array, device_work, &
                lwork, batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(c_intptr_t) :: dAB_array
            integer(magma_int_kind) :: lddab
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: info_array
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dgbtrf_batched_work
        end function

        function magmaf_cgbtrf_batched_work(m, n, kl, ku, dAB_array, lddab, dipiv_array, info_array, device_work, &
                lwork, batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(c_intptr_t) :: dAB_array
            integer(magma_int_kind) :: lddab
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: info_array
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cgbtrf_batched_work
        end function

        function magmaf_zgbtrf_batched_work(m, n, kl, ku, dAB_array, lddab, dipiv_array, info_array, device_work, &
                lwork, batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(c_intptr_t) :: dAB_array
            integer(magma_int_kind) :: lddab
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: info_array
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zgbtrf_batched_work
        end function

        function magmaf_sgbtrf_batched_strided(m, n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv, info_array, &
                batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(c_intptr_t) :: dAB
            integer(magma_int_kind) :: lddab
            integer(magma_int_kind) :: strideAB
            integer(c_intptr_t) :: dipiv
            integer(magma_int_kind) :: stride_piv
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_sgbtrf_batched_strided
        end function

        function magmaf_dgbtrf_batched_strided(m, n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv, info_array, &
                batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(c_intptr_t) :: dAB
            integer(magma_int_kind) :: lddab
            integer(magma_int_kind) :: strideAB
            integer(c_intptr_t) :: dipiv
            integer(magma_int_kind) :: stride_piv
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dgbtrf_batched_strided
        end function

        function magmaf_cgbtrf_batched_strided(m, n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv, info_array, &
                batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(c_intptr_t) :: dAB
            integer(magma_int_kind) :: lddab
            integer(magma_int_kind) :: strideAB
            integer(c_intptr_t) :: dipiv
            integer(magma_int_kind) :: stride_piv
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cgbtrf_batched_strided
        end function

        function magmaf_zgbtrf_batched_strided(m, n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv, info_array, &
                batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(c_intptr_t) :: dAB
            integer(magma_int_kind) :: lddab
            integer(magma_int_kind) :: strideAB
            integer(c_intptr_t) :: dipiv
            integer(magma_int_kind) :: stride_piv
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zgbtrf_batched_strided
        end function

        function magmaf_sgbtrf_batched_strided_work(m, n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv, &
                info_array, device_work, lwork, batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(c_intptr_t) :: dAB
            integer(magma_int_kind) :: lddab
            integer(magma_int_kind) :: strideAB
            integer(c_intptr_t) :: dipiv
            integer(magma_int_kind) :: stride_piv
            integer(c_intptr_t) :: info_array
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_sgbtrf_batched_strided_work
        end function

        function magmaf_dgbtrf_batched_strided_work(m, n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv, &
                info_array, device_work, lwork, batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(c_intptr_t) :: dAB
            integer(magma_int_kind) :: lddab
            integer(magma_int_kind) :: strideAB
            integer(c_intptr_t) :: dipiv
            integer(magma_int_kind) :: stride_piv
            integer(c_intptr_t) :: info_array
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dgbtrf_batched_strided_work
        end function

        function magmaf_cgbtrf_batched_strided_work(m, n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv, &
                info_array, device_work, lwork, batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(c_intptr_t) :: dAB
            integer(magma_int_kind) :: lddab
            integer(magma_int_kind) :: strideAB
            integer(c_intptr_t) :: dipiv
            integer(magma_int_kind) :: stride_piv
            integer(c_intptr_t) :: info_array
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cgbtrf_batched_strided_work
        end function

        function magmaf_zgbtrf_batched_strided_work(m, n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv, &
                info_array, device_work, lwork, batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(c_intptr_t) :: dAB
            integer(magma_int_kind) :: lddab
            integer(magma_int_kind) :: strideAB
            integer(c_intptr_t) :: dipiv
            integer(magma_int_kind) :: stride_piv
            integer(c_intptr_t) :: info_array
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zgbtrf_batched_strided_work
        end function

        function magmaf_sgbtrf_batched_sliding_window_loopin(m, n, kl, ku, dAB_array, lddab, ipiv_array, info_array, &
                batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(c_intptr_t) :: dAB_array
            integer(magma_int_kind) :: lddab
            integer(c_intptr_t) :: ipiv_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_sgbtrf_batched_sliding_window_loopin
        end function

        function magmaf_dgbtrf_batched_sliding_window_loopin(m, n, kl, ku, dAB_array, lddab, ipiv_array, info_array, &
                batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(c_intptr_t) :: dAB_array
            integer(magma_int_kind) :: lddab
            integer(c_intptr_t) :: ipiv_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dgbtrf_batched_sliding_window_loopin
        end function

        function magmaf_cgbtrf_batched_sliding_window_loopin(m, n, kl, ku, dAB_array, lddab, ipiv_array, info_array, &
                batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(c_intptr_t) :: dAB_array
            integer(magma_int_kind) :: lddab
            integer(c_intptr_t) :: ipiv_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cgbtrf_batched_sliding_window_loopin
        end function

        function magmaf_zgbtrf_batched_sliding_window_loopin(m, n, kl, ku, dAB_array, lddab, ipiv_array, info_array, &
                batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(c_intptr_t) :: dAB_array
            integer(magma_int_kind) :: lddab
            integer(c_intptr_t) :: ipiv_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zgbtrf_batched_sliding_window_loopin
        end function

        function magmaf_sgbtrs_batched(transA, n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, &
                info_array, batchCount, queue)
            import
            character :: transA
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_sgbtrs_batched
        end function

        function magmaf_dgbtrs_batched(transA, n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, &
                info_array, batchCount, queue)
            import
            character :: transA
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dgbtrs_batched
        end function

        function magmaf_cgbtrs_batched(transA, n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, &
                info_array, batchCount, queue)
            import
            character :: transA
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cgbtrs_batched
        end function

        function magmaf_zgbtrs_batched(transA, n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, &
                info_array, batchCount, queue)
            import
            character :: transA
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zgbtrs_batched
        end function

        function magmaf_sgbsv_batched(n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, &
                batchCount, queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_sgbsv_batched
        end function

        function magmaf_dgbsv_batched(n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, &
                batchCount, queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dgbsv_batched
        end function

        function magmaf_cgbsv_batched(n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, &
                batchCount, queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cgbsv_batched
        end function

        function magmaf_zgbsv_batched(n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, &
                batchCount, queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zgbsv_batched
        end function

        function magmaf_sgbsv_batched_work(n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, &
                device_work, lwork, batchCount, queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: info_array
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_sgbsv_batched_work
        end function

        function magmaf_dgbsv_batched_work(n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, &
                device_work, lwork, batchCount, queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: info_array
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dgbsv_batched_work
        end function

        function magmaf_cgbsv_batched_work(n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, &
                device_work, lwork, batchCount, queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: info_array
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cgbsv_batched_work
        end function

        function magmaf_zgbsv_batched_work(n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, &
                device_work, lwork, batchCount, queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: info_array
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zgbsv_batched_work
        end function

        function magmaf_sgbsv_batched_strided(n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB, lddb, &
                strideB, info_array, batchCount, queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: strideA
            integer(c_intptr_t) :: dipiv
            integer(magma_int_kind) :: stride_piv
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: strideB
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_sgbsv_batched_strided
        end function

        function magmaf_dgbsv_batched_strided(n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB, lddb, &
                strideB, info_array, batchCount, queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: strideA
            integer(c_intptr_t) :: dipiv
            integer(magma_int_kind) :: stride_piv
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: strideB
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dgbsv_batched_strided
        end function

        function magmaf_cgbsv_batched_strided(n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB, lddb, &
                strideB, info_array, batchCount, queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: strideA
            integer(c_intptr_t) :: dipiv
            integer(magma_int_kind) :: stride_piv
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: strideB
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cgbsv_batched_strided
        end function

        function magmaf_zgbsv_batched_strided(n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB, lddb, &
                strideB, info_array, batchCount, queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: strideA
            integer(c_intptr_t) :: dipiv
            integer(magma_int_kind) :: stride_piv
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: strideB
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zgbsv_batched_strided
        end function

        function magmaf_sgbsv_batched_strided_work(n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB, lddb, &
                strideB, info_array, device_work, lwork, batchCount, queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: strideA
            integer(c_intptr_t) :: dipiv
            integer(magma_int_kind) :: stride_piv
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: strideB
            integer(c_intptr_t) :: info_array
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_sgbsv_batched_strided_work
        end function

        function magmaf_dgbsv_batched_strided_work(n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB, lddb, &
                strideB, info_array, device_work, lwork, batchCount, queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: strideA
            integer(c_intptr_t) :: dipiv
            integer(magma_int_kind) :: stride_piv
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: strideB
            integer(c_intptr_t) :: info_array
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dgbsv_batched_strided_work
        end function

        function magmaf_cgbsv_batched_strided_work(n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB, lddb, &
                strideB, info_array, device_work, lwork, batchCount, queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: strideA
            integer(c_intptr_t) :: dipiv
            integer(magma_int_kind) :: stride_piv
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: strideB
            integer(c_intptr_t) :: info_array
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cgbsv_batched_strided_work
        end function

        function magmaf_zgbsv_batched_strided_work(n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB, lddb, &
                strideB, info_array, device_work, lwork, batchCount, queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: strideA
            integer(c_intptr_t) :: dipiv
            integer(magma_int_kind) :: stride_piv
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: strideB
            integer(c_intptr_t) :: info_array
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zgbsv_batched_strided_work
        end function

        subroutine magmaf_sgeqrf(m, n, A, lda, tau, work, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: tau(*)
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgeqrf(m, n, A, lda, tau, work, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: tau(*)
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgeqrf(m, n, A, lda, tau, work, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: tau(*)
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgeqrf(m, n, A, lda, tau, work, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: tau(*)
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgeqrf2_gpu(m, n, dA, ldda, tau, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_float) :: tau(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgeqrf2_gpu(m, n, dA, ldda, tau, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_double) :: tau(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgeqrf2_gpu(m, n, dA, ldda, tau, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            complex(c_float_complex) :: tau(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgeqrf2_gpu(m, n, dA, ldda, tau, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            complex(c_double_complex) :: tau(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgeqrf_gpu(m, n, dA, ldda, tau, dT, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_float) :: tau(*)
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgeqrf_gpu(m, n, dA, ldda, tau, dT, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_double) :: tau(*)
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgeqrf_gpu(m, n, dA, ldda, tau, dT, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            complex(c_float_complex) :: tau(*)
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgeqrf_gpu(m, n, dA, ldda, tau, dT, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            complex(c_double_complex) :: tau(*)
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgeqrf3_gpu(m, n, dA, ldda, tau, dT, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_float) :: tau(*)
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgeqrf3_gpu(m, n, dA, ldda, tau, dT, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_double) :: tau(*)
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgeqrf3_gpu(m, n, dA, ldda, tau, dT, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            complex(c_float_complex) :: tau(*)
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgeqrf3_gpu(m, n, dA, ldda, tau, dT, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            complex(c_double_complex) :: tau(*)
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sorgqr(m, n, k, A, lda, tau, dT, nb, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: tau(*)
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dorgqr(m, n, k, A, lda, tau, dT, nb, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: tau(*)
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cungqr(m, n, k, A, lda, tau, dT, nb, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: tau(*)
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zungqr(m, n, k, A, lda, tau, dT, nb, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: tau(*)
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sorgqr2(m, n, k, A, lda, tau, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: tau(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dorgqr2(m, n, k, A, lda, tau, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: tau(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cungqr2(m, n, k, A, lda, tau, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: tau(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zungqr2(m, n, k, A, lda, tau, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: tau(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sorgqr_gpu(m, n, k, dA, ldda, tau, dT, nb, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_float) :: tau(*)
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dorgqr_gpu(m, n, k, dA, ldda, tau, dT, nb, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_double) :: tau(*)
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cungqr_gpu(m, n, k, dA, ldda, tau, dT, nb, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            complex(c_float_complex) :: tau(*)
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zungqr_gpu(m, n, k, dA, ldda, tau, dT, nb, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            complex(c_double_complex) :: tau(*)
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sormqr(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info)
            import
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: tau(*)
            real(c_float) :: C(*)
            integer(magma_int_kind) :: ldc
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dormqr(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info)
            import
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: tau(*)
            real(c_double) :: C(*)
            integer(magma_int_kind) :: ldc
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cunmqr(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info)
            import
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: tau(*)
            complex(c_float_complex) :: C(*)
            integer(magma_int_kind) :: ldc
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zunmqr(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info)
            import
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: tau(*)
            complex(c_double_complex) :: C(*)
            integer(magma_int_kind) :: ldc
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sormqr_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, hwork, lwork, dT, nb, info)
            import
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_float) :: tau(*)
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            real(c_float) :: hwork(*)
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dormqr_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, hwork, lwork, dT, nb, info)
            import
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_double) :: tau(*)
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            real(c_double) :: hwork(*)
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cunmqr_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, hwork, lwork, dT, nb, info)
            import
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            complex(c_float_complex) :: tau(*)
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            complex(c_float_complex) :: hwork(*)
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zunmqr_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, hwork, lwork, dT, nb, info)
            import
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            complex(c_double_complex) :: tau(*)
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            complex(c_double_complex) :: hwork(*)
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sormqr2_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, wA, ldwa, info)
            import
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_float) :: tau(*)
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            real(c_float) :: wA(*)
            integer(magma_int_kind) :: ldwa
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dormqr2_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, wA, ldwa, info)
            import
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_double) :: tau(*)
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            real(c_double) :: wA(*)
            integer(magma_int_kind) :: ldwa
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cunmqr2_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, wA, ldwa, info)
            import
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            complex(c_float_complex) :: tau(*)
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            complex(c_float_complex) :: wA(*)
            integer(magma_int_kind) :: ldwa
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zunmqr2_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, wA, ldwa, info)
            import
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            complex(c_double_complex) :: tau(*)
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            complex(c_double_complex) :: wA(*)
            integer(magma_int_kind) :: ldwa
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgeqrs_gpu(m, n, nrhs, dA, ldda, tau, dT, dB, lddb, hwork, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_float) :: tau(*)
            integer(c_intptr_t) :: dT
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            real(c_float) :: hwork(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgeqrs_gpu(m, n, nrhs, dA, ldda, tau, dT, dB, lddb, hwork, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_double) :: tau(*)
            integer(c_intptr_t) :: dT
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            real(c_double) :: hwork(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgeqrs_gpu(m, n, nrhs, dA, ldda, tau, dT, dB, lddb, hwork, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            complex(c_float_complex) :: tau(*)
            integer(c_intptr_t) :: dT
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            complex(c_float_complex) :: hwork(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgeqrs_gpu(m, n, nrhs, dA, ldda, tau, dT, dB, lddb, hwork, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            complex(c_double_complex) :: tau(*)
            integer(c_intptr_t) :: dT
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            complex(c_double_complex) :: hwork(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgeqrs3_gpu(m, n, nrhs, dA, ldda, tau, dT, dB, lddb, hwork, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_float) :: tau(*)
            integer(c_intptr_t) :: dT
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            real(c_float) :: hwork(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgeqrs3_gpu(m, n, nrhs, dA, ldda, tau, dT, dB, lddb, hwork, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_double) :: tau(*)
            integer(c_intptr_t) :: dT
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            real(c_double) :: hwork(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgeqrs3_gpu(m, n, nrhs, dA, ldda, tau, dT, dB, lddb, hwork, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            complex(c_float_complex) :: tau(*)
            integer(c_intptr_t) :: dT
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            complex(c_float_complex) :: hwork(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgeqrs3_gpu(m, n, nrhs, dA, ldda, tau, dT, dB, lddb, hwork, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            complex(c_double_complex) :: tau(*)
            integer(c_intptr_t) :: dT
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            complex(c_double_complex) :: hwork(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgels_gpu(trans, m, n, nrhs, dA, ldda, dB, lddb, hwork, lwork, info)
            import
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            real(c_float) :: hwork(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgels_gpu(trans, m, n, nrhs, dA, ldda, dB, lddb, hwork, lwork, info)
            import
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            real(c_double) :: hwork(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgels_gpu(trans, m, n, nrhs, dA, ldda, dB, lddb, hwork, lwork, info)
            import
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            complex(c_float_complex) :: hwork(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgels_gpu(trans, m, n, nrhs, dA, ldda, dB, lddb, hwork, lwork, info)
            import
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            complex(c_double_complex) :: hwork(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgels3_gpu(trans, m, n, nrhs, dA, ldda, dB, lddb, hwork, lwork, info)
            import
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            real(c_float) :: hwork(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgels3_gpu(trans, m, n, nrhs, dA, ldda, dB, lddb, hwork, lwork, info)
            import
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            real(c_double) :: hwork(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgels3_gpu(trans, m, n, nrhs, dA, ldda, dB, lddb, hwork, lwork, info)
            import
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            complex(c_float_complex) :: hwork(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgels3_gpu(trans, m, n, nrhs, dA, ldda, dB, lddb, hwork, lwork, info)
            import
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            complex(c_double_complex) :: hwork(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        function magmaf_slarfb_gpu(side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc, dwork, ldwork, &
                queue)
            import
            character :: side
            character :: trans
            character :: direct
            character :: storev
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            integer(c_intptr_t) :: dV
            integer(magma_int_kind) :: lddv
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: lddt
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: ldwork
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_slarfb_gpu
        end function

        function magmaf_dlarfb_gpu(side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc, dwork, ldwork, &
                queue)
            import
            character :: side
            character :: trans
            character :: direct
            character :: storev
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            integer(c_intptr_t) :: dV
            integer(magma_int_kind) :: lddv
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: lddt
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: ldwork
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dlarfb_gpu
        end function

        function magmaf_clarfb_gpu(side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc, dwork, ldwork, &
                queue)
            import
            character :: side
            character :: trans
            character :: direct
            character :: storev
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            integer(c_intptr_t) :: dV
            integer(magma_int_kind) :: lddv
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: lddt
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: ldwork
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_clarfb_gpu
        end function

        function magmaf_zlarfb_gpu(side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc, dwork, ldwork, &
                queue)
            import
            character :: side
            character :: trans
            character :: direct
            character :: storev
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            integer(c_intptr_t) :: dV
            integer(magma_int_kind) :: lddv
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: lddt
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: ldwork
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zlarfb_gpu
        end function

        function magmaf_slarfb_gpu_gemm(side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc, dwork, &
                ldwork, dworkvt, ldworkvt, queue)
            import
            character :: side
            character :: trans
            character :: direct
            character :: storev
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            integer(c_intptr_t) :: dV
            integer(magma_int_kind) :: lddv
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: lddt
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: ldwork
            integer(c_intptr_t) :: dworkvt
            integer(magma_int_kind) :: ldworkvt
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_slarfb_gpu_gemm
        end function

        function magmaf_dlarfb_gpu_gemm(side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc, dwork, &
                ldwork, dworkvt, ldworkvt, queue)
            import
            character :: side
            character :: trans
            character :: direct
            character :: storev
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            integer(c_intptr_t) :: dV
            integer(magma_int_kind) :: lddv
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: lddt
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: ldwork
            integer(c_intptr_t) :: dworkvt
            integer(magma_int_kind) :: ldworkvt
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dlarfb_gpu_gemm
        end function

        function magmaf_clarfb_gpu_gemm(side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc, dwork, &
                ldwork, dworkvt, ldworkvt, queue)
            import
            character :: side
            character :: trans
            character :: direct
            character :: storev
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            integer(c_intptr_t) :: dV
            integer(magma_int_kind) :: lddv
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: lddt
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: ldwork
            integer(c_intptr_t) :: dworkvt
            integer(magma_int_kind) :: ldworkvt
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_clarfb_gpu_gemm
        end function

        function magmaf_zlarfb_gpu_gemm(side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc, dwork, &
                ldwork, dworkvt, ldworkvt, queue)
            import
            character :: side
            character :: trans
            character :: direct
            character :: storev
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            integer(c_intptr_t) :: dV
            integer(magma_int_kind) :: lddv
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: lddt
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: ldwork
            integer(c_intptr_t) :: dworkvt
            integer(magma_int_kind) :: ldworkvt
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zlarfb_gpu_gemm
        end function

        subroutine magmaf_sgelqf(m, n, A, lda, tau, work, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: tau(*)
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgelqf(m, n, A, lda, tau, work, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: tau(*)
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgelqf(m, n, A, lda, tau, work, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: tau(*)
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgelqf(m, n, A, lda, tau, work, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: tau(*)
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgelqf_gpu(m, n, dA, ldda, tau, work, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_float) :: tau(*)
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgelqf_gpu(m, n, dA, ldda, tau, work, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_double) :: tau(*)
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgelqf_gpu(m, n, dA, ldda, tau, work, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            complex(c_float_complex) :: tau(*)
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgelqf_gpu(m, n, dA, ldda, tau, work, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            complex(c_double_complex) :: tau(*)
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgeqlf(m, n, A, lda, tau, work, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: tau(*)
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgeqlf(m, n, A, lda, tau, work, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: tau(*)
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgeqlf(m, n, A, lda, tau, work, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: tau(*)
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgeqlf(m, n, A, lda, tau, work, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: tau(*)
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sormlq(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info)
            import
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: tau(*)
            real(c_float) :: C(*)
            integer(magma_int_kind) :: ldc
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dormlq(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info)
            import
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: tau(*)
            real(c_double) :: C(*)
            integer(magma_int_kind) :: ldc
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cunmlq(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info)
            import
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: tau(*)
            complex(c_float_complex) :: C(*)
            integer(magma_int_kind) :: ldc
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zunmlq(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info)
            import
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: tau(*)
            complex(c_double_complex) :: C(*)
            integer(magma_int_kind) :: ldc
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sormql(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info)
            import
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: tau(*)
            real(c_float) :: C(*)
            integer(magma_int_kind) :: ldc
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dormql(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info)
            import
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: tau(*)
            real(c_double) :: C(*)
            integer(magma_int_kind) :: ldc
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cunmql(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info)
            import
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: tau(*)
            complex(c_float_complex) :: C(*)
            integer(magma_int_kind) :: ldc
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zunmql(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info)
            import
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: tau(*)
            complex(c_double_complex) :: C(*)
            integer(magma_int_kind) :: ldc
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sormql2_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, wA, ldwa, info)
            import
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_float) :: tau(*)
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            real(c_float) :: wA(*)
            integer(magma_int_kind) :: ldwa
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dormql2_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, wA, ldwa, info)
            import
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_double) :: tau(*)
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            real(c_double) :: wA(*)
            integer(magma_int_kind) :: ldwa
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cunmql2_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, wA, ldwa, info)
            import
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            complex(c_float_complex) :: tau(*)
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            complex(c_float_complex) :: wA(*)
            integer(magma_int_kind) :: ldwa
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zunmql2_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, wA, ldwa, info)
            import
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            complex(c_double_complex) :: tau(*)
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            complex(c_double_complex) :: wA(*)
            integer(magma_int_kind) :: ldwa
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sormrq(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info)
            import
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: tau(*)
            real(c_float) :: C(*)
            integer(magma_int_kind) :: ldc
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dormrq(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info)
            import
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: tau(*)
            real(c_double) :: C(*)
            integer(magma_int_kind) :: ldc
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cunmrq(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info)
            import
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: tau(*)
            complex(c_float_complex) :: C(*)
            integer(magma_int_kind) :: ldc
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zunmrq(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info)
            import
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: tau(*)
            complex(c_double_complex) :: C(*)
            integer(magma_int_kind) :: ldc
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sggrqf(m, p, n, A, lda, taua, B, ldb, taub, work, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: p
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: taua(*)
            real(c_float) :: B(*)
            integer(magma_int_kind) :: ldb
            real(c_float) :: taub(*)
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dggrqf(m, p, n, A, lda, taua, B, ldb, taub, work, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: p
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: taua(*)
            real(c_double) :: B(*)
            integer(magma_int_kind) :: ldb
            real(c_double) :: taub(*)
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cggrqf(m, p, n, A, lda, taua, B, ldb, taub, work, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: p
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: taua(*)
            complex(c_float_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            complex(c_float_complex) :: taub(*)
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zggrqf(m, p, n, A, lda, taua, B, ldb, taub, work, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: p
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: taua(*)
            complex(c_double_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            complex(c_double_complex) :: taub(*)
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgglse(m, n, p, A, lda, B, ldb, c, d, x, work, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: p
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: B(*)
            integer(magma_int_kind) :: ldb
            real(c_float) :: c(*)
            real(c_float) :: d(*)
            real(c_float) :: x(*)
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgglse(m, n, p, A, lda, B, ldb, c, d, x, work, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: p
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: B(*)
            integer(magma_int_kind) :: ldb
            real(c_double) :: c(*)
            real(c_double) :: d(*)
            real(c_double) :: x(*)
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgglse(m, n, p, A, lda, B, ldb, c, d, x, work, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: p
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            complex(c_float_complex) :: c(*)
            complex(c_float_complex) :: d(*)
            complex(c_float_complex) :: x(*)
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgglse(m, n, p, A, lda, B, ldb, c, d, x, work, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: p
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            complex(c_double_complex) :: c(*)
            complex(c_double_complex) :: d(*)
            complex(c_double_complex) :: x(*)
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgegqr_gpu(ikind, m, n, dA, ldda, dwork, work, info)
            import
            integer(magma_int_kind) :: ikind
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dwork
            real(c_float) :: work(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgegqr_gpu(ikind, m, n, dA, ldda, dwork, work, info)
            import
            integer(magma_int_kind) :: ikind
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dwork
            real(c_double) :: work(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgegqr_gpu(ikind, m, n, dA, ldda, dwork, work, info)
            import
            integer(magma_int_kind) :: ikind
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dwork
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgegqr_gpu(ikind, m, n, dA, ldda, dwork, work, info)
            import
            integer(magma_int_kind) :: ikind
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dwork
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgeqp3(m, n, A, lda, jpvt, tau, work, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: jpvt(*)
            real(c_float) :: tau(*)
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgeqp3(m, n, A, lda, jpvt, tau, work, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: jpvt(*)
            real(c_double) :: tau(*)
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgeqp3(m, n, A, lda, jpvt, tau, work, lwork, rwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: jpvt(*)
            complex(c_float_complex) :: tau(*)
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_float) :: rwork(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgeqp3(m, n, A, lda, jpvt, tau, work, lwork, rwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: jpvt(*)
            complex(c_double_complex) :: tau(*)
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_double) :: rwork(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgeqp3_expert_gpu_work(m, n, dA, ldda, jpvt, tau, host_work, lwork_host, device_work, &
                lwork_device, info, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: jpvt(*)
            integer(c_intptr_t) :: tau
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dgeqp3_expert_gpu_work(m, n, dA, ldda, jpvt, tau, host_work, lwork_host, device_work, &
                lwork_device, info, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: jpvt(*)
            integer(c_intptr_t) :: tau
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_cgeqp3_expert_gpu_work(m, n, dA, ldda, jpvt, tau, host_work, lwork_host, device_work, &
                lwork_device, info, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: jpvt(*)
            integer(c_intptr_t) :: tau
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zgeqp3_expert_gpu_work(m, n, dA, ldda, jpvt, tau, host_work, lwork_host, device_work, &
                lwork_device, info, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: jpvt(*)
            integer(c_intptr_t) :: tau
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_ssyevd(jobz, uplo, n, A, lda, w, work, lwork, iwork, liwork, info)
            import
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: w(*)
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dsyevd(jobz, uplo, n, A, lda, w, work, lwork, iwork, liwork, info)
            import
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: w(*)
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cheevd(jobz, uplo, n, A, lda, w, work, lwork, rwork, lrwork, iwork, liwork, info)
            import
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: w(*)
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_float) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zheevd(jobz, uplo, n, A, lda, w, work, lwork, rwork, lrwork, iwork, liwork, info)
            import
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: w(*)
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_double) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_ssyevd_gpu(jobz, uplo, n, dA, ldda, w, wA, ldwa, work, lwork, iwork, liwork, info)
            import
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_float) :: w(*)
            real(c_float) :: wA(*)
            integer(magma_int_kind) :: ldwa
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dsyevd_gpu(jobz, uplo, n, dA, ldda, w, wA, ldwa, work, lwork, iwork, liwork, info)
            import
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_double) :: w(*)
            real(c_double) :: wA(*)
            integer(magma_int_kind) :: ldwa
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cheevd_gpu(jobz, uplo, n, dA, ldda, w, wA, ldwa, work, lwork, rwork, lrwork, iwork, liwork, &
                info)
            import
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_float) :: w(*)
            complex(c_float_complex) :: wA(*)
            integer(magma_int_kind) :: ldwa
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_float) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zheevd_gpu(jobz, uplo, n, dA, ldda, w, wA, ldwa, work, lwork, rwork, lrwork, iwork, liwork, &
                info)
            import
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_double) :: w(*)
            complex(c_double_complex) :: wA(*)
            integer(magma_int_kind) :: ldwa
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_double) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_ssyevdx(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, iwork, liwork, &
                info)
            import
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: vl
            real(c_float) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_float) :: w(*)
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dsyevdx(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, iwork, liwork, &
                info)
            import
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: vl
            real(c_double) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_double) :: w(*)
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cheevdx(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, rwork, lrwork, &
                iwork, liwork, info)
            import
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: vl
            real(c_float) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_float) :: w(*)
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_float) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zheevdx(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, rwork, lrwork, &
                iwork, liwork, info)
            import
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: vl
            real(c_double) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_double) :: w(*)
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_double) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_ssyevdx_2stage(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, iwork, &
                liwork, info)
            import
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: vl
            real(c_float) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_float) :: w(*)
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dsyevdx_2stage(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, iwork, &
                liwork, info)
            import
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: vl
            real(c_double) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_double) :: w(*)
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cheevdx_2stage(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, rwork, &
                lrwork, iwork, liwork, info)
            import
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: vl
            real(c_float) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_float) :: w(*)
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_float) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zheevdx_2stage(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, rwork, &
                lrwork, iwork, liwork, info)
            import
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: vl
            real(c_double) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_double) :: w(*)
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_double) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_ssyevdx_gpu(jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, mout, w, wA, ldwa, work, lwork, &
                iwork, liwork, info)
            import
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_float) :: vl
            real(c_float) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_float) :: w(*)
            real(c_float) :: wA(*)
            integer(magma_int_kind) :: ldwa
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dsyevdx_gpu(jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, mout, w, wA, ldwa, work, lwork, &
                iwork, liwork, info)
            import
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_double) :: vl
            real(c_double) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_double) :: w(*)
            real(c_double) :: wA(*)
            integer(magma_int_kind) :: ldwa
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cheevdx_gpu(jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, mout, w, wA, ldwa, work, lwork, &
                rwork, lrwork, iwork, liwork, info)
            import
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_float) :: vl
            real(c_float) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_float) :: w(*)
            complex(c_float_complex) :: wA(*)
            integer(magma_int_kind) :: ldwa
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_float) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zheevdx_gpu(jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, mout, w, wA, ldwa, work, lwork, &
                rwork, lrwork, iwork, liwork, info)
            import
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_double) :: vl
            real(c_double) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_double) :: w(*)
            complex(c_double_complex) :: wA(*)
            integer(magma_int_kind) :: ldwa
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_double) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_ssyevdx_getworksize(n, threads, wantz, lwmin, liwmin)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: threads
            integer(magma_int_kind) :: wantz
            integer(magma_int_kind) :: lwmin
            integer(magma_int_kind) :: liwmin
        end subroutine

        subroutine magmaf_dsyevdx_getworksize(n, threads, wantz, lwmin, liwmin)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: threads
            integer(magma_int_kind) :: wantz
            integer(magma_int_kind) :: lwmin
            integer(magma_int_kind) :: liwmin
        end subroutine

        subroutine magmaf_cheevdx_getworksize(n, threads, wantz, lwmin, lrwmin, liwmin)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: threads
            integer(magma_int_kind) :: wantz
            integer(magma_int_kind) :: lwmin
            integer(magma_int_kind) :: lrwmin
            integer(magma_int_kind) :: liwmin
        end subroutine

        subroutine magmaf_zheevdx_getworksize(n, threads, wantz, lwmin, lrwmin, liwmin)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: threads
            integer(magma_int_kind) :: wantz
            integer(magma_int_kind) :: lwmin
            integer(magma_int_kind) :: lrwmin
            integer(magma_int_kind) :: liwmin
        end subroutine

        subroutine magmaf_cheevx(jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, mout, w, Z, ldz, work, lwork, &
                rwork, iwork, ifail, info)
            import
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: vl
            real(c_float) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            real(c_float) :: abstol
            integer(magma_int_kind) :: mout(*)
            real(c_float) :: w(*)
            complex(c_float_complex) :: Z(*)
            integer(magma_int_kind) :: ldz
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_float) :: rwork(*)
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: ifail(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zheevx(jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, mout, w, Z, ldz, work, lwork, &
                rwork, iwork, ifail, info)
            import
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: vl
            real(c_double) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            real(c_double) :: abstol
            integer(magma_int_kind) :: mout(*)
            real(c_double) :: w(*)
            complex(c_double_complex) :: Z(*)
            integer(magma_int_kind) :: ldz
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_double) :: rwork(*)
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: ifail(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cheevx_gpu(jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, abstol, mout, w, dZ, lddz, wA, &
                ldwa, wZ, ldwz, work, lwork, rwork, iwork, ifail, info)
            import
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_float) :: vl
            real(c_float) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            real(c_float) :: abstol
            integer(magma_int_kind) :: mout(*)
            real(c_float) :: w(*)
            integer(c_intptr_t) :: dZ
            integer(magma_int_kind) :: lddz
            complex(c_float_complex) :: wA(*)
            integer(magma_int_kind) :: ldwa
            complex(c_float_complex) :: wZ(*)
            integer(magma_int_kind) :: ldwz
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_float) :: rwork(*)
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: ifail(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zheevx_gpu(jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, abstol, mout, w, dZ, lddz, wA, &
                ldwa, wZ, ldwz, work, lwork, rwork, iwork, ifail, info)
            import
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_double) :: vl
            real(c_double) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            real(c_double) :: abstol
            integer(magma_int_kind) :: mout(*)
            real(c_double) :: w(*)
            integer(c_intptr_t) :: dZ
            integer(magma_int_kind) :: lddz
            complex(c_double_complex) :: wA(*)
            integer(magma_int_kind) :: ldwa
            complex(c_double_complex) :: wZ(*)
            integer(magma_int_kind) :: ldwz
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_double) :: rwork(*)
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: ifail(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cheevr(jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, mout, w, Z, ldz, isuppz, work, &
                lwork, rwork, lrwork, iwork, liwork, info)
            import
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: vl
            real(c_float) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            real(c_float) :: abstol
            integer(magma_int_kind) :: mout(*)
            real(c_float) :: w(*)
            complex(c_float_complex) :: Z(*)
            integer(magma_int_kind) :: ldz
            integer(magma_int_kind) :: isuppz(*)
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_float) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zheevr(jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, mout, w, Z, ldz, isuppz, work, &
                lwork, rwork, lrwork, iwork, liwork, info)
            import
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: vl
            real(c_double) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            real(c_double) :: abstol
            integer(magma_int_kind) :: mout(*)
            real(c_double) :: w(*)
            complex(c_double_complex) :: Z(*)
            integer(magma_int_kind) :: ldz
            integer(magma_int_kind) :: isuppz(*)
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_double) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cheevr_gpu(jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, abstol, mout, w, dZ, lddz, &
                isuppz, wA, ldwa, wZ, ldwz, work, lwork, rwork, lrwork, iwork, liwork, info)
            import
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_float) :: vl
            real(c_float) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            real(c_float) :: abstol
            integer(magma_int_kind) :: mout(*)
            real(c_float) :: w(*)
            integer(c_intptr_t) :: dZ
            integer(magma_int_kind) :: lddz
            integer(magma_int_kind) :: isuppz(*)
            complex(c_float_complex) :: wA(*)
            integer(magma_int_kind) :: ldwa
            complex(c_float_complex) :: wZ(*)
            integer(magma_int_kind) :: ldwz
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_float) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zheevr_gpu(jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, abstol, mout, w, dZ, lddz, &
                isuppz, wA, ldwa, wZ, ldwz, work, lwork, rwork, lrwork, iwork, liwork, info)
            import
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_double) :: vl
            real(c_double) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            real(c_double) :: abstol
            integer(magma_int_kind) :: mout(*)
            real(c_double) :: w(*)
            integer(c_intptr_t) :: dZ
            integer(magma_int_kind) :: lddz
            integer(magma_int_kind) :: isuppz(*)
            complex(c_double_complex) :: wA(*)
            integer(magma_int_kind) :: ldwa
            complex(c_double_complex) :: wZ(*)
            integer(magma_int_kind) :: ldwz
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_double) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_ssygvd(itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, iwork, liwork, info)
            import
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: B(*)
            integer(magma_int_kind) :: ldb
            real(c_float) :: w(*)
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dsygvd(itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, iwork, liwork, info)
            import
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: B(*)
            integer(magma_int_kind) :: ldb
            real(c_double) :: w(*)
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_chegvd(itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, lrwork, iwork, liwork, &
                info)
            import
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            real(c_float) :: w(*)
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_float) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zhegvd(itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, lrwork, iwork, liwork, &
                info)
            import
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            real(c_double) :: w(*)
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_double) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_ssygvdx(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork, &
                iwork, liwork, info)
            import
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: B(*)
            integer(magma_int_kind) :: ldb
            real(c_float) :: vl
            real(c_float) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_float) :: w(*)
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dsygvdx(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork, &
                iwork, liwork, info)
            import
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: B(*)
            integer(magma_int_kind) :: ldb
            real(c_double) :: vl
            real(c_double) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_double) :: w(*)
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_chegvdx(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork, &
                rwork, lrwork, iwork, liwork, info)
            import
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            real(c_float) :: vl
            real(c_float) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_float) :: w(*)
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_float) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zhegvdx(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork, &
                rwork, lrwork, iwork, liwork, info)
            import
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            real(c_double) :: vl
            real(c_double) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_double) :: w(*)
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_double) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_ssygvdx_2stage(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, &
                lwork, iwork, liwork, info)
            import
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: B(*)
            integer(magma_int_kind) :: ldb
            real(c_float) :: vl
            real(c_float) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_float) :: w(*)
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dsygvdx_2stage(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, &
                lwork, iwork, liwork, info)
            import
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: B(*)
            integer(magma_int_kind) :: ldb
            real(c_double) :: vl
            real(c_double) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_double) :: w(*)
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_chegvdx_2stage(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, &
                lwork, rwork, lrwork, iwork, liwork, info)
            import
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            real(c_float) :: vl
            real(c_float) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_float) :: w(*)
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_float) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zhegvdx_2stage(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, &
                lwork, rwork, lrwork, iwork, liwork, info)
            import
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            real(c_double) :: vl
            real(c_double) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_double) :: w(*)
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_double) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_chegvx(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, abstol, mout, w, Z, &
                ldz, work, lwork, rwork, iwork, ifail, info)
            import
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            real(c_float) :: vl
            real(c_float) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            real(c_float) :: abstol
            integer(magma_int_kind) :: mout(*)
            real(c_float) :: w(*)
            complex(c_float_complex) :: Z(*)
            integer(magma_int_kind) :: ldz
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_float) :: rwork(*)
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: ifail(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zhegvx(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, abstol, mout, w, Z, &
                ldz, work, lwork, rwork, iwork, ifail, info)
            import
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            real(c_double) :: vl
            real(c_double) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            real(c_double) :: abstol
            integer(magma_int_kind) :: mout(*)
            real(c_double) :: w(*)
            complex(c_double_complex) :: Z(*)
            integer(magma_int_kind) :: ldz
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_double) :: rwork(*)
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: ifail(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_chegvr(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, abstol, mout, w, Z, &
                ldz, isuppz, work, lwork, rwork, lrwork, iwork, liwork, info)
            import
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            real(c_float) :: vl
            real(c_float) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            real(c_float) :: abstol
            integer(magma_int_kind) :: mout(*)
            real(c_float) :: w(*)
            complex(c_float_complex) :: Z(*)
            integer(magma_int_kind) :: ldz
            integer(magma_int_kind) :: isuppz(*)
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_float) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zhegvr(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, abstol, mout, w, Z, &
                ldz, isuppz, work, lwork, rwork, lrwork, iwork, liwork, info)
            import
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            real(c_double) :: vl
            real(c_double) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            real(c_double) :: abstol
            integer(magma_int_kind) :: mout(*)
            real(c_double) :: w(*)
            complex(c_double_complex) :: Z(*)
            integer(magma_int_kind) :: ldz
            integer(magma_int_kind) :: isuppz(*)
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_double) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sstedx(range, n, vl, vu, il, iu, d, e, Z, ldz, rwork, lrwork, iwork, liwork, dwork, info)
            import
            character :: range
            integer(magma_int_kind) :: n
            real(c_float) :: vl
            real(c_float) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            real(c_float) :: d(*)
            real(c_float) :: e(*)
            real(c_float) :: Z(*)
            integer(magma_int_kind) :: ldz
            real(c_float) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dstedx(range, n, vl, vu, il, iu, d, e, Z, ldz, rwork, lrwork, iwork, liwork, dwork, info)
            import
            character :: range
            integer(magma_int_kind) :: n
            real(c_double) :: vl
            real(c_double) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            real(c_double) :: d(*)
            real(c_double) :: e(*)
            real(c_double) :: Z(*)
            integer(magma_int_kind) :: ldz
            real(c_double) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cstedx(range, n, vl, vu, il, iu, d, e, Z, ldz, rwork, lrwork, iwork, liwork, dwork, info)
            import
            character :: range
            integer(magma_int_kind) :: n
            real(c_float) :: vl
            real(c_float) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            real(c_float) :: d(*)
            real(c_float) :: e(*)
            complex(c_float_complex) :: Z(*)
            integer(magma_int_kind) :: ldz
            real(c_float) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zstedx(range, n, vl, vu, il, iu, d, e, Z, ldz, rwork, lrwork, iwork, liwork, dwork, info)
            import
            character :: range
            integer(magma_int_kind) :: n
            real(c_double) :: vl
            real(c_double) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            real(c_double) :: d(*)
            real(c_double) :: e(*)
            complex(c_double_complex) :: Z(*)
            integer(magma_int_kind) :: ldz
            real(c_double) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: info
        end subroutine

        function gabbrof_ssyevd_gpu(jobz, uplo, n, dA, ldda, dw, queue)
            import
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dw
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_ssyevd_gpu
        end function

        function gabbrof_dsyevd_gpu(jobz, uplo, n, dA, ldda, dw, queue)
            import
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dw
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_dsyevd_gpu
        end function

        function gabbrof_cheevd_gpu(jobz, uplo, n, dA, ldda, dw, queue)
            import
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dw
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_cheevd_gpu
        end function

        function gabbrof_zheevd_gpu(jobz, uplo, n, dA, ldda, dw, queue)
            import
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dw
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_zheevd_gpu
        end function

        function gabbrof_ssygvd_gpu(itype, jobz, uplo, n, dA, ldda, dB, lddb, dw, queue)
            import
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dw
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_ssygvd_gpu
        end function

        function gabbrof_dsygvd_gpu(itype, jobz, uplo, n, dA, ldda, dB, lddb, dw, queue)
            import
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dw
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_dsygvd_gpu
        end function

        function gabbrof_chegvd_gpu(itype, jobz, uplo, n, dA, ldda, dB, lddb, dw, queue)
            import
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dw
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_chegvd_gpu
        end function

        function gabbrof_zhegvd_gpu(itype, jobz, uplo, n, dA, ldda, dB, lddb, dw, queue)
            import
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dw
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_zhegvd_gpu
        end function

        subroutine magmaf_ssygst(itype, uplo, n, A, lda, B, ldb, info)
            import
            integer(magma_int_kind) :: itype
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: B(*)
            integer(magma_int_kind) :: ldb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dsygst(itype, uplo, n, A, lda, B, ldb, info)
            import
            integer(magma_int_kind) :: itype
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: B(*)
            integer(magma_int_kind) :: ldb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_chegst(itype, uplo, n, A, lda, B, ldb, info)
            import
            integer(magma_int_kind) :: itype
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zhegst(itype, uplo, n, A, lda, B, ldb, info)
            import
            integer(magma_int_kind) :: itype
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_ssygst_gpu(itype, uplo, n, dA, ldda, dB, lddb, info)
            import
            integer(magma_int_kind) :: itype
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dsygst_gpu(itype, uplo, n, dA, ldda, dB, lddb, info)
            import
            integer(magma_int_kind) :: itype
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_chegst_gpu(itype, uplo, n, dA, ldda, dB, lddb, info)
            import
            integer(magma_int_kind) :: itype
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zhegst_gpu(itype, uplo, n, dA, ldda, dB, lddb, info)
            import
            integer(magma_int_kind) :: itype
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_ssytrd(uplo, n, A, lda, d, e, tau, work, lwork, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: d(*)
            real(c_float) :: e(*)
            real(c_float) :: tau(*)
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dsytrd(uplo, n, A, lda, d, e, tau, work, lwork, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: d(*)
            real(c_double) :: e(*)
            real(c_double) :: tau(*)
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_chetrd(uplo, n, A, lda, d, e, tau, work, lwork, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: d(*)
            real(c_float) :: e(*)
            complex(c_float_complex) :: tau(*)
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zhetrd(uplo, n, A, lda, d, e, tau, work, lwork, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: d(*)
            real(c_double) :: e(*)
            complex(c_double_complex) :: tau(*)
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_ssytrd_gpu(uplo, n, dA, ldda, d, e, tau, wA, ldwa, work, lwork, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_float) :: d(*)
            real(c_float) :: e(*)
            real(c_float) :: tau(*)
            real(c_float) :: wA(*)
            integer(magma_int_kind) :: ldwa
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dsytrd_gpu(uplo, n, dA, ldda, d, e, tau, wA, ldwa, work, lwork, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_double) :: d(*)
            real(c_double) :: e(*)
            real(c_double) :: tau(*)
            real(c_double) :: wA(*)
            integer(magma_int_kind) :: ldwa
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_chetrd_gpu(uplo, n, dA, ldda, d, e, tau, wA, ldwa, work, lwork, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_float) :: d(*)
            real(c_float) :: e(*)
            complex(c_float_complex) :: tau(*)
            complex(c_float_complex) :: wA(*)
            integer(magma_int_kind) :: ldwa
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zhetrd_gpu(uplo, n, dA, ldda, d, e, tau, wA, ldwa, work, lwork, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_double) :: d(*)
            real(c_double) :: e(*)
            complex(c_double_complex) :: tau(*)
            complex(c_double_complex) :: wA(*)
            integer(magma_int_kind) :: ldwa
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_ssytrd2_gpu(uplo, n, dA, ldda, d, e, tau, wA, ldwa, work, lwork, dwork, ldwork, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_float) :: d(*)
            real(c_float) :: e(*)
            real(c_float) :: tau(*)
            real(c_float) :: wA(*)
            integer(magma_int_kind) :: ldwa
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: ldwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dsytrd2_gpu(uplo, n, dA, ldda, d, e, tau, wA, ldwa, work, lwork, dwork, ldwork, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_double) :: d(*)
            real(c_double) :: e(*)
            real(c_double) :: tau(*)
            real(c_double) :: wA(*)
            integer(magma_int_kind) :: ldwa
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: ldwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_chetrd2_gpu(uplo, n, dA, ldda, d, e, tau, wA, ldwa, work, lwork, dwork, ldwork, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_float) :: d(*)
            real(c_float) :: e(*)
            complex(c_float_complex) :: tau(*)
            complex(c_float_complex) :: wA(*)
            integer(magma_int_kind) :: ldwa
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: ldwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zhetrd2_gpu(uplo, n, dA, ldda, d, e, tau, wA, ldwa, work, lwork, dwork, ldwork, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_double) :: d(*)
            real(c_double) :: e(*)
            complex(c_double_complex) :: tau(*)
            complex(c_double_complex) :: wA(*)
            integer(magma_int_kind) :: ldwa
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: ldwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_ssytrd_mgpu(ngpu, nqueue, uplo, n, A, lda, d, e, tau, work, lwork, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: nqueue
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: d(*)
            real(c_float) :: e(*)
            real(c_float) :: tau(*)
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dsytrd_mgpu(ngpu, nqueue, uplo, n, A, lda, d, e, tau, work, lwork, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: nqueue
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: d(*)
            real(c_double) :: e(*)
            real(c_double) :: tau(*)
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_chetrd_mgpu(ngpu, nqueue, uplo, n, A, lda, d, e, tau, work, lwork, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: nqueue
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: d(*)
            real(c_float) :: e(*)
            complex(c_float_complex) :: tau(*)
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zhetrd_mgpu(ngpu, nqueue, uplo, n, A, lda, d, e, tau, work, lwork, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: nqueue
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: d(*)
            real(c_double) :: e(*)
            complex(c_double_complex) :: tau(*)
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sorgtr(uplo, n, A, lda, tau, work, lwork, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: tau(*)
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dorgtr(uplo, n, A, lda, tau, work, lwork, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: tau(*)
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cungtr(uplo, n, A, lda, tau, work, lwork, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: tau(*)
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zungtr(uplo, n, A, lda, tau, work, lwork, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: tau(*)
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sormtr(side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, info)
            import
            character :: side
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: tau(*)
            real(c_float) :: C(*)
            integer(magma_int_kind) :: ldc
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dormtr(side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, info)
            import
            character :: side
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: tau(*)
            real(c_double) :: C(*)
            integer(magma_int_kind) :: ldc
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cunmtr(side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, info)
            import
            character :: side
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: tau(*)
            complex(c_float_complex) :: C(*)
            integer(magma_int_kind) :: ldc
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zunmtr(side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, info)
            import
            character :: side
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: tau(*)
            complex(c_double_complex) :: C(*)
            integer(magma_int_kind) :: ldc
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sormtr_gpu(side, uplo, trans, m, n, dA, ldda, tau, dC, lddc, wA, ldwa, info)
            import
            character :: side
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_float) :: tau(*)
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            real(c_float) :: wA(*)
            integer(magma_int_kind) :: ldwa
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dormtr_gpu(side, uplo, trans, m, n, dA, ldda, tau, dC, lddc, wA, ldwa, info)
            import
            character :: side
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_double) :: tau(*)
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            real(c_double) :: wA(*)
            integer(magma_int_kind) :: ldwa
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cunmtr_gpu(side, uplo, trans, m, n, dA, ldda, tau, dC, lddc, wA, ldwa, info)
            import
            character :: side
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            complex(c_float_complex) :: tau(*)
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            complex(c_float_complex) :: wA(*)
            integer(magma_int_kind) :: ldwa
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zunmtr_gpu(side, uplo, trans, m, n, dA, ldda, tau, dC, lddc, wA, ldwa, info)
            import
            character :: side
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            complex(c_double_complex) :: tau(*)
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            complex(c_double_complex) :: wA(*)
            integer(magma_int_kind) :: ldwa
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sormtr_m(ngpu, side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, info)
            import
            integer(magma_int_kind) :: ngpu
            character :: side
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: tau(*)
            real(c_float) :: C(*)
            integer(magma_int_kind) :: ldc
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dormtr_m(ngpu, side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, info)
            import
            integer(magma_int_kind) :: ngpu
            character :: side
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: tau(*)
            real(c_double) :: C(*)
            integer(magma_int_kind) :: ldc
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cunmtr_m(ngpu, side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, info)
            import
            integer(magma_int_kind) :: ngpu
            character :: side
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: tau(*)
            complex(c_float_complex) :: C(*)
            integer(magma_int_kind) :: ldc
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zunmtr_m(ngpu, side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, info)
            import
            integer(magma_int_kind) :: ngpu
            character :: side
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: tau(*)
            complex(c_double_complex) :: C(*)
            integer(magma_int_kind) :: ldc
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgesdd(jobz, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, iwork, info)
            import
            character :: jobz
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: s(*)
            real(c_float) :: U(*)
            integer(magma_int_kind) :: ldu
            real(c_float) :: VT(*)
            integer(magma_int_kind) :: ldvt
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgesdd(jobz, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, iwork, info)
            import
            character :: jobz
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: s(*)
            real(c_double) :: U(*)
            integer(magma_int_kind) :: ldu
            real(c_double) :: VT(*)
            integer(magma_int_kind) :: ldvt
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgesdd(jobz, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, rwork, iwork, info)
            import
            character :: jobz
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: s(*)
            complex(c_float_complex) :: U(*)
            integer(magma_int_kind) :: ldu
            complex(c_float_complex) :: VT(*)
            integer(magma_int_kind) :: ldvt
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_float) :: rwork(*)
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgesdd(jobz, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, rwork, iwork, info)
            import
            character :: jobz
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: s(*)
            complex(c_double_complex) :: U(*)
            integer(magma_int_kind) :: ldu
            complex(c_double_complex) :: VT(*)
            integer(magma_int_kind) :: ldvt
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_double) :: rwork(*)
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgesvd(jobu, jobvt, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, info)
            import
            character :: jobu
            character :: jobvt
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: s(*)
            real(c_float) :: U(*)
            integer(magma_int_kind) :: ldu
            real(c_float) :: VT(*)
            integer(magma_int_kind) :: ldvt
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgesvd(jobu, jobvt, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, info)
            import
            character :: jobu
            character :: jobvt
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: s(*)
            real(c_double) :: U(*)
            integer(magma_int_kind) :: ldu
            real(c_double) :: VT(*)
            integer(magma_int_kind) :: ldvt
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgesvd(jobu, jobvt, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, rwork, info)
            import
            character :: jobu
            character :: jobvt
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: s(*)
            complex(c_float_complex) :: U(*)
            integer(magma_int_kind) :: ldu
            complex(c_float_complex) :: VT(*)
            integer(magma_int_kind) :: ldvt
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_float) :: rwork(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgesvd(jobu, jobvt, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, rwork, info)
            import
            character :: jobu
            character :: jobvt
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: s(*)
            complex(c_double_complex) :: U(*)
            integer(magma_int_kind) :: ldu
            complex(c_double_complex) :: VT(*)
            integer(magma_int_kind) :: ldvt
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_double) :: rwork(*)
            integer(magma_int_kind) :: info
        end subroutine

        function gabbrof_sgesdd_gpu(jobz, m, n, dA, ldda, ds, dU, lddu, dVT, lddvt, queue)
            import
            character :: jobz
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: ds
            integer(c_intptr_t) :: dU
            integer(magma_int_kind) :: lddu
            integer(c_intptr_t) :: dVT
            integer(magma_int_kind) :: lddvt
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_sgesdd_gpu
        end function

        function gabbrof_dgesdd_gpu(jobz, m, n, dA, ldda, ds, dU, lddu, dVT, lddvt, queue)
            import
            character :: jobz
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: ds
            integer(c_intptr_t) :: dU
            integer(magma_int_kind) :: lddu
            integer(c_intptr_t) :: dVT
            integer(magma_int_kind) :: lddvt
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_dgesdd_gpu
        end function

        function gabbrof_cgesdd_gpu(jobz, m, n, dA, ldda, ds, dU, lddu, dVT, lddvt, queue)
            import
            character :: jobz
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: ds
            integer(c_intptr_t) :: dU
            integer(magma_int_kind) :: lddu
            integer(c_intptr_t) :: dVT
            integer(magma_int_kind) :: lddvt
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_cgesdd_gpu
        end function

        function gabbrof_zgesdd_gpu(jobz, m, n, dA, ldda, ds, dU, lddu, dVT, lddvt, queue)
            import
            character :: jobz
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: ds
            integer(c_intptr_t) :: dU
            integer(magma_int_kind) :: lddu
            integer(c_intptr_t) :: dVT
            integer(magma_int_kind) :: lddvt
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_zgesdd_gpu
        end function

        function gabbrof_sgelsd_gpu(m, n, nrhs, dA, ldda, dB, lddb, ds, rcond, rank, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: ds
            real(c_float) :: rcond
            integer(magma_int_kind) :: rank
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_sgelsd_gpu
        end function

        function gabbrof_dgelsd_gpu(m, n, nrhs, dA, ldda, dB, lddb, ds, rcond, rank, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: ds
            real(c_double) :: rcond
            integer(magma_int_kind) :: rank
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_dgelsd_gpu
        end function

        function gabbrof_cgelsd_gpu(m, n, nrhs, dA, ldda, dB, lddb, ds, rcond, rank, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: ds
            real(c_float) :: rcond
            integer(magma_int_kind) :: rank
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_cgelsd_gpu
        end function

        function gabbrof_zgelsd_gpu(m, n, nrhs, dA, ldda, dB, lddb, ds, rcond, rank, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: ds
            real(c_double) :: rcond
            integer(magma_int_kind) :: rank
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_zgelsd_gpu
        end function

        subroutine magmaf_sgebrd(m, n, A, lda, d, e, tauq, taup, work, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: d(*)
            real(c_float) :: e(*)
            real(c_float) :: tauq(*)
            real(c_float) :: taup(*)
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgebrd(m, n, A, lda, d, e, tauq, taup, work, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: d(*)
            real(c_double) :: e(*)
            real(c_double) :: tauq(*)
            real(c_double) :: taup(*)
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgebrd(m, n, A, lda, d, e, tauq, taup, work, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: d(*)
            real(c_float) :: e(*)
            complex(c_float_complex) :: tauq(*)
            complex(c_float_complex) :: taup(*)
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgebrd(m, n, A, lda, d, e, tauq, taup, work, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: d(*)
            real(c_double) :: e(*)
            complex(c_double_complex) :: tauq(*)
            complex(c_double_complex) :: taup(*)
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sorgbr(vect, m, n, k, A, lda, tau, work, lwork, info)
            import
            character :: vect
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: tau(*)
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dorgbr(vect, m, n, k, A, lda, tau, work, lwork, info)
            import
            character :: vect
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: tau(*)
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cungbr(vect, m, n, k, A, lda, tau, work, lwork, info)
            import
            character :: vect
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: tau(*)
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zungbr(vect, m, n, k, A, lda, tau, work, lwork, info)
            import
            character :: vect
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: tau(*)
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sormbr(vect, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info)
            import
            character :: vect
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: tau(*)
            real(c_float) :: C(*)
            integer(magma_int_kind) :: ldc
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dormbr(vect, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info)
            import
            character :: vect
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: tau(*)
            real(c_double) :: C(*)
            integer(magma_int_kind) :: ldc
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cunmbr(vect, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info)
            import
            character :: vect
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: tau(*)
            complex(c_float_complex) :: C(*)
            integer(magma_int_kind) :: ldc
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zunmbr(vect, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info)
            import
            character :: vect
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: tau(*)
            complex(c_double_complex) :: C(*)
            integer(magma_int_kind) :: ldc
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgeev(jobvl, jobvr, n, A, lda, wr, wi, VL, ldvl, VR, ldvr, work, lwork, info)
            import
            character :: jobvl
            character :: jobvr
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: wr(*)
            real(c_float) :: wi(*)
            real(c_float) :: VL(*)
            integer(magma_int_kind) :: ldvl
            real(c_float) :: VR(*)
            integer(magma_int_kind) :: ldvr
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgeev(jobvl, jobvr, n, A, lda, wr, wi, VL, ldvl, VR, ldvr, work, lwork, info)
            import
            character :: jobvl
            character :: jobvr
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: wr(*)
            real(c_double) :: wi(*)
            real(c_double) :: VL(*)
            integer(magma_int_kind) :: ldvl
            real(c_double) :: VR(*)
            integer(magma_int_kind) :: ldvr
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgeev(jobvl, jobvr, n, A, lda, w, VL, ldvl, VR, ldvr, work, lwork, rwork, info)
            import
            character :: jobvl
            character :: jobvr
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: w(*)
            complex(c_float_complex) :: VL(*)
            integer(magma_int_kind) :: ldvl
            complex(c_float_complex) :: VR(*)
            integer(magma_int_kind) :: ldvr
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_float) :: rwork(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgeev(jobvl, jobvr, n, A, lda, w, VL, ldvl, VR, ldvr, work, lwork, rwork, info)
            import
            character :: jobvl
            character :: jobvr
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: w(*)
            complex(c_double_complex) :: VL(*)
            integer(magma_int_kind) :: ldvl
            complex(c_double_complex) :: VR(*)
            integer(magma_int_kind) :: ldvr
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_double) :: rwork(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgeev_m(jobvl, jobvr, n, A, lda, wr, wi, VL, ldvl, VR, ldvr, work, lwork, info)
            import
            character :: jobvl
            character :: jobvr
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: wr(*)
            real(c_float) :: wi(*)
            real(c_float) :: VL(*)
            integer(magma_int_kind) :: ldvl
            real(c_float) :: VR(*)
            integer(magma_int_kind) :: ldvr
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgeev_m(jobvl, jobvr, n, A, lda, wr, wi, VL, ldvl, VR, ldvr, work, lwork, info)
            import
            character :: jobvl
            character :: jobvr
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: wr(*)
            real(c_double) :: wi(*)
            real(c_double) :: VL(*)
            integer(magma_int_kind) :: ldvl
            real(c_double) :: VR(*)
            integer(magma_int_kind) :: ldvr
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgeev_m(jobvl, jobvr, n, A, lda, w, VL, ldvl, VR, ldvr, work, lwork, rwork, info)
            import
            character :: jobvl
            character :: jobvr
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: w(*)
            complex(c_float_complex) :: VL(*)
            integer(magma_int_kind) :: ldvl
            complex(c_float_complex) :: VR(*)
            integer(magma_int_kind) :: ldvr
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_float) :: rwork(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgeev_m(jobvl, jobvr, n, A, lda, w, VL, ldvl, VR, ldvr, work, lwork, rwork, info)
            import
            character :: jobvl
            character :: jobvr
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: w(*)
            complex(c_double_complex) :: VL(*)
            integer(magma_int_kind) :: ldvl
            complex(c_double_complex) :: VR(*)
            integer(magma_int_kind) :: ldvr
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_double) :: rwork(*)
            integer(magma_int_kind) :: info
        end subroutine

        function gabbrof_sgeev_gpu(jobvl, jobvr, n, dA, ldda, dwr, dwi, dVL, lddvl, dVR, lddvr, queue)
            import
            character :: jobvl
            character :: jobvr
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dwr
            integer(c_intptr_t) :: dwi
            integer(c_intptr_t) :: dVL
            integer(magma_int_kind) :: lddvl
            integer(c_intptr_t) :: dVR
            integer(magma_int_kind) :: lddvr
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_sgeev_gpu
        end function

        function gabbrof_dgeev_gpu(jobvl, jobvr, n, dA, ldda, dwr, dwi, dVL, lddvl, dVR, lddvr, queue)
            import
            character :: jobvl
            character :: jobvr
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dwr
            integer(c_intptr_t) :: dwi
            integer(c_intptr_t) :: dVL
            integer(magma_int_kind) :: lddvl
            integer(c_intptr_t) :: dVR
            integer(magma_int_kind) :: lddvr
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_dgeev_gpu
        end function

        function gabbrof_cgeev_gpu(jobvl, jobvr, n, dA, ldda, dw, dVL, lddvl, dVR, lddvr, queue)
            import
            character :: jobvl
            character :: jobvr
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dw
            integer(c_intptr_t) :: dVL
            integer(magma_int_kind) :: lddvl
            integer(c_intptr_t) :: dVR
            integer(magma_int_kind) :: lddvr
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_cgeev_gpu
        end function

        function gabbrof_zgeev_gpu(jobvl, jobvr, n, dA, ldda, dw, dVL, lddvl, dVR, lddvr, queue)
            import
            character :: jobvl
            character :: jobvr
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dw
            integer(c_intptr_t) :: dVL
            integer(magma_int_kind) :: lddvl
            integer(c_intptr_t) :: dVR
            integer(magma_int_kind) :: lddvr
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_zgeev_gpu
        end function

        function gabbrof_sgees_gpu(jobvs, n, dA, ldda, dwr, dwi, dVS, lddvs, queue)
            import
            character :: jobvs
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dwr
            integer(c_intptr_t) :: dwi
            integer(c_intptr_t) :: dVS
            integer(magma_int_kind) :: lddvs
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_sgees_gpu
        end function

        function gabbrof_dgees_gpu(jobvs, n, dA, ldda, dwr, dwi, dVS, lddvs, queue)
            import
            character :: jobvs
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dwr
            integer(c_intptr_t) :: dwi
            integer(c_intptr_t) :: dVS
            integer(magma_int_kind) :: lddvs
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_dgees_gpu
        end function

        function gabbrof_cgees_gpu(jobvs, n, dA, ldda, dw, dVS, lddvs, queue)
            import
            character :: jobvs
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dw
            integer(c_intptr_t) :: dVS
            integer(magma_int_kind) :: lddvs
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_cgees_gpu
        end function

        function gabbrof_zgees_gpu(jobvs, n, dA, ldda, dw, dVS, lddvs, queue)
            import
            character :: jobvs
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dw
            integer(c_intptr_t) :: dVS
            integer(magma_int_kind) :: lddvs
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_zgees_gpu
        end function

        subroutine magmaf_sgehrd(n, ilo, ihi, A, lda, tau, work, lwork, dT, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: ilo
            integer(magma_int_kind) :: ihi
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: tau(*)
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgehrd(n, ilo, ihi, A, lda, tau, work, lwork, dT, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: ilo
            integer(magma_int_kind) :: ihi
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: tau(*)
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgehrd(n, ilo, ihi, A, lda, tau, work, lwork, dT, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: ilo
            integer(magma_int_kind) :: ihi
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: tau(*)
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgehrd(n, ilo, ihi, A, lda, tau, work, lwork, dT, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: ilo
            integer(magma_int_kind) :: ihi
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: tau(*)
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgehrd2(n, ilo, ihi, A, lda, tau, work, lwork, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: ilo
            integer(magma_int_kind) :: ihi
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: tau(*)
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgehrd2(n, ilo, ihi, A, lda, tau, work, lwork, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: ilo
            integer(magma_int_kind) :: ihi
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: tau(*)
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgehrd2(n, ilo, ihi, A, lda, tau, work, lwork, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: ilo
            integer(magma_int_kind) :: ihi
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: tau(*)
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgehrd2(n, ilo, ihi, A, lda, tau, work, lwork, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: ilo
            integer(magma_int_kind) :: ihi
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: tau(*)
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgehrd_m(n, ilo, ihi, A, lda, tau, work, lwork, hT, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: ilo
            integer(magma_int_kind) :: ihi
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: tau(*)
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_float) :: hT(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgehrd_m(n, ilo, ihi, A, lda, tau, work, lwork, hT, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: ilo
            integer(magma_int_kind) :: ihi
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: tau(*)
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_double) :: hT(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgehrd_m(n, ilo, ihi, A, lda, tau, work, lwork, hT, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: ilo
            integer(magma_int_kind) :: ihi
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: tau(*)
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            complex(c_float_complex) :: hT(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgehrd_m(n, ilo, ihi, A, lda, tau, work, lwork, hT, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: ilo
            integer(magma_int_kind) :: ihi
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: tau(*)
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            complex(c_double_complex) :: hT(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sorghr(n, ilo, ihi, A, lda, tau, dT, nb, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: ilo
            integer(magma_int_kind) :: ihi
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: tau(*)
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dorghr(n, ilo, ihi, A, lda, tau, dT, nb, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: ilo
            integer(magma_int_kind) :: ihi
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: tau(*)
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cunghr(n, ilo, ihi, A, lda, tau, dT, nb, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: ilo
            integer(magma_int_kind) :: ihi
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: tau(*)
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zunghr(n, ilo, ihi, A, lda, tau, dT, nb, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: ilo
            integer(magma_int_kind) :: ihi
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: tau(*)
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sorghr_m(n, ilo, ihi, A, lda, tau, hT, nb, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: ilo
            integer(magma_int_kind) :: ihi
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: tau(*)
            real(c_float) :: hT(*)
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dorghr_m(n, ilo, ihi, A, lda, tau, hT, nb, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: ilo
            integer(magma_int_kind) :: ihi
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: tau(*)
            real(c_double) :: hT(*)
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cunghr_m(n, ilo, ihi, A, lda, tau, hT, nb, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: ilo
            integer(magma_int_kind) :: ihi
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: tau(*)
            complex(c_float_complex) :: hT(*)
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zunghr_m(n, ilo, ihi, A, lda, tau, hT, nb, info)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: ilo
            integer(magma_int_kind) :: ihi
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: tau(*)
            complex(c_double_complex) :: hT(*)
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgetrf_m(ngpu, m, n, A, lda, ipiv, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgetrf_m(ngpu, m, n, A, lda, ipiv, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgetrf_m(ngpu, m, n, A, lda, ipiv, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgetrf_m(ngpu, m, n, A, lda, ipiv, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_spotrf_m(ngpu, uplo, n, A, lda, info)
            import
            integer(magma_int_kind) :: ngpu
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dpotrf_m(ngpu, uplo, n, A, lda, info)
            import
            integer(magma_int_kind) :: ngpu
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cpotrf_m(ngpu, uplo, n, A, lda, info)
            import
            integer(magma_int_kind) :: ngpu
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zpotrf_m(ngpu, uplo, n, A, lda, info)
            import
            integer(magma_int_kind) :: ngpu
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgeqrf_m(ngpu, m, n, A, lda, tau, work, lwork, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: tau(*)
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgeqrf_m(ngpu, m, n, A, lda, tau, work, lwork, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: tau(*)
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgeqrf_m(ngpu, m, n, A, lda, tau, work, lwork, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: tau(*)
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgeqrf_m(ngpu, m, n, A, lda, tau, work, lwork, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: tau(*)
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgeqrf_ooc(m, n, A, lda, tau, work, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: tau(*)
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgeqrf_ooc(m, n, A, lda, tau, work, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: tau(*)
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgeqrf_ooc(m, n, A, lda, tau, work, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: tau(*)
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgeqrf_ooc(m, n, A, lda, tau, work, lwork, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: tau(*)
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sorgqr_m(m, n, k, A, lda, tau, T, nb, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: tau(*)
            real(c_float) :: T(*)
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dorgqr_m(m, n, k, A, lda, tau, T, nb, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: tau(*)
            real(c_double) :: T(*)
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cungqr_m(m, n, k, A, lda, tau, T, nb, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: tau(*)
            complex(c_float_complex) :: T(*)
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zungqr_m(m, n, k, A, lda, tau, T, nb, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: tau(*)
            complex(c_double_complex) :: T(*)
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sormqr_m(ngpu, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info)
            import
            integer(magma_int_kind) :: ngpu
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: tau(*)
            real(c_float) :: C(*)
            integer(magma_int_kind) :: ldc
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dormqr_m(ngpu, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info)
            import
            integer(magma_int_kind) :: ngpu
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: tau(*)
            real(c_double) :: C(*)
            integer(magma_int_kind) :: ldc
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cunmqr_m(ngpu, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info)
            import
            integer(magma_int_kind) :: ngpu
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: tau(*)
            complex(c_float_complex) :: C(*)
            integer(magma_int_kind) :: ldc
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zunmqr_m(ngpu, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info)
            import
            integer(magma_int_kind) :: ngpu
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: tau(*)
            complex(c_double_complex) :: C(*)
            integer(magma_int_kind) :: ldc
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_ssyevd_m(ngpu, jobz, uplo, n, A, lda, w, work, lwork, iwork, liwork, info)
            import
            integer(magma_int_kind) :: ngpu
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: w(*)
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dsyevd_m(ngpu, jobz, uplo, n, A, lda, w, work, lwork, iwork, liwork, info)
            import
            integer(magma_int_kind) :: ngpu
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: w(*)
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cheevd_m(ngpu, jobz, uplo, n, A, lda, w, work, lwork, rwork, lrwork, iwork, liwork, info)
            import
            integer(magma_int_kind) :: ngpu
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: w(*)
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_float) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zheevd_m(ngpu, jobz, uplo, n, A, lda, w, work, lwork, rwork, lrwork, iwork, liwork, info)
            import
            integer(magma_int_kind) :: ngpu
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: w(*)
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_double) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_ssyevdx_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, iwork, &
                liwork, info)
            import
            integer(magma_int_kind) :: ngpu
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: vl
            real(c_float) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_float) :: w(*)
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dsyevdx_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, iwork, &
                liwork, info)
            import
            integer(magma_int_kind) :: ngpu
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: vl
            real(c_double) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_double) :: w(*)
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cheevdx_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, rwork, &
                lrwork, iwork, liwork, info)
            import
            integer(magma_int_kind) :: ngpu
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: vl
            real(c_float) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_float) :: w(*)
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_float) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zheevdx_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, rwork, &
                lrwork, iwork, liwork, info)
            import
            integer(magma_int_kind) :: ngpu
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: vl
            real(c_double) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_double) :: w(*)
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_double) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_ssyevdx_2stage_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, &
                iwork, liwork, info)
            import
            integer(magma_int_kind) :: ngpu
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: vl
            real(c_float) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_float) :: w(*)
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dsyevdx_2stage_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, &
                iwork, liwork, info)
            import
            integer(magma_int_kind) :: ngpu
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: vl
            real(c_double) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_double) :: w(*)
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cheevdx_2stage_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, &
                rwork, lrwork, iwork, liwork, info)
            import
            integer(magma_int_kind) :: ngpu
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: vl
            real(c_float) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_float) :: w(*)
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_float) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zheevdx_2stage_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, &
                rwork, lrwork, iwork, liwork, info)
            import
            integer(magma_int_kind) :: ngpu
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: vl
            real(c_double) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_double) :: w(*)
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_double) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_ssygvd_m(ngpu, itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, iwork, liwork, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: B(*)
            integer(magma_int_kind) :: ldb
            real(c_float) :: w(*)
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dsygvd_m(ngpu, itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, iwork, liwork, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: B(*)
            integer(magma_int_kind) :: ldb
            real(c_double) :: w(*)
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_chegvd_m(ngpu, itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, lrwork, iwork, &
                liwork, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            real(c_float) :: w(*)
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_float) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zhegvd_m(ngpu, itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, lrwork, iwork, &
                liwork, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            real(c_double) :: w(*)
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_double) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_ssygvdx_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, &
                lwork, iwork, liwork, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: B(*)
            integer(magma_int_kind) :: ldb
            real(c_float) :: vl
            real(c_float) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_float) :: w(*)
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dsygvdx_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, &
                lwork, iwork, liwork, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: B(*)
            integer(magma_int_kind) :: ldb
            real(c_double) :: vl
            real(c_double) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_double) :: w(*)
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_chegvdx_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, &
                lwork, rwork, lrwork, iwork, liwork, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            real(c_float) :: vl
            real(c_float) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_float) :: w(*)
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_float) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zhegvdx_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, &
                lwork, rwork, lrwork, iwork, liwork, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            real(c_double) :: vl
            real(c_double) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_double) :: w(*)
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_double) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_ssygvdx_2stage_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, &
                w, work, lwork, iwork, liwork, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: B(*)
            integer(magma_int_kind) :: ldb
            real(c_float) :: vl
            real(c_float) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_float) :: w(*)
            real(c_float) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dsygvdx_2stage_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, &
                w, work, lwork, iwork, liwork, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: B(*)
            integer(magma_int_kind) :: ldb
            real(c_double) :: vl
            real(c_double) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_double) :: w(*)
            real(c_double) :: work(*)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_chegvdx_2stage_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, &
                w, work, lwork, rwork, lrwork, iwork, liwork, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            real(c_float) :: vl
            real(c_float) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_float) :: w(*)
            complex(c_float_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_float) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zhegvdx_2stage_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, &
                w, work, lwork, rwork, lrwork, iwork, liwork, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: range
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            real(c_double) :: vl
            real(c_double) :: vu
            integer(magma_int_kind) :: il
            integer(magma_int_kind) :: iu
            integer(magma_int_kind) :: mout(*)
            real(c_double) :: w(*)
            complex(c_double_complex) :: work(*)
            integer(magma_int_kind) :: lwork
            real(c_double) :: rwork(*)
            integer(magma_int_kind) :: lrwork
            integer(magma_int_kind) :: iwork(*)
            integer(magma_int_kind) :: liwork
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_ssygst_m(ngpu, itype, uplo, n, A, lda, B, ldb, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: itype
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: B(*)
            integer(magma_int_kind) :: ldb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dsygst_m(ngpu, itype, uplo, n, A, lda, B, ldb, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: itype
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: B(*)
            integer(magma_int_kind) :: ldb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_chegst_m(ngpu, itype, uplo, n, A, lda, B, ldb, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: itype
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zhegst_m(ngpu, itype, uplo, n, A, lda, B, ldb, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: itype
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            integer(magma_int_kind) :: info
        end subroutine

        function magmaf_strsm_m(ngpu, side, uplo, transA, diag, m, n, alpha, A, lda, B, ldb)
            import
            integer(magma_int_kind) :: ngpu
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: B(*)
            integer(magma_int_kind) :: ldb
            integer(magma_int_kind) :: magmaf_strsm_m
        end function

        function magmaf_dtrsm_m(ngpu, side, uplo, transA, diag, m, n, alpha, A, lda, B, ldb)
            import
            integer(magma_int_kind) :: ngpu
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: B(*)
            integer(magma_int_kind) :: ldb
            integer(magma_int_kind) :: magmaf_dtrsm_m
        end function

        function magmaf_ctrsm_m(ngpu, side, uplo, transA, diag, m, n, alpha, A, lda, B, ldb)
            import
            integer(magma_int_kind) :: ngpu
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            integer(magma_int_kind) :: magmaf_ctrsm_m
        end function

        function magmaf_ztrsm_m(ngpu, side, uplo, transA, diag, m, n, alpha, A, lda, B, ldb)
            import
            integer(magma_int_kind) :: ngpu
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            integer(magma_int_kind) :: magmaf_ztrsm_m
        end function

        function gabbrof_sgemm_host(transA, transB, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc)
            import
            character :: transA
            character :: transB
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_float) :: alpha
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: B(*)
            integer(magma_int_kind) :: ldb
            real(c_float) :: beta
            real(c_float) :: C(*)
            integer(magma_int_kind) :: ldc
            integer(magma_int_kind) :: gabbrof_sgemm_host
        end function

        function gabbrof_dgemm_host(transA, transB, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc)
            import
            character :: transA
            character :: transB
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_double) :: alpha
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: B(*)
            integer(magma_int_kind) :: ldb
            real(c_double) :: beta
            real(c_double) :: C(*)
            integer(magma_int_kind) :: ldc
            integer(magma_int_kind) :: gabbrof_dgemm_host
        end function

        function gabbrof_cgemm_host(transA, transB, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc)
            import
            character :: transA
            character :: transB
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_float_complex) :: alpha
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            complex(c_float_complex) :: beta
            complex(c_float_complex) :: C(*)
            integer(magma_int_kind) :: ldc
            integer(magma_int_kind) :: gabbrof_cgemm_host
        end function

        function gabbrof_zgemm_host(transA, transB, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc)
            import
            character :: transA
            character :: transB
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_double_complex) :: alpha
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            complex(c_double_complex) :: beta
            complex(c_double_complex) :: C(*)
            integer(magma_int_kind) :: ldc
            integer(magma_int_kind) :: gabbrof_zgemm_host
        end function

        function gabbrof_ssyrk_host(uplo, trans, n, k, alpha, A, lda, beta, C, ldc)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_float) :: alpha
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: beta
            real(c_float) :: C(*)
            integer(magma_int_kind) :: ldc
            integer(magma_int_kind) :: gabbrof_ssyrk_host
        end function

        function gabbrof_dsyrk_host(uplo, trans, n, k, alpha, A, lda, beta, C, ldc)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_double) :: alpha
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: beta
            real(c_double) :: C(*)
            integer(magma_int_kind) :: ldc
            integer(magma_int_kind) :: gabbrof_dsyrk_host
        end function

        function gabbrof_cherk_host(uplo, trans, n, k, alpha, A, lda, beta, C, ldc)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_float) :: alpha
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: beta
            complex(c_float_complex) :: C(*)
            integer(magma_int_kind) :: ldc
            integer(magma_int_kind) :: gabbrof_cherk_host
        end function

        function gabbrof_zherk_host(uplo, trans, n, k, alpha, A, lda, beta, C, ldc)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_double) :: alpha
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: beta
            complex(c_double_complex) :: C(*)
            integer(magma_int_kind) :: ldc
            integer(magma_int_kind) :: gabbrof_zherk_host
        end function

        function gabbrof_strsm_host(side, uplo, transA, diag, m, n, alpha, A, lda, B, ldb)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_float) :: B(*)
            integer(magma_int_kind) :: ldb
            integer(magma_int_kind) :: gabbrof_strsm_host
        end function

        function gabbrof_dtrsm_host(side, uplo, transA, diag, m, n, alpha, A, lda, B, ldb)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            real(c_double) :: B(*)
            integer(magma_int_kind) :: ldb
            integer(magma_int_kind) :: gabbrof_dtrsm_host
        end function

        function gabbrof_ctrsm_host(side, uplo, transA, diag, m, n, alpha, A, lda, B, ldb)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_float_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            integer(magma_int_kind) :: gabbrof_ctrsm_host
        end function

        function gabbrof_ztrsm_host(side, uplo, transA, diag, m, n, alpha, A, lda, B, ldb)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            complex(c_double_complex) :: B(*)
            integer(magma_int_kind) :: ldb
            integer(magma_int_kind) :: gabbrof_ztrsm_host
        end function

        subroutine magmaf_sgetrf_mgpu(ngpu, m, n, d_lA, ldda, ipiv, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: d_lA(*)
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgetrf_mgpu(ngpu, m, n, d_lA, ldda, ipiv, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: d_lA(*)
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgetrf_mgpu(ngpu, m, n, d_lA, ldda, ipiv, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: d_lA(*)
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgetrf_mgpu(ngpu, m, n, d_lA, ldda, ipiv, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: d_lA(*)
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_spotrf_mgpu(ngpu, uplo, n, d_lA, ldda, info)
            import
            integer(magma_int_kind) :: ngpu
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: d_lA(*)
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dpotrf_mgpu(ngpu, uplo, n, d_lA, ldda, info)
            import
            integer(magma_int_kind) :: ngpu
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: d_lA(*)
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cpotrf_mgpu(ngpu, uplo, n, d_lA, ldda, info)
            import
            integer(magma_int_kind) :: ngpu
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: d_lA(*)
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zpotrf_mgpu(ngpu, uplo, n, d_lA, ldda, info)
            import
            integer(magma_int_kind) :: ngpu
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: d_lA(*)
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgeqrf2_mgpu(ngpu, m, n, d_lA, ldda, tau, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: d_lA(*)
            integer(magma_int_kind) :: ldda
            real(c_float) :: tau(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgeqrf2_mgpu(ngpu, m, n, d_lA, ldda, tau, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: d_lA(*)
            integer(magma_int_kind) :: ldda
            real(c_double) :: tau(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgeqrf2_mgpu(ngpu, m, n, d_lA, ldda, tau, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: d_lA(*)
            integer(magma_int_kind) :: ldda
            complex(c_float_complex) :: tau(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgeqrf2_mgpu(ngpu, m, n, d_lA, ldda, tau, info)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: d_lA(*)
            integer(magma_int_kind) :: ldda
            complex(c_double_complex) :: tau(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_ssetmatrix_1D_col_bcyclic(ngpu, m, n, nb, hA, lda, dA, ldda, queues)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nb
            real(c_float) :: hA(*)
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: dA(*)
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_dsetmatrix_1D_col_bcyclic(ngpu, m, n, nb, hA, lda, dA, ldda, queues)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nb
            real(c_double) :: hA(*)
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: dA(*)
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_csetmatrix_1D_col_bcyclic(ngpu, m, n, nb, hA, lda, dA, ldda, queues)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nb
            complex(c_float_complex) :: hA(*)
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: dA(*)
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_zsetmatrix_1D_col_bcyclic(ngpu, m, n, nb, hA, lda, dA, ldda, queues)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nb
            complex(c_double_complex) :: hA(*)
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: dA(*)
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_sgetmatrix_1D_col_bcyclic(ngpu, m, n, nb, dA, ldda, hA, lda, queues)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nb
            integer(c_intptr_t) :: dA(*)
            integer(magma_int_kind) :: ldda
            real(c_float) :: hA(*)
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_dgetmatrix_1D_col_bcyclic(ngpu, m, n, nb, dA, ldda, hA, lda, queues)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nb
            integer(c_intptr_t) :: dA(*)
            integer(magma_int_kind) :: ldda
            real(c_double) :: hA(*)
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_cgetmatrix_1D_col_bcyclic(ngpu, m, n, nb, dA, ldda, hA, lda, queues)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nb
            integer(c_intptr_t) :: dA(*)
            integer(magma_int_kind) :: ldda
            complex(c_float_complex) :: hA(*)
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_zgetmatrix_1D_col_bcyclic(ngpu, m, n, nb, dA, ldda, hA, lda, queues)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nb
            integer(c_intptr_t) :: dA(*)
            integer(magma_int_kind) :: ldda
            complex(c_double_complex) :: hA(*)
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_ssetmatrix_1D_row_bcyclic(ngpu, m, n, nb, hA, lda, dA, ldda, queues)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nb
            real(c_float) :: hA(*)
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: dA(*)
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_dsetmatrix_1D_row_bcyclic(ngpu, m, n, nb, hA, lda, dA, ldda, queues)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nb
            real(c_double) :: hA(*)
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: dA(*)
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_csetmatrix_1D_row_bcyclic(ngpu, m, n, nb, hA, lda, dA, ldda, queues)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nb
            complex(c_float_complex) :: hA(*)
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: dA(*)
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_zsetmatrix_1D_row_bcyclic(ngpu, m, n, nb, hA, lda, dA, ldda, queues)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nb
            complex(c_double_complex) :: hA(*)
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: dA(*)
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_sgetmatrix_1D_row_bcyclic(ngpu, m, n, nb, dA, ldda, hA, lda, queues)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nb
            integer(c_intptr_t) :: dA(*)
            integer(magma_int_kind) :: ldda
            real(c_float) :: hA(*)
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_dgetmatrix_1D_row_bcyclic(ngpu, m, n, nb, dA, ldda, hA, lda, queues)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nb
            integer(c_intptr_t) :: dA(*)
            integer(magma_int_kind) :: ldda
            real(c_double) :: hA(*)
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_cgetmatrix_1D_row_bcyclic(ngpu, m, n, nb, dA, ldda, hA, lda, queues)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nb
            integer(c_intptr_t) :: dA(*)
            integer(magma_int_kind) :: ldda
            complex(c_float_complex) :: hA(*)
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_zgetmatrix_1D_row_bcyclic(ngpu, m, n, nb, dA, ldda, hA, lda, queues)
            import
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nb
            integer(c_intptr_t) :: dA(*)
            integer(magma_int_kind) :: ldda
            complex(c_double_complex) :: hA(*)
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_spotrf_native(uplo, n, dA, ldda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dpotrf_native(uplo, n, dA, ldda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cpotrf_native(uplo, n, dA, ldda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zpotrf_native(uplo, n, dA, ldda, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_spotrf_expert_gpu(uplo, n, dA, ldda, info, nb, mode)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
            integer(magma_int_kind) :: nb
            character :: mode
        end subroutine

        subroutine magmaf_dpotrf_expert_gpu(uplo, n, dA, ldda, info, nb, mode)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
            integer(magma_int_kind) :: nb
            character :: mode
        end subroutine

        subroutine magmaf_cpotrf_expert_gpu(uplo, n, dA, ldda, info, nb, mode)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
            integer(magma_int_kind) :: nb
            character :: mode
        end subroutine

        subroutine magmaf_zpotrf_expert_gpu(uplo, n, dA, ldda, info, nb, mode)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
            integer(magma_int_kind) :: nb
            character :: mode
        end subroutine

        subroutine magmaf_spotrf_expert_gpu_work(uplo, n, dA, ldda, info, mode, nb, recnb, host_work, lwork_host, &
                device_work, lwork_device, events, queues)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
            character :: mode
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: recnb
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(c_intptr_t) :: events(*)
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_dpotrf_expert_gpu_work(uplo, n, dA, ldda, info, mode, nb, recnb, host_work, lwork_host, &
                device_work, lwork_device, events, queues)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
            character :: mode
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: recnb
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(c_intptr_t) :: events(*)
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_cpotrf_expert_gpu_work(uplo, n, dA, ldda, info, mode, nb, recnb, host_work, lwork_host, &
                device_work, lwork_device, events, queues)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
            character :: mode
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: recnb
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(c_intptr_t) :: events(*)
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_zpotrf_expert_gpu_work(uplo, n, dA, ldda, info, mode, nb, recnb, host_work, lwork_host, &
                device_work, lwork_device, events, queues)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
            character :: mode
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: recnb
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(c_intptr_t) :: events(*)
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_sgetrf_native(m, n, dA, ldda, ipiv, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgetrf_native(m, n, dA, ldda, ipiv, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgetrf_native(m, n, dA, ldda, ipiv, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgetrf_native(m, n, dA, ldda, ipiv, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgetrf_gpu_expert(m, n, dA, ldda, ipiv, info, nb, mode)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
            integer(magma_int_kind) :: nb
            character :: mode
        end subroutine

        subroutine magmaf_dgetrf_gpu_expert(m, n, dA, ldda, ipiv, info, nb, mode)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
            integer(magma_int_kind) :: nb
            character :: mode
        end subroutine

        subroutine magmaf_cgetrf_gpu_expert(m, n, dA, ldda, ipiv, info, nb, mode)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
            integer(magma_int_kind) :: nb
            character :: mode
        end subroutine

        subroutine magmaf_zgetrf_gpu_expert(m, n, dA, ldda, ipiv, info, nb, mode)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
            integer(magma_int_kind) :: nb
            character :: mode
        end subroutine

        subroutine magmaf_sgetrf_expert_gpu_work(m, n, dA, ldda, ipiv, info, mode, nb, recnb, host_work, lwork_host, &
                device_work, lwork_device, events, queues)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
            character :: mode
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: recnb
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(c_intptr_t) :: events(*)
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_dgetrf_expert_gpu_work(m, n, dA, ldda, ipiv, info, mode, nb, recnb, host_work, lwork_host, &
                device_work, lwork_device, events, queues)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
            character :: mode
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: recnb
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(c_intptr_t) :: events(*)
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_cgetrf_expert_gpu_work(m, n, dA, ldda, ipiv, info, mode, nb, recnb, host_work, lwork_host, &
                device_work, lwork_device, events, queues)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
            character :: mode
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: recnb
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(c_intptr_t) :: events(*)
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_zgetrf_expert_gpu_work(m, n, dA, ldda, ipiv, info, mode, nb, recnb, host_work, lwork_host, &
                device_work, lwork_device, events, queues)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
            character :: mode
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: recnb
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(c_intptr_t) :: events(*)
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_sgeqrf_expert_gpu_work(m, n, dA, ldda, tau, dT, info, mode, nb, host_work, lwork_host, &
                device_work, lwork_device, queues)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_float) :: tau(*)
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: info
            character :: mode
            integer(magma_int_kind) :: nb
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_dgeqrf_expert_gpu_work(m, n, dA, ldda, tau, dT, info, mode, nb, host_work, lwork_host, &
                device_work, lwork_device, queues)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_double) :: tau(*)
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: info
            character :: mode
            integer(magma_int_kind) :: nb
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_cgeqrf_expert_gpu_work(m, n, dA, ldda, tau, dT, info, mode, nb, host_work, lwork_host, &
                device_work, lwork_device, queues)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            complex(c_float_complex) :: tau(*)
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: info
            character :: mode
            integer(magma_int_kind) :: nb
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_zgeqrf_expert_gpu_work(m, n, dA, ldda, tau, dT, info, mode, nb, host_work, lwork_host, &
                device_work, lwork_device, queues)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            complex(c_double_complex) :: tau(*)
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: info
            character :: mode
            integer(magma_int_kind) :: nb
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_spotf2_gpu(uplo, n, dA, ldda, queue, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dpotf2_gpu(uplo, n, dA, ldda, queue, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cpotf2_gpu(uplo, n, dA, ldda, queue, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zpotf2_gpu(uplo, n, dA, ldda, queue, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_spotrf_expert(uplo, n, A, lda, dA, ldda, info, queues)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_dpotrf_expert(uplo, n, A, lda, dA, ldda, info, queues)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_cpotrf_expert(uplo, n, A, lda, dA, ldda, info, queues)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_zpotrf_expert(uplo, n, A, lda, dA, ldda, info, queues)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_sgetf2_gpu(m, n, dA, ldda, ipiv, queue, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgetf2_gpu(m, n, dA, ldda, ipiv, queue, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgetf2_gpu(m, n, dA, ldda, ipiv, queue, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgetf2_gpu(m, n, dA, ldda, ipiv, queue, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_sgeqr2_gpu(m, n, dA, ldda, dtau, dwork, queue, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dtau
            integer(c_intptr_t) :: dwork
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dgeqr2_gpu(m, n, dA, ldda, dtau, dwork, queue, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dtau
            integer(c_intptr_t) :: dwork
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_cgeqr2_gpu(m, n, dA, ldda, dtau, dwork, queue, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dtau
            integer(c_intptr_t) :: dwork
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zgeqr2_gpu(m, n, dA, ldda, dtau, dwork, queue, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dtau
            integer(c_intptr_t) :: dwork
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_spotrs_expert_gpu_work(uplo, n, nrhs, dA, ldda, dB, lddb, info, host_work, lwork_host, &
                device_work, lwork_device, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dpotrs_expert_gpu_work(uplo, n, nrhs, dA, ldda, dB, lddb, info, host_work, lwork_host, &
                device_work, lwork_device, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_cpotrs_expert_gpu_work(uplo, n, nrhs, dA, ldda, dB, lddb, info, host_work, lwork_host, &
                device_work, lwork_device, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zpotrs_expert_gpu_work(uplo, n, nrhs, dA, ldda, dB, lddb, info, host_work, lwork_host, &
                device_work, lwork_device, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_sgetrs_expert_gpu_work(trans, n, nrhs, dA, ldda, ipiv, dB, lddb, info, mode, host_work, &
                lwork_host, device_work, lwork_device, queue)
            import
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
            character :: mode
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dgetrs_expert_gpu_work(trans, n, nrhs, dA, ldda, ipiv, dB, lddb, info, mode, host_work, &
                lwork_host, device_work, lwork_device, queue)
            import
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
            character :: mode
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_cgetrs_expert_gpu_work(trans, n, nrhs, dA, ldda, ipiv, dB, lddb, info, mode, host_work, &
                lwork_host, device_work, lwork_device, queue)
            import
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
            character :: mode
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zgetrs_expert_gpu_work(trans, n, nrhs, dA, ldda, ipiv, dB, lddb, info, mode, host_work, &
                lwork_host, device_work, lwork_device, queue)
            import
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
            character :: mode
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_sgetri_expert_gpu_work(n, dA, ldda, ipiv, info, mode, host_work, lwork_host, device_work, &
                lwork_device, queues)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
            character :: mode
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_dgetri_expert_gpu_work(n, dA, ldda, ipiv, info, mode, host_work, lwork_host, device_work, &
                lwork_device, queues)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
            character :: mode
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_cgetri_expert_gpu_work(n, dA, ldda, ipiv, info, mode, host_work, lwork_host, device_work, &
                lwork_device, queues)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
            character :: mode
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_zgetri_expert_gpu_work(n, dA, ldda, ipiv, info, mode, host_work, lwork_host, device_work, &
                lwork_device, queues)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
            character :: mode
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_strtri_expert_gpu_work(uplo, diag, n, dA, ldda, info, host_work, lwork_host, device_work, &
                lwork_device, queues)
            import
            character :: uplo
            character :: diag
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_dtrtri_expert_gpu_work(uplo, diag, n, dA, ldda, info, host_work, lwork_host, device_work, &
                lwork_device, queues)
            import
            character :: uplo
            character :: diag
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_ctrtri_expert_gpu_work(uplo, diag, n, dA, ldda, info, host_work, lwork_host, device_work, &
                lwork_device, queues)
            import
            character :: uplo
            character :: diag
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_ztrtri_expert_gpu_work(uplo, diag, n, dA, ldda, info, host_work, lwork_host, device_work, &
                lwork_device, queues)
            import
            character :: uplo
            character :: diag
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(c_intptr_t) :: queues(*)
        end subroutine

        subroutine magmaf_sgegqr_expert_gpu_work(ikind, m, n, dA, ldda, host_work, lwork_host, device_work, &
                lwork_device, info, queue)
            import
            integer(magma_int_kind) :: ikind
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dgegqr_expert_gpu_work(ikind, m, n, dA, ldda, host_work, lwork_host, device_work, &
                lwork_device, info, queue)
            import
            integer(magma_int_kind) :: ikind
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_cgegqr_expert_gpu_work(ikind, m, n, dA, ldda, host_work, lwork_host, device_work, &
                lwork_device, info, queue)
            import
            integer(magma_int_kind) :: ikind
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zgegqr_expert_gpu_work(ikind, m, n, dA, ldda, host_work, lwork_host, device_work, &
                lwork_device, info, queue)
            import
            integer(magma_int_kind) :: ikind
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: host_work
            integer(magma_int_kind) :: lwork_host
            integer(c_intptr_t) :: device_work
            integer(magma_int_kind) :: lwork_device
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: queue
        end subroutine

        function gabbrof_spotrf_async(uplo, n, dA, ldda, dinfo, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dinfo
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_spotrf_async
        end function

        function gabbrof_dpotrf_async(uplo, n, dA, ldda, dinfo, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dinfo
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_dpotrf_async
        end function

        function gabbrof_cpotrf_async(uplo, n, dA, ldda, dinfo, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dinfo
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_cpotrf_async
        end function

        function gabbrof_zpotrf_async(uplo, n, dA, ldda, dinfo, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dinfo
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_zpotrf_async
        end function

        function gabbrof_spotrs_async(uplo, n, nrhs, dA, ldda, dB, lddb, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_spotrs_async
        end function

        function gabbrof_dpotrs_async(uplo, n, nrhs, dA, ldda, dB, lddb, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_dpotrs_async
        end function

        function gabbrof_cpotrs_async(uplo, n, nrhs, dA, ldda, dB, lddb, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_cpotrs_async
        end function

        function gabbrof_zpotrs_async(uplo, n, nrhs, dA, ldda, dB, lddb, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_zpotrs_async
        end function

        function gabbrof_sgetrf_async(m, n, dA, ldda, dipiv, dinfo, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv
            integer(c_intptr_t) :: dinfo
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_sgetrf_async
        end function

        function gabbrof_dgetrf_async(m, n, dA, ldda, dipiv, dinfo, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv
            integer(c_intptr_t) :: dinfo
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_dgetrf_async
        end function

        function gabbrof_cgetrf_async(m, n, dA, ldda, dipiv, dinfo, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv
            integer(c_intptr_t) :: dinfo
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_cgetrf_async
        end function

        function gabbrof_zgetrf_async(m, n, dA, ldda, dipiv, dinfo, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv
            integer(c_intptr_t) :: dinfo
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_zgetrf_async
        end function

        function gabbrof_sgetrs_async(trans, n, nrhs, dA, ldda, dipiv, dB, lddb, queue)
            import
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_sgetrs_async
        end function

        function gabbrof_dgetrs_async(trans, n, nrhs, dA, ldda, dipiv, dB, lddb, queue)
            import
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_dgetrs_async
        end function

        function gabbrof_cgetrs_async(trans, n, nrhs, dA, ldda, dipiv, dB, lddb, queue)
            import
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_cgetrs_async
        end function

        function gabbrof_zgetrs_async(trans, n, nrhs, dA, ldda, dipiv, dB, lddb, queue)
            import
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_zgetrs_async
        end function

        function gabbrof_sgeqrf_async(m, n, dA, ldda, dtau, dinfo, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dtau
            integer(c_intptr_t) :: dinfo
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_sgeqrf_async
        end function

        function gabbrof_dgeqrf_async(m, n, dA, ldda, dtau, dinfo, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dtau
            integer(c_intptr_t) :: dinfo
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_dgeqrf_async
        end function

        function gabbrof_cgeqrf_async(m, n, dA, ldda, dtau, dinfo, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dtau
            integer(c_intptr_t) :: dinfo
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_cgeqrf_async
        end function

        function gabbrof_zgeqrf_async(m, n, dA, ldda, dtau, dinfo, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dtau
            integer(c_intptr_t) :: dinfo
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_zgeqrf_async
        end function

        function gabbrof_sgeqrs_async(m, n, nrhs, dA, ldda, dtau, dB, lddb, dinfo, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dtau
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dinfo
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_sgeqrs_async
        end function

        function gabbrof_dgeqrs_async(m, n, nrhs, dA, ldda, dtau, dB, lddb, dinfo, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dtau
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dinfo
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_dgeqrs_async
        end function

        function gabbrof_cgeqrs_async(m, n, nrhs, dA, ldda, dtau, dB, lddb, dinfo, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dtau
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dinfo
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_cgeqrs_async
        end function

        function gabbrof_zgeqrs_async(m, n, nrhs, dA, ldda, dtau, dB, lddb, dinfo, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dtau
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dinfo
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_zgeqrs_async
        end function

        subroutine magmaf_sset_pointer(output_array, input, lda, row, column, batch_offset, batchCount, queue)
            import
            integer(c_intptr_t) :: output_array
            integer(c_intptr_t) :: input
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: row
            integer(magma_int_kind) :: column
            integer(magma_int_kind) :: batch_offset
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dset_pointer(output_array, input, lda, row, column, batch_offset, batchCount, queue)
            import
            integer(c_intptr_t) :: output_array
            integer(c_intptr_t) :: input
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: row
            integer(magma_int_kind) :: column
            integer(magma_int_kind) :: batch_offset
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_cset_pointer(output_array, input, lda, row, column, batch_offset, batchCount, queue)
            import
            integer(c_intptr_t) :: output_array
            integer(c_intptr_t) :: input
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: row
            integer(magma_int_kind) :: column
            integer(magma_int_kind) :: batch_offset
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zset_pointer(output_array, input, lda, row, column, batch_offset, batchCount, queue)
            import
            integer(c_intptr_t) :: output_array
            integer(c_intptr_t) :: input
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: row
            integer(magma_int_kind) :: column
            integer(magma_int_kind) :: batch_offset
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_iset_pointer(output_array, input, lda, row, column, batch_offset, batchCount, queue)
            import
            integer(c_intptr_t) :: output_array
            integer(c_intptr_t) :: input
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: row
            integer(magma_int_kind) :: column
            integer(magma_int_kind) :: batch_offset
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_sdisplace_pointers(output_array, input_array, lda, row, column, batchCount, queue)
            import
            integer(c_intptr_t) :: output_array
            integer(c_intptr_t) :: input_array
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: row
            integer(magma_int_kind) :: column
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_ddisplace_pointers(output_array, input_array, lda, row, column, batchCount, queue)
            import
            integer(c_intptr_t) :: output_array
            integer(c_intptr_t) :: input_array
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: row
            integer(magma_int_kind) :: column
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_cdisplace_pointers(output_array, input_array, lda, row, column, batchCount, queue)
            import
            integer(c_intptr_t) :: output_array
            integer(c_intptr_t) :: input_array
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: row
            integer(magma_int_kind) :: column
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zdisplace_pointers(output_array, input_array, lda, row, column, batchCount, queue)
            import
            integer(c_intptr_t) :: output_array
            integer(c_intptr_t) :: input_array
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: row
            integer(magma_int_kind) :: column
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        function magmaf_sgetrf_batched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_sgetrf_batched
        end function

        function magmaf_dgetrf_batched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dgetrf_batched
        end function

        function magmaf_cgetrf_batched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cgetrf_batched
        end function

        function magmaf_zgetrf_batched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zgetrf_batched
        end function

        function magmaf_sgetrf_nopiv_batched(m, n, dA_array, ldda, info_array, batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_sgetrf_nopiv_batched
        end function

        function magmaf_dgetrf_nopiv_batched(m, n, dA_array, ldda, info_array, batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dgetrf_nopiv_batched
        end function

        function magmaf_cgetrf_nopiv_batched(m, n, dA_array, ldda, info_array, batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cgetrf_nopiv_batched
        end function

        function magmaf_zgetrf_nopiv_batched(m, n, dA_array, ldda, info_array, batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zgetrf_nopiv_batched
        end function

        function magmaf_sgetrs_batched(trans, n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, batchCount, queue)
            import
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_sgetrs_batched
        end function

        function magmaf_dgetrs_batched(trans, n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, batchCount, queue)
            import
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dgetrs_batched
        end function

        function magmaf_cgetrs_batched(trans, n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, batchCount, queue)
            import
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cgetrs_batched
        end function

        function magmaf_zgetrs_batched(trans, n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, batchCount, queue)
            import
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zgetrs_batched
        end function

        function magmaf_sgetrs_nopiv_batched(trans, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, &
                queue)
            import
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_sgetrs_nopiv_batched
        end function

        function magmaf_dgetrs_nopiv_batched(trans, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, &
                queue)
            import
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dgetrs_nopiv_batched
        end function

        function magmaf_cgetrs_nopiv_batched(trans, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, &
                queue)
            import
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cgetrs_nopiv_batched
        end function

        function magmaf_zgetrs_nopiv_batched(trans, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, &
                queue)
            import
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zgetrs_nopiv_batched
        end function

        function magmaf_sgesv_batched(n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, batchCount, &
                queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_sgesv_batched
        end function

        function magmaf_dgesv_batched(n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, batchCount, &
                queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dgesv_batched
        end function

        function magmaf_cgesv_batched(n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, batchCount, &
                queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cgesv_batched
        end function

        function magmaf_zgesv_batched(n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, batchCount, &
                queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zgesv_batched
        end function

        function magmaf_sgesv_nopiv_batched(n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_sgesv_nopiv_batched
        end function

        function magmaf_dgesv_nopiv_batched(n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dgesv_nopiv_batched
        end function

        function magmaf_cgesv_nopiv_batched(n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cgesv_nopiv_batched
        end function

        function magmaf_zgesv_nopiv_batched(n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zgesv_nopiv_batched
        end function

        function magmaf_sgesv_rbt_batched(n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_sgesv_rbt_batched
        end function

        function magmaf_dgesv_rbt_batched(n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dgesv_rbt_batched
        end function

        function magmaf_cgesv_rbt_batched(n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cgesv_rbt_batched
        end function

        function magmaf_zgesv_rbt_batched(n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zgesv_rbt_batched
        end function

        function magmaf_sgetri_outofplace_batched(n, dA_array, ldda, dipiv_array, dinvA_array, lddia, info_array, &
                batchCount, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: dinvA_array
            integer(magma_int_kind) :: lddia
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_sgetri_outofplace_batched
        end function

        function magmaf_dgetri_outofplace_batched(n, dA_array, ldda, dipiv_array, dinvA_array, lddia, info_array, &
                batchCount, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: dinvA_array
            integer(magma_int_kind) :: lddia
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dgetri_outofplace_batched
        end function

        function magmaf_cgetri_outofplace_batched(n, dA_array, ldda, dipiv_array, dinvA_array, lddia, info_array, &
                batchCount, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: dinvA_array
            integer(magma_int_kind) :: lddia
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cgetri_outofplace_batched
        end function

        function magmaf_zgetri_outofplace_batched(n, dA_array, ldda, dipiv_array, dinvA_array, lddia, info_array, &
                batchCount, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: dinvA_array
            integer(magma_int_kind) :: lddia
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zgetri_outofplace_batched
        end function

        function magmaf_spotrf_batched(uplo, n, dA_array, ldda, info_array, batchCount, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_spotrf_batched
        end function

        function magmaf_dpotrf_batched(uplo, n, dA_array, ldda, info_array, batchCount, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dpotrf_batched
        end function

        function magmaf_cpotrf_batched(uplo, n, dA_array, ldda, info_array, batchCount, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cpotrf_batched
        end function

        function magmaf_zpotrf_batched(uplo, n, dA_array, ldda, info_array, batchCount, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zpotrf_batched
        end function

        function magmaf_spotrs_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, batchCount, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_spotrs_batched
        end function

        function magmaf_dpotrs_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, batchCount, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dpotrs_batched
        end function

        function magmaf_cpotrs_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, batchCount, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cpotrs_batched
        end function

        function magmaf_zpotrs_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, batchCount, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zpotrs_batched
        end function

        function magmaf_sposv_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_sposv_batched
        end function

        function magmaf_dposv_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dposv_batched
        end function

        function magmaf_cposv_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cposv_batched
        end function

        function magmaf_zposv_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zposv_batched
        end function

        function magmaf_sgeqrf_batched(m, n, dA_array, ldda, dtau_array, info_array, batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dtau_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_sgeqrf_batched
        end function

        function magmaf_dgeqrf_batched(m, n, dA_array, ldda, dtau_array, info_array, batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dtau_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dgeqrf_batched
        end function

        function magmaf_cgeqrf_batched(m, n, dA_array, ldda, dtau_array, info_array, batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dtau_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cgeqrf_batched
        end function

        function magmaf_zgeqrf_batched(m, n, dA_array, ldda, dtau_array, info_array, batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dtau_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zgeqrf_batched
        end function

        function magmaf_sormqr_batched(side, trans, m, n, k, dA_array, ldda, dtau_array, dC_array, lddc, device_work, &
                lwork_device, dinfo_array, batchCount, queue)
            import
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dtau_array
            integer(c_intptr_t) :: dC_array
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: device_work
            integer(c_int64_t) :: lwork_device
            integer(c_intptr_t) :: dinfo_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_sormqr_batched
        end function

        function magmaf_dormqr_batched(side, trans, m, n, k, dA_array, ldda, dtau_array, dC_array, lddc, device_work, &
                lwork_device, dinfo_array, batchCount, queue)
            import
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dtau_array
            integer(c_intptr_t) :: dC_array
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: device_work
            integer(c_int64_t) :: lwork_device
            integer(c_intptr_t) :: dinfo_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dormqr_batched
        end function

        function magmaf_cunmqr_batched(side, trans, m, n, k, dA_array, ldda, dtau_array, dC_array, lddc, device_work, &
                lwork_device, dinfo_array, batchCount, queue)
            import
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dtau_array
            integer(c_intptr_t) :: dC_array
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: device_work
            integer(c_int64_t) :: lwork_device
            integer(c_intptr_t) :: dinfo_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cunmqr_batched
        end function

        function magmaf_zunmqr_batched(side, trans, m, n, k, dA_array, ldda, dtau_array, dC_array, lddc, device_work, &
                lwork_device, dinfo_array, batchCount, queue)
            import
            character :: side
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dtau_array
            integer(c_intptr_t) :: dC_array
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: device_work
            integer(c_int64_t) :: lwork_device
            integer(c_intptr_t) :: dinfo_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zunmqr_batched
        end function

        function magmaf_sgels_batched(trans, m, n, nrhs, dA_array, ldda, dB_array, lddb, hwork, lwork, info_array, &
                batchCount, queue)
            import
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            real(c_float) :: hwork(*)
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_sgels_batched
        end function

        function magmaf_dgels_batched(trans, m, n, nrhs, dA_array, ldda, dB_array, lddb, hwork, lwork, info_array, &
                batchCount, queue)
            import
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            real(c_double) :: hwork(*)
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dgels_batched
        end function

        function magmaf_cgels_batched(trans, m, n, nrhs, dA_array, ldda, dB_array, lddb, hwork, lwork, info_array, &
                batchCount, queue)
            import
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            complex(c_float_complex) :: hwork(*)
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cgels_batched
        end function

        function magmaf_zgels_batched(trans, m, n, nrhs, dA_array, ldda, dB_array, lddb, hwork, lwork, info_array, &
                batchCount, queue)
            import
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            complex(c_double_complex) :: hwork(*)
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zgels_batched
        end function

        subroutine magmablasf_sgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue)
            import
            character :: transA
            character :: transB
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            real(c_float) :: beta
            integer(c_intptr_t) :: dC_array
            integer(magma_int_kind) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue)
            import
            character :: transA
            character :: transB
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            real(c_double) :: beta
            integer(c_intptr_t) :: dC_array
            integer(magma_int_kind) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_cgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue)
            import
            character :: transA
            character :: transB
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(magma_int_kind) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue)
            import
            character :: transA
            character :: transB
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(magma_int_kind) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_sgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue)
            import
            character :: transA
            character :: transB
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            real(c_float) :: beta
            integer(c_intptr_t) :: dC_array
            integer(magma_int_kind) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue)
            import
            character :: transA
            character :: transB
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            real(c_double) :: beta
            integer(c_intptr_t) :: dC_array
            integer(magma_int_kind) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_cgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue)
            import
            character :: transA
            character :: transB
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(magma_int_kind) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue)
            import
            character :: transA
            character :: transB
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(magma_int_kind) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_sgemm_batched_strided(transA, transB, m, n, k, alpha, dA, ldda, strideA, dB, lddb, &
                strideB, beta, dC, lddc, strideC, batchCount, queue)
            import
            character :: transA
            character :: transB
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: strideA
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: strideB
            real(c_float) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(magma_int_kind) :: strideC
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dgemm_batched_strided(transA, transB, m, n, k, alpha, dA, ldda, strideA, dB, lddb, &
                strideB, beta, dC, lddc, strideC, batchCount, queue)
            import
            character :: transA
            character :: transB
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: strideA
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: strideB
            real(c_double) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(magma_int_kind) :: strideC
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_cgemm_batched_strided(transA, transB, m, n, k, alpha, dA, ldda, strideA, dB, lddb, &
                strideB, beta, dC, lddc, strideC, batchCount, queue)
            import
            character :: transA
            character :: transB
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: strideA
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: strideB
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(magma_int_kind) :: strideC
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zgemm_batched_strided(transA, transB, m, n, k, alpha, dA, ldda, strideA, dB, lddb, &
                strideB, beta, dC, lddc, strideC, batchCount, queue)
            import
            character :: transA
            character :: transB
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: strideA
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: strideB
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(magma_int_kind) :: strideC
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_sgemv_batched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, &
                batchCount, queue)
            import
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(magma_int_kind) :: incx
            real(c_float) :: beta
            integer(c_intptr_t) :: dy_array
            integer(magma_int_kind) :: incy
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dgemv_batched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, &
                batchCount, queue)
            import
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(magma_int_kind) :: incx
            real(c_double) :: beta
            integer(c_intptr_t) :: dy_array
            integer(magma_int_kind) :: incy
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_cgemv_batched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, &
                batchCount, queue)
            import
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(magma_int_kind) :: incx
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dy_array
            integer(magma_int_kind) :: incy
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zgemv_batched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, &
                batchCount, queue)
            import
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(magma_int_kind) :: incx
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dy_array
            integer(magma_int_kind) :: incy
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_sgemv_batched_strided(trans, m, n, alpha, dA, ldda, strideA, dx, incx, stridex, beta, &
                dy, incy, stridey, batchCount, queue)
            import
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: strideA
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(magma_int_kind) :: stridex
            real(c_float) :: beta
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(magma_int_kind) :: stridey
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dgemv_batched_strided(trans, m, n, alpha, dA, ldda, strideA, dx, incx, stridex, beta, &
                dy, incy, stridey, batchCount, queue)
            import
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: strideA
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(magma_int_kind) :: stridex
            real(c_double) :: beta
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(magma_int_kind) :: stridey
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_cgemv_batched_strided(trans, m, n, alpha, dA, ldda, strideA, dx, incx, stridex, beta, &
                dy, incy, stridey, batchCount, queue)
            import
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: strideA
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(magma_int_kind) :: stridex
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(magma_int_kind) :: stridey
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zgemv_batched_strided(trans, m, n, alpha, dA, ldda, strideA, dx, incx, stridex, beta, &
                dy, incy, stridey, batchCount, queue)
            import
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: strideA
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(magma_int_kind) :: stridex
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(magma_int_kind) :: stridey
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ssymv_batched(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, &
                batchCount, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(magma_int_kind) :: incx
            real(c_float) :: beta
            integer(c_intptr_t) :: dy_array
            integer(magma_int_kind) :: incy
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dsymv_batched(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, &
                batchCount, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(magma_int_kind) :: incx
            real(c_double) :: beta
            integer(c_intptr_t) :: dy_array
            integer(magma_int_kind) :: incy
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_chemv_batched(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, &
                batchCount, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(magma_int_kind) :: incx
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dy_array
            integer(magma_int_kind) :: incy
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zhemv_batched(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, &
                batchCount, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(magma_int_kind) :: incx
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dy_array
            integer(magma_int_kind) :: incy
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_strsv_batched(uplo, transA, diag, n, dA_array, ldda, dB_array, incb, batchCount, queue)
            import
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: incb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dtrsv_batched(uplo, transA, diag, n, dA_array, ldda, dB_array, incb, batchCount, queue)
            import
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: incb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ctrsv_batched(uplo, transA, diag, n, dA_array, ldda, dB_array, incb, batchCount, queue)
            import
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: incb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ztrsv_batched(uplo, transA, diag, n, dA_array, ldda, dB_array, incb, batchCount, queue)
            import
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: incb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ssymm_batched(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, &
                lddc, batchCount, queue)
            import
            character :: side
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            real(c_float) :: beta
            integer(c_intptr_t) :: dC_array
            integer(magma_int_kind) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dsymm_batched(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, &
                lddc, batchCount, queue)
            import
            character :: side
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            real(c_double) :: beta
            integer(c_intptr_t) :: dC_array
            integer(magma_int_kind) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_chemm_batched(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, &
                lddc, batchCount, queue)
            import
            character :: side
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(magma_int_kind) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zhemm_batched(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, &
                lddc, batchCount, queue)
            import
            character :: side
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(magma_int_kind) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ssyrk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, &
                batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            real(c_float) :: beta
            integer(c_intptr_t) :: dC_array
            integer(magma_int_kind) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dsyrk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, &
                batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            real(c_double) :: beta
            integer(c_intptr_t) :: dC_array
            integer(magma_int_kind) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_cherk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, &
                batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            real(c_float) :: beta
            integer(c_intptr_t) :: dC_array
            integer(magma_int_kind) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zherk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, &
                batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            real(c_double) :: beta
            integer(c_intptr_t) :: dC_array
            integer(magma_int_kind) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_ssyrk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, batchCount, &
                queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            real(c_float) :: beta
            integer(c_intptr_t) :: dC_array
            integer(magma_int_kind) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dsyrk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, batchCount, &
                queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            real(c_double) :: beta
            integer(c_intptr_t) :: dC_array
            integer(magma_int_kind) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_cherk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, batchCount, &
                queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            real(c_float) :: beta
            integer(c_intptr_t) :: dC_array
            integer(magma_int_kind) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zherk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, batchCount, &
                queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            real(c_double) :: beta
            integer(c_intptr_t) :: dC_array
            integer(magma_int_kind) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_csyrk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, &
                batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(magma_int_kind) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zsyrk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, &
                batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(magma_int_kind) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ssyr2k_batched(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            real(c_float) :: beta
            integer(c_intptr_t) :: dC_array
            integer(magma_int_kind) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dsyr2k_batched(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            real(c_double) :: beta
            integer(c_intptr_t) :: dC_array
            integer(magma_int_kind) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_cher2k_batched(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            real(c_float) :: beta
            integer(c_intptr_t) :: dC_array
            integer(magma_int_kind) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zher2k_batched(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            real(c_double) :: beta
            integer(c_intptr_t) :: dC_array
            integer(magma_int_kind) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_csyr2k_batched(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(magma_int_kind) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zsyr2k_batched(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(magma_int_kind) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_strmm_batched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, &
                batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dtrmm_batched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, &
                batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ctrmm_batched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, &
                batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ztrmm_batched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, &
                batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_strsm_batched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, &
                batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dtrsm_batched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, &
                batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ctrsm_batched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, &
                batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ztrsm_batched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, &
                batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_strsm_inv_batched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, &
                lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dtrsm_inv_batched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, &
                lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ctrsm_inv_batched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, &
                lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ztrsm_inv_batched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, &
                lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_strsm_inv_work_batched(side, uplo, transA, diag, flag, m, n, alpha, dA_array, ldda, &
                dB_array, lddb, dX_array, lddx, dinvA_array, dinvA_length, dA_displ, dB_displ, dX_displ, dinvA_displ, &
                resetozero, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: flag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dX_array
            integer(magma_int_kind) :: lddx
            integer(c_intptr_t) :: dinvA_array
            integer(magma_int_kind) :: dinvA_length
            integer(c_intptr_t) :: dA_displ
            integer(c_intptr_t) :: dB_displ
            integer(c_intptr_t) :: dX_displ
            integer(c_intptr_t) :: dinvA_displ
            integer(magma_int_kind) :: resetozero
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dtrsm_inv_work_batched(side, uplo, transA, diag, flag, m, n, alpha, dA_array, ldda, &
                dB_array, lddb, dX_array, lddx, dinvA_array, dinvA_length, dA_displ, dB_displ, dX_displ, dinvA_displ, &
                resetozero, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: flag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dX_array
            integer(magma_int_kind) :: lddx
            integer(c_intptr_t) :: dinvA_array
            integer(magma_int_kind) :: dinvA_length
            integer(c_intptr_t) :: dA_displ
            integer(c_intptr_t) :: dB_displ
            integer(c_intptr_t) :: dX_displ
            integer(c_intptr_t) :: dinvA_displ
            integer(magma_int_kind) :: resetozero
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ctrsm_inv_work_batched(side, uplo, transA, diag, flag, m, n, alpha, dA_array, ldda, &
                dB_array, lddb, dX_array, lddx, dinvA_array, dinvA_length, dA_displ, dB_displ, dX_displ, dinvA_displ, &
                resetozero, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: flag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dX_array
            integer(magma_int_kind) :: lddx
            integer(c_intptr_t) :: dinvA_array
            integer(magma_int_kind) :: dinvA_length
            integer(c_intptr_t) :: dA_displ
            integer(c_intptr_t) :: dB_displ
            integer(c_intptr_t) :: dX_displ
            integer(c_intptr_t) :: dinvA_displ
            integer(magma_int_kind) :: resetozero
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ztrsm_inv_work_batched(side, uplo, transA, diag, flag, m, n, alpha, dA_array, ldda, &
                dB_array, lddb, dX_array, lddx, dinvA_array, dinvA_length, dA_displ, dB_displ, dX_displ, dinvA_displ, &
                resetozero, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: flag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dX_array
            integer(magma_int_kind) :: lddx
            integer(c_intptr_t) :: dinvA_array
            integer(magma_int_kind) :: dinvA_length
            integer(c_intptr_t) :: dA_displ
            integer(c_intptr_t) :: dB_displ
            integer(c_intptr_t) :: dX_displ
            integer(c_intptr_t) :: dinvA_displ
            integer(magma_int_kind) :: resetozero
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_strsm_inv_outofplace_batched(side, uplo, transA, diag, flag, m, n, alpha, dA_array, &
                ldda, dB_array, lddb, dX_array, lddx, dinvA_array, dinvA_length, dA_displ, dB_displ, dX_displ, &
                dinvA_displ, resetozero, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: flag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dX_array
            integer(magma_int_kind) :: lddx
            integer(c_intptr_t) :: dinvA_array
            integer(magma_int_kind) :: dinvA_length
            integer(c_intptr_t) :: dA_displ
            integer(c_intptr_t) :: dB_displ
            integer(c_intptr_t) :: dX_displ
            integer(c_intptr_t) :: dinvA_displ
            integer(magma_int_kind) :: resetozero
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dtrsm_inv_outofplace_batched(side, uplo, transA, diag, flag, m, n, alpha, dA_array, &
                ldda, dB_array, lddb, dX_array, lddx, dinvA_array, dinvA_length, dA_displ, dB_displ, dX_displ, &
                dinvA_displ, resetozero, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: flag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dX_array
            integer(magma_int_kind) :: lddx
            integer(c_intptr_t) :: dinvA_array
            integer(magma_int_kind) :: dinvA_length
            integer(c_intptr_t) :: dA_displ
            integer(c_intptr_t) :: dB_displ
            integer(c_intptr_t) :: dX_displ
            integer(c_intptr_t) :: dinvA_displ
            integer(magma_int_kind) :: resetozero
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ctrsm_inv_outofplace_batched(side, uplo, transA, diag, flag, m, n, alpha, dA_array, &
                ldda, dB_array, lddb, dX_array, lddx, dinvA_array, dinvA_length, dA_displ, dB_displ, dX_displ, &
                dinvA_displ, resetozero, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: flag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dX_array
            integer(magma_int_kind) :: lddx
            integer(c_intptr_t) :: dinvA_array
            integer(magma_int_kind) :: dinvA_length
            integer(c_intptr_t) :: dA_displ
            integer(c_intptr_t) :: dB_displ
            integer(c_intptr_t) :: dX_displ
            integer(c_intptr_t) :: dinvA_displ
            integer(magma_int_kind) :: resetozero
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ztrsm_inv_outofplace_batched(side, uplo, transA, diag, flag, m, n, alpha, dA_array, &
                ldda, dB_array, lddb, dX_array, lddx, dinvA_array, dinvA_length, dA_displ, dB_displ, dX_displ, &
                dinvA_displ, resetozero, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: flag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dX_array
            integer(magma_int_kind) :: lddx
            integer(c_intptr_t) :: dinvA_array
            integer(magma_int_kind) :: dinvA_length
            integer(c_intptr_t) :: dA_displ
            integer(c_intptr_t) :: dB_displ
            integer(c_intptr_t) :: dX_displ
            integer(c_intptr_t) :: dinvA_displ
            integer(magma_int_kind) :: resetozero
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_slacpy_batched(uplo, m, n, dA_array, ldda, dB_array, lddb, batchCount, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dlacpy_batched(uplo, m, n, dA_array, ldda, dB_array, lddb, batchCount, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_clacpy_batched(uplo, m, n, dA_array, ldda, dB_array, lddb, batchCount, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zlacpy_batched(uplo, m, n, dA_array, ldda, dB_array, lddb, batchCount, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_slaset_batched(uplo, m, n, offdiag, diag, dA_array, ldda, batchCount, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: offdiag
            real(c_float) :: diag
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dlaset_batched(uplo, m, n, offdiag, diag, dA_array, ldda, batchCount, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: offdiag
            real(c_double) :: diag
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_claset_batched(uplo, m, n, offdiag, diag, dA_array, ldda, batchCount, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: offdiag
            complex(c_float_complex) :: diag
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zlaset_batched(uplo, m, n, offdiag, diag, dA_array, ldda, batchCount, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: offdiag
            complex(c_double_complex) :: diag
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_sgeadd_batched(m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dgeadd_batched(m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_cgeadd_batched(m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zgeadd_batched(m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_stranspose_batched(m, n, dA_array, ldda, dAT_array, lddat, batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dAT_array
            integer(magma_int_kind) :: lddat
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dtranspose_batched(m, n, dA_array, ldda, dAT_array, lddat, batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dAT_array
            integer(magma_int_kind) :: lddat
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ctranspose_batched(m, n, dA_array, ldda, dAT_array, lddat, batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dAT_array
            integer(magma_int_kind) :: lddat
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ztranspose_batched(m, n, dA_array, ldda, dAT_array, lddat, batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dAT_array
            integer(magma_int_kind) :: lddat
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ctranspose_conj_batched(m, n, dA_array, ldda, dAT_array, lddat, batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dAT_array
            integer(magma_int_kind) :: lddat
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ztranspose_conj_batched(m, n, dA_array, ldda, dAT_array, lddat, batchCount, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dAT_array
            integer(magma_int_kind) :: lddat
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        function magmaf_sgetrf_vbatched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, queue)
            import
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_sgetrf_vbatched
        end function

        function magmaf_dgetrf_vbatched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, queue)
            import
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dgetrf_vbatched
        end function

        function magmaf_cgetrf_vbatched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, queue)
            import
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cgetrf_vbatched
        end function

        function magmaf_zgetrf_vbatched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, queue)
            import
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zgetrf_vbatched
        end function

        function magmaf_sgetrf_vbatched_max_nocheck(m, n, minmn, max_m, max_n, max_minmn, max_mxn, nb, recnb, &
                dA_array, ldda, dipiv_array, pivinfo_array, info_array, batchCount, queue)
            import
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: minmn
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_minmn
            integer(magma_int_kind) :: max_mxn
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: recnb
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: pivinfo_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_sgetrf_vbatched_max_nocheck
        end function

        function magmaf_dgetrf_vbatched_max_nocheck(m, n, minmn, max_m, max_n, max_minmn, max_mxn, nb, recnb, &
                dA_array, ldda, dipiv_array, pivinfo_array, info_array, batchCount, queue)
            import
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: minmn
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_minmn
            integer(magma_int_kind) :: max_mxn
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: recnb
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: pivinfo_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dgetrf_vbatched_max_nocheck
        end function

        function magmaf_cgetrf_vbatched_max_nocheck(m, n, minmn, max_m, max_n, max_minmn, max_mxn, nb, recnb, &
                dA_array, ldda, dipiv_array, pivinfo_array, info_array, batchCount, queue)
            import
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: minmn
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_minmn
            integer(magma_int_kind) :: max_mxn
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: recnb
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: pivinfo_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cgetrf_vbatched_max_nocheck
        end function

        function magmaf_zgetrf_vbatched_max_nocheck(m, n, minmn, max_m, max_n, max_minmn, max_mxn, nb, recnb, &
                dA_array, ldda, dipiv_array, pivinfo_array, info_array, batchCount, queue)
            import
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: minmn
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_minmn
            integer(magma_int_kind) :: max_mxn
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: recnb
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: pivinfo_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zgetrf_vbatched_max_nocheck
        end function

        function magmaf_sgetrf_vbatched_max_nocheck_work(m, n, max_m, max_n, max_minmn, max_mxn, dA_array, ldda, &
                dipiv_array, info_array, work, lwork, batchCount, queue)
            import
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_minmn
            integer(magma_int_kind) :: max_mxn
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: info_array
            integer(c_intptr_t) :: work
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_sgetrf_vbatched_max_nocheck_work
        end function

        function magmaf_dgetrf_vbatched_max_nocheck_work(m, n, max_m, max_n, max_minmn, max_mxn, dA_array, ldda, &
                dipiv_array, info_array, work, lwork, batchCount, queue)
            import
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_minmn
            integer(magma_int_kind) :: max_mxn
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: info_array
            integer(c_intptr_t) :: work
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dgetrf_vbatched_max_nocheck_work
        end function

        function magmaf_cgetrf_vbatched_max_nocheck_work(m, n, max_m, max_n, max_minmn, max_mxn, dA_array, ldda, &
                dipiv_array, info_array, work, lwork, batchCount, queue)
            import
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_minmn
            integer(magma_int_kind) :: max_mxn
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: info_array
            integer(c_intptr_t) :: work
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cgetrf_vbatched_max_nocheck_work
        end function

        function magmaf_zgetrf_vbatched_max_nocheck_work(m, n, max_m, max_n, max_minmn, max_mxn, dA_array, ldda, &
                dipiv_array, info_array, work, lwork, batchCount, queue)
            import
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_minmn
            integer(magma_int_kind) :: max_mxn
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dipiv_array
            integer(c_intptr_t) :: info_array
            integer(c_intptr_t) :: work
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zgetrf_vbatched_max_nocheck_work
        end function

        function magmaf_sgetrf_nopiv_vbatched(m, n, dA_array, ldda, info_array, batchCount, queue)
            import
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_sgetrf_nopiv_vbatched
        end function

        function magmaf_dgetrf_nopiv_vbatched(m, n, dA_array, ldda, info_array, batchCount, queue)
            import
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dgetrf_nopiv_vbatched
        end function

        function magmaf_cgetrf_nopiv_vbatched(m, n, dA_array, ldda, info_array, batchCount, queue)
            import
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cgetrf_nopiv_vbatched
        end function

        function magmaf_zgetrf_nopiv_vbatched(m, n, dA_array, ldda, info_array, batchCount, queue)
            import
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zgetrf_nopiv_vbatched
        end function

        function magmaf_sgetrf_nopiv_expert_vbatched(m, n, dA_array, ldda, dtol_array, eps, info_array, batchCount, &
                queue)
            import
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dtol_array
            real(c_float) :: eps
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_sgetrf_nopiv_expert_vbatched
        end function

        function magmaf_dgetrf_nopiv_expert_vbatched(m, n, dA_array, ldda, dtol_array, eps, info_array, batchCount, &
                queue)
            import
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dtol_array
            real(c_double) :: eps
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dgetrf_nopiv_expert_vbatched
        end function

        function magmaf_cgetrf_nopiv_expert_vbatched(m, n, dA_array, ldda, dtol_array, eps, info_array, batchCount, &
                queue)
            import
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dtol_array
            real(c_float) :: eps
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cgetrf_nopiv_expert_vbatched
        end function

        function magmaf_zgetrf_nopiv_expert_vbatched(m, n, dA_array, ldda, dtol_array, eps, info_array, batchCount, &
                queue)
            import
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dtol_array
            real(c_double) :: eps
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zgetrf_nopiv_expert_vbatched
        end function

        function magmaf_sgetrf_nopiv_vbatched_max_nocheck(m, n, minmn, max_m, max_n, max_minmn, max_mxn, nb, recnb, &
                dA_array, ldda, dtol_array, eps, info_array, batchCount, queue)
            import
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: minmn
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_minmn
            integer(magma_int_kind) :: max_mxn
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: recnb
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dtol_array
            real(c_float) :: eps
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_sgetrf_nopiv_vbatched_max_nocheck
        end function

        function magmaf_dgetrf_nopiv_vbatched_max_nocheck(m, n, minmn, max_m, max_n, max_minmn, max_mxn, nb, recnb, &
                dA_array, ldda, dtol_array, eps, info_array, batchCount, queue)
            import
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: minmn
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_minmn
            integer(magma_int_kind) :: max_mxn
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: recnb
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dtol_array
            real(c_double) :: eps
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dgetrf_nopiv_vbatched_max_nocheck
        end function

        function magmaf_cgetrf_nopiv_vbatched_max_nocheck(m, n, minmn, max_m, max_n, max_minmn, max_mxn, nb, recnb, &
                dA_array, ldda, dtol_array, eps, info_array, batchCount, queue)
            import
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: minmn
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_minmn
            integer(magma_int_kind) :: max_mxn
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: recnb
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dtol_array
            real(c_float) :: eps
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cgetrf_nopiv_vbatched_max_nocheck
        end function

        function magmaf_zgetrf_nopiv_vbatched_max_nocheck(m, n, minmn, max_m, max_n, max_minmn, max_mxn, nb, recnb, &
                dA_array, ldda, dtol_array, eps, info_array, batchCount, queue)
            import
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: minmn
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_minmn
            integer(magma_int_kind) :: max_mxn
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: recnb
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dtol_array
            real(c_double) :: eps
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zgetrf_nopiv_vbatched_max_nocheck
        end function

        function magmaf_sgetrf_nopiv_vbatched_max_nocheck_work(m, n, max_m, max_n, max_minmn, max_mxn, dA_array, &
                ldda, dtol_array, eps, info_array, work, lwork, batchCount, queue)
            import
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_minmn
            integer(magma_int_kind) :: max_mxn
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dtol_array
            real(c_float) :: eps
            integer(c_intptr_t) :: info_array
            integer(c_intptr_t) :: work
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_sgetrf_nopiv_vbatched_max_nocheck_work
        end function

        function magmaf_dgetrf_nopiv_vbatched_max_nocheck_work(m, n, max_m, max_n, max_minmn, max_mxn, dA_array, &
                ldda, dtol_array, eps, info_array, work, lwork, batchCount, queue)
            import
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_minmn
            integer(magma_int_kind) :: max_mxn
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dtol_array
            real(c_double) :: eps
            integer(c_intptr_t) :: info_array
            integer(c_intptr_t) :: work
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dgetrf_nopiv_vbatched_max_nocheck_work
        end function

        function magmaf_cgetrf_nopiv_vbatched_max_nocheck_work(m, n, max_m, max_n, max_minmn, max_mxn, dA_array, &
                ldda, dtol_array, eps, info_array, work, lwork, batchCount, queue)
            import
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_minmn
            integer(magma_int_kind) :: max_mxn
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dtol_array
            real(c_float) :: eps
            integer(c_intptr_t) :: info_array
            integer(c_intptr_t) :: work
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cgetrf_nopiv_vbatched_max_nocheck_work
        end function

        function magmaf_zgetrf_nopiv_vbatched_max_nocheck_work(m, n, max_m, max_n, max_minmn, max_mxn, dA_array, &
                ldda, dtol_array, eps, info_array, work, lwork, batchCount, queue)
            import
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_minmn
            integer(magma_int_kind) :: max_mxn
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dtol_array
            real(c_double) :: eps
            integer(c_intptr_t) :: info_array
            integer(c_intptr_t) :: work
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zgetrf_nopiv_vbatched_max_nocheck_work
        end function

        function magmaf_spotrf_vbatched(uplo, n, dA_array, ldda, info_array, batchCount, queue)
            import
            character :: uplo
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_spotrf_vbatched
        end function

        function magmaf_dpotrf_vbatched(uplo, n, dA_array, ldda, info_array, batchCount, queue)
            import
            character :: uplo
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dpotrf_vbatched
        end function

        function magmaf_cpotrf_vbatched(uplo, n, dA_array, ldda, info_array, batchCount, queue)
            import
            character :: uplo
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cpotrf_vbatched
        end function

        function magmaf_zpotrf_vbatched(uplo, n, dA_array, ldda, info_array, batchCount, queue)
            import
            character :: uplo
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zpotrf_vbatched
        end function

        function magmaf_spotrf_vbatched_max_nocheck(uplo, n, dA_array, ldda, info_array, batchCount, max_n, queue)
            import
            character :: uplo
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_spotrf_vbatched_max_nocheck
        end function

        function magmaf_dpotrf_vbatched_max_nocheck(uplo, n, dA_array, ldda, info_array, batchCount, max_n, queue)
            import
            character :: uplo
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dpotrf_vbatched_max_nocheck
        end function

        function magmaf_cpotrf_vbatched_max_nocheck(uplo, n, dA_array, ldda, info_array, batchCount, max_n, queue)
            import
            character :: uplo
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cpotrf_vbatched_max_nocheck
        end function

        function magmaf_zpotrf_vbatched_max_nocheck(uplo, n, dA_array, ldda, info_array, batchCount, max_n, queue)
            import
            character :: uplo
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zpotrf_vbatched_max_nocheck
        end function

        subroutine magmablasf_sgemm_vbatched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue)
            import
            character :: transA
            character :: transB
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            real(c_float) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dgemm_vbatched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue)
            import
            character :: transA
            character :: transB
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            real(c_double) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_cgemm_vbatched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue)
            import
            character :: transA
            character :: transB
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zgemm_vbatched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue)
            import
            character :: transA
            character :: transB
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_sgemm_vbatched_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, &
                beta, dC_array, lddc, batchCount, queue)
            import
            character :: transA
            character :: transB
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            real(c_float) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dgemm_vbatched_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, &
                beta, dC_array, lddc, batchCount, queue)
            import
            character :: transA
            character :: transB
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            real(c_double) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_cgemm_vbatched_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, &
                beta, dC_array, lddc, batchCount, queue)
            import
            character :: transA
            character :: transB
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zgemm_vbatched_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, &
                beta, dC_array, lddc, batchCount, queue)
            import
            character :: transA
            character :: transB
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_sgemm_vbatched_max(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, &
                beta, dC_array, lddc, max_m, max_n, max_k, batchCount, queue)
            import
            character :: transA
            character :: transB
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            real(c_float) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_k
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dgemm_vbatched_max(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, &
                beta, dC_array, lddc, max_m, max_n, max_k, batchCount, queue)
            import
            character :: transA
            character :: transB
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            real(c_double) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_k
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_cgemm_vbatched_max(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, &
                beta, dC_array, lddc, max_m, max_n, max_k, batchCount, queue)
            import
            character :: transA
            character :: transB
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_k
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zgemm_vbatched_max(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, &
                beta, dC_array, lddc, max_m, max_n, max_k, batchCount, queue)
            import
            character :: transA
            character :: transB
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_k
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_sgemm_vbatched_max_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, &
                lddb, beta, dC_array, lddc, max_m, max_n, max_k, batchCount, queue)
            import
            character :: transA
            character :: transB
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            real(c_float) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_k
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dgemm_vbatched_max_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, &
                lddb, beta, dC_array, lddc, max_m, max_n, max_k, batchCount, queue)
            import
            character :: transA
            character :: transB
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            real(c_double) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_k
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_cgemm_vbatched_max_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, &
                lddb, beta, dC_array, lddc, max_m, max_n, max_k, batchCount, queue)
            import
            character :: transA
            character :: transB
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_k
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zgemm_vbatched_max_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, &
                lddb, beta, dC_array, lddc, max_m, max_n, max_k, batchCount, queue)
            import
            character :: transA
            character :: transB
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_k
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_sgemv_vbatched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, &
                incy, batchCount, queue)
            import
            character :: trans
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(c_intptr_t) :: incx
            real(c_float) :: beta
            integer(c_intptr_t) :: dy_array
            integer(c_intptr_t) :: incy
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dgemv_vbatched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, &
                incy, batchCount, queue)
            import
            character :: trans
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(c_intptr_t) :: incx
            real(c_double) :: beta
            integer(c_intptr_t) :: dy_array
            integer(c_intptr_t) :: incy
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_cgemv_vbatched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, &
                incy, batchCount, queue)
            import
            character :: trans
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(c_intptr_t) :: incx
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dy_array
            integer(c_intptr_t) :: incy
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zgemv_vbatched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, &
                incy, batchCount, queue)
            import
            character :: trans
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(c_intptr_t) :: incx
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dy_array
            integer(c_intptr_t) :: incy
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_sgemv_vbatched_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, &
                dy_array, incy, batchCount, queue)
            import
            character :: trans
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(c_intptr_t) :: incx
            real(c_float) :: beta
            integer(c_intptr_t) :: dy_array
            integer(c_intptr_t) :: incy
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dgemv_vbatched_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, &
                dy_array, incy, batchCount, queue)
            import
            character :: trans
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(c_intptr_t) :: incx
            real(c_double) :: beta
            integer(c_intptr_t) :: dy_array
            integer(c_intptr_t) :: incy
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_cgemv_vbatched_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, &
                dy_array, incy, batchCount, queue)
            import
            character :: trans
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(c_intptr_t) :: incx
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dy_array
            integer(c_intptr_t) :: incy
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zgemv_vbatched_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, &
                dy_array, incy, batchCount, queue)
            import
            character :: trans
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(c_intptr_t) :: incx
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dy_array
            integer(c_intptr_t) :: incy
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_sgemv_vbatched_max(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, &
                incy, batchCount, max_m, max_n, queue)
            import
            character :: trans
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(c_intptr_t) :: incx
            real(c_float) :: beta
            integer(c_intptr_t) :: dy_array
            integer(c_intptr_t) :: incy
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dgemv_vbatched_max(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, &
                incy, batchCount, max_m, max_n, queue)
            import
            character :: trans
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(c_intptr_t) :: incx
            real(c_double) :: beta
            integer(c_intptr_t) :: dy_array
            integer(c_intptr_t) :: incy
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_cgemv_vbatched_max(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, &
                incy, batchCount, max_m, max_n, queue)
            import
            character :: trans
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(c_intptr_t) :: incx
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dy_array
            integer(c_intptr_t) :: incy
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zgemv_vbatched_max(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, &
                incy, batchCount, max_m, max_n, queue)
            import
            character :: trans
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(c_intptr_t) :: incx
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dy_array
            integer(c_intptr_t) :: incy
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_sgemv_vbatched_max_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, &
                dy_array, incy, batchCount, max_m, max_n, queue)
            import
            character :: trans
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(c_intptr_t) :: incx
            real(c_float) :: beta
            integer(c_intptr_t) :: dy_array
            integer(c_intptr_t) :: incy
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dgemv_vbatched_max_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, &
                dy_array, incy, batchCount, max_m, max_n, queue)
            import
            character :: trans
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(c_intptr_t) :: incx
            real(c_double) :: beta
            integer(c_intptr_t) :: dy_array
            integer(c_intptr_t) :: incy
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_cgemv_vbatched_max_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, &
                dy_array, incy, batchCount, max_m, max_n, queue)
            import
            character :: trans
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(c_intptr_t) :: incx
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dy_array
            integer(c_intptr_t) :: incy
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zgemv_vbatched_max_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, &
                dy_array, incy, batchCount, max_m, max_n, queue)
            import
            character :: trans
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(c_intptr_t) :: incx
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dy_array
            integer(c_intptr_t) :: incy
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_strsm_vbatched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, &
                batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dtrsm_vbatched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, &
                batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ctrsm_vbatched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, &
                batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ztrsm_vbatched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, &
                batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_strsm_vbatched_nocheck(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, &
                lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dtrsm_vbatched_nocheck(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, &
                lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ctrsm_vbatched_nocheck(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, &
                lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ztrsm_vbatched_nocheck(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, &
                lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_strsm_vbatched_max(side, uplo, transA, diag, max_m, max_n, m, n, alpha, dA_array, ldda, &
                dB_array, lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dtrsm_vbatched_max(side, uplo, transA, diag, max_m, max_n, m, n, alpha, dA_array, ldda, &
                dB_array, lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ctrsm_vbatched_max(side, uplo, transA, diag, max_m, max_n, m, n, alpha, dA_array, ldda, &
                dB_array, lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ztrsm_vbatched_max(side, uplo, transA, diag, max_m, max_n, m, n, alpha, dA_array, ldda, &
                dB_array, lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_strsm_vbatched_max_nocheck(side, uplo, transA, diag, max_m, max_n, m, n, alpha, &
                dA_array, ldda, dB_array, lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dtrsm_vbatched_max_nocheck(side, uplo, transA, diag, max_m, max_n, m, n, alpha, &
                dA_array, ldda, dB_array, lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ctrsm_vbatched_max_nocheck(side, uplo, transA, diag, max_m, max_n, m, n, alpha, &
                dA_array, ldda, dB_array, lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ztrsm_vbatched_max_nocheck(side, uplo, transA, diag, max_m, max_n, m, n, alpha, &
                dA_array, ldda, dB_array, lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_strsm_inv_vbatched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, &
                lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dtrsm_inv_vbatched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, &
                lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ctrsm_inv_vbatched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, &
                lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ztrsm_inv_vbatched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, &
                lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_strsm_inv_vbatched_nocheck(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, &
                dB_array, lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dtrsm_inv_vbatched_nocheck(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, &
                dB_array, lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ctrsm_inv_vbatched_nocheck(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, &
                dB_array, lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ztrsm_inv_vbatched_nocheck(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, &
                dB_array, lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_strsm_inv_vbatched_max(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, &
                lddb, batchCount, max_m, max_n, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dtrsm_inv_vbatched_max(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, &
                lddb, batchCount, max_m, max_n, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ctrsm_inv_vbatched_max(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, &
                lddb, batchCount, max_m, max_n, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ztrsm_inv_vbatched_max(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, &
                lddb, batchCount, max_m, max_n, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_strsm_inv_vbatched_max_nocheck(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, &
                dB_array, lddb, batchCount, max_m, max_n, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dtrsm_inv_vbatched_max_nocheck(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, &
                dB_array, lddb, batchCount, max_m, max_n, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ctrsm_inv_vbatched_max_nocheck(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, &
                dB_array, lddb, batchCount, max_m, max_n, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ztrsm_inv_vbatched_max_nocheck(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, &
                dB_array, lddb, batchCount, max_m, max_n, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_strsm_inv_work_vbatched(side, uplo, transA, diag, flag, m, n, alpha, dA_array, ldda, &
                dB_array, lddb, dX_array, lddx, dinvA_array, dinvA_length, dA_displ, dB_displ, dX_displ, dinvA_displ, &
                resetozero, batchCount, max_m, max_n, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: flag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(c_intptr_t) :: dX_array
            integer(c_intptr_t) :: lddx
            integer(c_intptr_t) :: dinvA_array
            integer(c_intptr_t) :: dinvA_length
            integer(c_intptr_t) :: dA_displ
            integer(c_intptr_t) :: dB_displ
            integer(c_intptr_t) :: dX_displ
            integer(c_intptr_t) :: dinvA_displ
            integer(magma_int_kind) :: resetozero
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dtrsm_inv_work_vbatched(side, uplo, transA, diag, flag, m, n, alpha, dA_array, ldda, &
                dB_array, lddb, dX_array, lddx, dinvA_array, dinvA_length, dA_displ, dB_displ, dX_displ, dinvA_displ, &
                resetozero, batchCount, max_m, max_n, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: flag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(c_intptr_t) :: dX_array
            integer(c_intptr_t) :: lddx
            integer(c_intptr_t) :: dinvA_array
            integer(c_intptr_t) :: dinvA_length
            integer(c_intptr_t) :: dA_displ
            integer(c_intptr_t) :: dB_displ
            integer(c_intptr_t) :: dX_displ
            integer(c_intptr_t) :: dinvA_displ
            integer(magma_int_kind) :: resetozero
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ctrsm_inv_work_vbatched(side, uplo, transA, diag, flag, m, n, alpha, dA_array, ldda, &
                dB_array, lddb, dX_array, lddx, dinvA_array, dinvA_length, dA_displ, dB_displ, dX_displ, dinvA_displ, &
                resetozero, batchCount, max_m, max_n, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: flag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(c_intptr_t) :: dX_array
            integer(c_intptr_t) :: lddx
            integer(c_intptr_t) :: dinvA_array
            integer(c_intptr_t) :: dinvA_length
            integer(c_intptr_t) :: dA_displ
            integer(c_intptr_t) :: dB_displ
            integer(c_intptr_t) :: dX_displ
            integer(c_intptr_t) :: dinvA_displ
            integer(magma_int_kind) :: resetozero
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ztrsm_inv_work_vbatched(side, uplo, transA, diag, flag, m, n, alpha, dA_array, ldda, &
                dB_array, lddb, dX_array, lddx, dinvA_array, dinvA_length, dA_displ, dB_displ, dX_displ, dinvA_displ, &
                resetozero, batchCount, max_m, max_n, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: flag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(c_intptr_t) :: dX_array
            integer(c_intptr_t) :: lddx
            integer(c_intptr_t) :: dinvA_array
            integer(c_intptr_t) :: dinvA_length
            integer(c_intptr_t) :: dA_displ
            integer(c_intptr_t) :: dB_displ
            integer(c_intptr_t) :: dX_displ
            integer(c_intptr_t) :: dinvA_displ
            integer(magma_int_kind) :: resetozero
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_strsm_inv_outofplace_vbatched(side, uplo, transA, diag, flag, m, n, alpha, dA_array, &
                ldda, dB_array, lddb, dX_array, lddx, dinvA_array, dinvA_length, dA_displ, dB_displ, dX_displ, &
                dinvA_displ, resetozero, batchCount, max_m, max_n, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: flag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(c_intptr_t) :: dX_array
            integer(c_intptr_t) :: lddx
            integer(c_intptr_t) :: dinvA_array
            integer(c_intptr_t) :: dinvA_length
            integer(c_intptr_t) :: dA_displ
            integer(c_intptr_t) :: dB_displ
            integer(c_intptr_t) :: dX_displ
            integer(c_intptr_t) :: dinvA_displ
            integer(magma_int_kind) :: resetozero
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dtrsm_inv_outofplace_vbatched(side, uplo, transA, diag, flag, m, n, alpha, dA_array, &
                ldda, dB_array, lddb, dX_array, lddx, dinvA_array, dinvA_length, dA_displ, dB_displ, dX_displ, &
                dinvA_displ, resetozero, batchCount, max_m, max_n, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: flag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(c_intptr_t) :: dX_array
            integer(c_intptr_t) :: lddx
            integer(c_intptr_t) :: dinvA_array
            integer(c_intptr_t) :: dinvA_length
            integer(c_intptr_t) :: dA_displ
            integer(c_intptr_t) :: dB_displ
            integer(c_intptr_t) :: dX_displ
            integer(c_intptr_t) :: dinvA_displ
            integer(magma_int_kind) :: resetozero
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ctrsm_inv_outofplace_vbatched(side, uplo, transA, diag, flag, m, n, alpha, dA_array, &
                ldda, dB_array, lddb, dX_array, lddx, dinvA_array, dinvA_length, dA_displ, dB_displ, dX_displ, &
                dinvA_displ, resetozero, batchCount, max_m, max_n, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: flag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(c_intptr_t) :: dX_array
            integer(c_intptr_t) :: lddx
            integer(c_intptr_t) :: dinvA_array
            integer(c_intptr_t) :: dinvA_length
            integer(c_intptr_t) :: dA_displ
            integer(c_intptr_t) :: dB_displ
            integer(c_intptr_t) :: dX_displ
            integer(c_intptr_t) :: dinvA_displ
            integer(magma_int_kind) :: resetozero
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ztrsm_inv_outofplace_vbatched(side, uplo, transA, diag, flag, m, n, alpha, dA_array, &
                ldda, dB_array, lddb, dX_array, lddx, dinvA_array, dinvA_length, dA_displ, dB_displ, dX_displ, &
                dinvA_displ, resetozero, batchCount, max_m, max_n, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: flag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(c_intptr_t) :: dX_array
            integer(c_intptr_t) :: lddx
            integer(c_intptr_t) :: dinvA_array
            integer(c_intptr_t) :: dinvA_length
            integer(c_intptr_t) :: dA_displ
            integer(c_intptr_t) :: dB_displ
            integer(c_intptr_t) :: dX_displ
            integer(c_intptr_t) :: dinvA_displ
            integer(magma_int_kind) :: resetozero
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_strmm_vbatched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, &
                batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dtrmm_vbatched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, &
                batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ctrmm_vbatched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, &
                batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ztrmm_vbatched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, &
                batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_strmm_vbatched_nocheck(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, &
                lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dtrmm_vbatched_nocheck(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, &
                lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ctrmm_vbatched_nocheck(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, &
                lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ztrmm_vbatched_nocheck(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, &
                lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_strmm_vbatched_max(side, uplo, transA, diag, max_m, max_n, m, n, alpha, dA_array, ldda, &
                dB_array, lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dtrmm_vbatched_max(side, uplo, transA, diag, max_m, max_n, m, n, alpha, dA_array, ldda, &
                dB_array, lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ctrmm_vbatched_max(side, uplo, transA, diag, max_m, max_n, m, n, alpha, dA_array, ldda, &
                dB_array, lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ztrmm_vbatched_max(side, uplo, transA, diag, max_m, max_n, m, n, alpha, dA_array, ldda, &
                dB_array, lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_strmm_vbatched_max_nocheck(side, uplo, transA, diag, max_m, max_n, m, n, alpha, &
                dA_array, ldda, dB_array, lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dtrmm_vbatched_max_nocheck(side, uplo, transA, diag, max_m, max_n, m, n, alpha, &
                dA_array, ldda, dB_array, lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ctrmm_vbatched_max_nocheck(side, uplo, transA, diag, max_m, max_n, m, n, alpha, &
                dA_array, ldda, dB_array, lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ztrmm_vbatched_max_nocheck(side, uplo, transA, diag, max_m, max_n, m, n, alpha, &
                dA_array, ldda, dB_array, lddb, batchCount, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ssymv_vbatched(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, &
                batchCount, queue)
            import
            character :: uplo
            integer(c_intptr_t) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(c_intptr_t) :: incx
            real(c_float) :: beta
            integer(c_intptr_t) :: dy_array
            integer(c_intptr_t) :: incy
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dsymv_vbatched(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, &
                batchCount, queue)
            import
            character :: uplo
            integer(c_intptr_t) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(c_intptr_t) :: incx
            real(c_double) :: beta
            integer(c_intptr_t) :: dy_array
            integer(c_intptr_t) :: incy
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_chemv_vbatched(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, &
                batchCount, queue)
            import
            character :: uplo
            integer(c_intptr_t) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(c_intptr_t) :: incx
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dy_array
            integer(c_intptr_t) :: incy
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zhemv_vbatched(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, &
                batchCount, queue)
            import
            character :: uplo
            integer(c_intptr_t) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(c_intptr_t) :: incx
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dy_array
            integer(c_intptr_t) :: incy
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ssymv_vbatched_nocheck(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, &
                incy, batchCount, queue)
            import
            character :: uplo
            integer(c_intptr_t) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(c_intptr_t) :: incx
            real(c_float) :: beta
            integer(c_intptr_t) :: dy_array
            integer(c_intptr_t) :: incy
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dsymv_vbatched_nocheck(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, &
                incy, batchCount, queue)
            import
            character :: uplo
            integer(c_intptr_t) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(c_intptr_t) :: incx
            real(c_double) :: beta
            integer(c_intptr_t) :: dy_array
            integer(c_intptr_t) :: incy
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_chemv_vbatched_nocheck(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, &
                incy, batchCount, queue)
            import
            character :: uplo
            integer(c_intptr_t) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(c_intptr_t) :: incx
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dy_array
            integer(c_intptr_t) :: incy
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zhemv_vbatched_nocheck(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, &
                incy, batchCount, queue)
            import
            character :: uplo
            integer(c_intptr_t) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(c_intptr_t) :: incx
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dy_array
            integer(c_intptr_t) :: incy
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ssymv_vbatched_max(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, &
                incy, batchCount, max_n, queue)
            import
            character :: uplo
            integer(c_intptr_t) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(c_intptr_t) :: incx
            real(c_float) :: beta
            integer(c_intptr_t) :: dy_array
            integer(c_intptr_t) :: incy
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dsymv_vbatched_max(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, &
                incy, batchCount, max_n, queue)
            import
            character :: uplo
            integer(c_intptr_t) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(c_intptr_t) :: incx
            real(c_double) :: beta
            integer(c_intptr_t) :: dy_array
            integer(c_intptr_t) :: incy
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_chemv_vbatched_max(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, &
                incy, batchCount, max_n, queue)
            import
            character :: uplo
            integer(c_intptr_t) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(c_intptr_t) :: incx
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dy_array
            integer(c_intptr_t) :: incy
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zhemv_vbatched_max(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, &
                incy, batchCount, max_n, queue)
            import
            character :: uplo
            integer(c_intptr_t) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(c_intptr_t) :: incx
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dy_array
            integer(c_intptr_t) :: incy
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ssymv_vbatched_max_nocheck(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, &
                dy_array, incy, max_n, batchCount, queue)
            import
            character :: uplo
            integer(c_intptr_t) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(c_intptr_t) :: incx
            real(c_float) :: beta
            integer(c_intptr_t) :: dy_array
            integer(c_intptr_t) :: incy
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dsymv_vbatched_max_nocheck(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, &
                dy_array, incy, max_n, batchCount, queue)
            import
            character :: uplo
            integer(c_intptr_t) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(c_intptr_t) :: incx
            real(c_double) :: beta
            integer(c_intptr_t) :: dy_array
            integer(c_intptr_t) :: incy
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_chemv_vbatched_max_nocheck(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, &
                dy_array, incy, max_n, batchCount, queue)
            import
            character :: uplo
            integer(c_intptr_t) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(c_intptr_t) :: incx
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dy_array
            integer(c_intptr_t) :: incy
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zhemv_vbatched_max_nocheck(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, &
                dy_array, incy, max_n, batchCount, queue)
            import
            character :: uplo
            integer(c_intptr_t) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dx_array
            integer(c_intptr_t) :: incx
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dy_array
            integer(c_intptr_t) :: incy
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ssymm_vbatched(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, &
                lddc, batchCount, queue)
            import
            character :: side
            character :: uplo
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            real(c_float) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dsymm_vbatched(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, &
                lddc, batchCount, queue)
            import
            character :: side
            character :: uplo
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            real(c_double) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_chemm_vbatched(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, &
                lddc, batchCount, queue)
            import
            character :: side
            character :: uplo
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zhemm_vbatched(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, &
                lddc, batchCount, queue)
            import
            character :: side
            character :: uplo
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ssymm_vbatched_nocheck(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue)
            import
            character :: side
            character :: uplo
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            real(c_float) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dsymm_vbatched_nocheck(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue)
            import
            character :: side
            character :: uplo
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            real(c_double) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_chemm_vbatched_nocheck(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue)
            import
            character :: side
            character :: uplo
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zhemm_vbatched_nocheck(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue)
            import
            character :: side
            character :: uplo
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ssymm_vbatched_max(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, max_m, max_n, queue)
            import
            character :: side
            character :: uplo
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            real(c_float) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dsymm_vbatched_max(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, max_m, max_n, queue)
            import
            character :: side
            character :: uplo
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            real(c_double) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_chemm_vbatched_max(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, max_m, max_n, queue)
            import
            character :: side
            character :: uplo
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zhemm_vbatched_max(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, max_m, max_n, queue)
            import
            character :: side
            character :: uplo
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ssymm_vbatched_max_nocheck(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, &
                beta, dC_array, lddc, batchCount, max_m, max_n, queue)
            import
            character :: side
            character :: uplo
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            real(c_float) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dsymm_vbatched_max_nocheck(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, &
                beta, dC_array, lddc, batchCount, max_m, max_n, queue)
            import
            character :: side
            character :: uplo
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            real(c_double) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_chemm_vbatched_max_nocheck(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, &
                beta, dC_array, lddc, batchCount, max_m, max_n, queue)
            import
            character :: side
            character :: uplo
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zhemm_vbatched_max_nocheck(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, &
                beta, dC_array, lddc, batchCount, max_m, max_n, queue)
            import
            character :: side
            character :: uplo
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ssyrk_vbatched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, &
                batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            real(c_float) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dsyrk_vbatched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, &
                batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            real(c_double) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_cherk_vbatched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, &
                batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            real(c_float) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zherk_vbatched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, &
                batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            real(c_double) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ssyrk_vbatched_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, &
                batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            real(c_float) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dsyrk_vbatched_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, &
                batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            real(c_double) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_cherk_vbatched_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, &
                batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            real(c_float) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zherk_vbatched_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, &
                batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            real(c_double) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ssyrk_vbatched_max(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, &
                batchCount, max_n, max_k, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            real(c_float) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_k
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dsyrk_vbatched_max(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, &
                batchCount, max_n, max_k, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            real(c_double) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_k
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_cherk_vbatched_max(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, &
                batchCount, max_n, max_k, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            real(c_float) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_k
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zherk_vbatched_max(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, &
                batchCount, max_n, max_k, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            real(c_double) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_k
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ssyrk_vbatched_max_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, &
                lddc, batchCount, max_n, max_k, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            real(c_float) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_k
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dsyrk_vbatched_max_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, &
                lddc, batchCount, max_n, max_k, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            real(c_double) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_k
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_cherk_vbatched_max_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, &
                lddc, batchCount, max_n, max_k, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            real(c_float) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_k
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zherk_vbatched_max_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, &
                lddc, batchCount, max_n, max_k, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            real(c_double) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_k
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_csyrk_vbatched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, &
                batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zsyrk_vbatched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, &
                batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_csyrk_vbatched_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, &
                batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zsyrk_vbatched_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, &
                batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_csyrk_vbatched_max(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, &
                batchCount, max_n, max_k, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_k
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zsyrk_vbatched_max(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, &
                batchCount, max_n, max_k, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_k
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_csyrk_vbatched_max_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, &
                lddc, batchCount, max_n, max_k, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_k
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zsyrk_vbatched_max_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, &
                lddc, batchCount, max_n, max_k, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_k
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ssyr2k_vbatched(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            real(c_float) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dsyr2k_vbatched(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            real(c_double) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_cher2k_vbatched(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            real(c_float) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zher2k_vbatched(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            real(c_double) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ssyr2k_vbatched_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            real(c_float) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dsyr2k_vbatched_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            real(c_double) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_cher2k_vbatched_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            real(c_float) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zher2k_vbatched_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            real(c_double) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ssyr2k_vbatched_max(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, max_n, max_k, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            real(c_float) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_k
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dsyr2k_vbatched_max(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, max_n, max_k, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            real(c_double) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_k
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_cher2k_vbatched_max(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, max_n, max_k, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            real(c_float) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_k
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zher2k_vbatched_max(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, max_n, max_k, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            real(c_double) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_k
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ssyr2k_vbatched_max_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, &
                beta, dC_array, lddc, batchCount, max_n, max_k, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            real(c_float) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_k
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dsyr2k_vbatched_max_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, &
                beta, dC_array, lddc, batchCount, max_n, max_k, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            real(c_double) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_k
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_cher2k_vbatched_max_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, &
                beta, dC_array, lddc, batchCount, max_n, max_k, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            real(c_float) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_k
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zher2k_vbatched_max_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, &
                beta, dC_array, lddc, batchCount, max_n, max_k, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            real(c_double) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_k
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_csyr2k_vbatched(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zsyr2k_vbatched(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_csyr2k_vbatched_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zsyr2k_vbatched_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_csyr2k_vbatched_max(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, max_n, max_k, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_k
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zsyr2k_vbatched_max(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, &
                dC_array, lddc, batchCount, max_n, max_k, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_k
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_csyr2k_vbatched_max_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, &
                beta, dC_array, lddc, batchCount, max_n, max_k, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_k
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zsyr2k_vbatched_max_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, &
                beta, dC_array, lddc, batchCount, max_n, max_k, queue)
            import
            character :: uplo
            character :: trans
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: k
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dC_array
            integer(c_intptr_t) :: lddc
            integer(magma_int_kind) :: batchCount
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: max_k
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_slacpy_vbatched(uplo, max_m, max_n, m, n, dA_array, ldda, dB_array, lddb, batchCount, &
                queue)
            import
            character :: uplo
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dlacpy_vbatched(uplo, max_m, max_n, m, n, dA_array, ldda, dB_array, lddb, batchCount, &
                queue)
            import
            character :: uplo
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_clacpy_vbatched(uplo, max_m, max_n, m, n, dA_array, ldda, dB_array, lddb, batchCount, &
                queue)
            import
            character :: uplo
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zlacpy_vbatched(uplo, max_m, max_n, m, n, dA_array, ldda, dB_array, lddb, batchCount, &
                queue)
            import
            character :: uplo
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(c_intptr_t) :: lddb
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_slaset_vbatched(uplo, max_m, max_n, m, n, offdiag, diag, dA_array, ldda, batchCount, &
                queue)
            import
            character :: uplo
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_float) :: offdiag
            real(c_float) :: diag
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dlaset_vbatched(uplo, max_m, max_n, m, n, offdiag, diag, dA_array, ldda, batchCount, &
                queue)
            import
            character :: uplo
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            real(c_double) :: offdiag
            real(c_double) :: diag
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_claset_vbatched(uplo, max_m, max_n, m, n, offdiag, diag, dA_array, ldda, batchCount, &
                queue)
            import
            character :: uplo
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_float_complex) :: offdiag
            complex(c_float_complex) :: diag
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zlaset_vbatched(uplo, max_m, max_n, m, n, offdiag, diag, dA_array, ldda, batchCount, &
                queue)
            import
            character :: uplo
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(c_intptr_t) :: m
            integer(c_intptr_t) :: n
            complex(c_double_complex) :: offdiag
            complex(c_double_complex) :: diag
            integer(c_intptr_t) :: dA_array
            integer(c_intptr_t) :: ldda
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        function gabbrof_ssyevd_batched(jobz, uplo, n, dA_array, ldda, dw_array, info_array, batchCount, queue)
            import
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dw_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_ssyevd_batched
        end function

        function gabbrof_dsyevd_batched(jobz, uplo, n, dA_array, ldda, dw_array, info_array, batchCount, queue)
            import
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dw_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_dsyevd_batched
        end function

        function gabbrof_cheevd_batched(jobz, uplo, n, dA_array, ldda, dw_array, info_array, batchCount, queue)
            import
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dw_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_cheevd_batched
        end function

        function gabbrof_zheevd_batched(jobz, uplo, n, dA_array, ldda, dw_array, info_array, batchCount, queue)
            import
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dw_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_zheevd_batched
        end function

        function gabbrof_ssygvd_batched(itype, jobz, uplo, n, dA_array, ldda, dB_array, lddb, dw_array, info_array, &
                batchCount, queue)
            import
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dw_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_ssygvd_batched
        end function

        function gabbrof_dsygvd_batched(itype, jobz, uplo, n, dA_array, ldda, dB_array, lddb, dw_array, info_array, &
                batchCount, queue)
            import
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dw_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_dsygvd_batched
        end function

        function gabbrof_chegvd_batched(itype, jobz, uplo, n, dA_array, ldda, dB_array, lddb, dw_array, info_array, &
                batchCount, queue)
            import
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dw_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_chegvd_batched
        end function

        function gabbrof_zhegvd_batched(itype, jobz, uplo, n, dA_array, ldda, dB_array, lddb, dw_array, info_array, &
                batchCount, queue)
            import
            integer(magma_int_kind) :: itype
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_array
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dw_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_zhegvd_batched
        end function

        function gabbrof_sgesdd_batched(jobz, m, n, dA_array, ldda, ds_array, dU_array, lddu, dVT_array, lddvt, &
                info_array, batchCount, queue)
            import
            character :: jobz
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: ds_array
            integer(c_intptr_t) :: dU_array
            integer(magma_int_kind) :: lddu
            integer(c_intptr_t) :: dVT_array
            integer(magma_int_kind) :: lddvt
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_sgesdd_batched
        end function

        function gabbrof_dgesdd_batched(jobz, m, n, dA_array, ldda, ds_array, dU_array, lddu, dVT_array, lddvt, &
                info_array, batchCount, queue)
            import
            character :: jobz
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: ds_array
            integer(c_intptr_t) :: dU_array
            integer(magma_int_kind) :: lddu
            integer(c_intptr_t) :: dVT_array
            integer(magma_int_kind) :: lddvt
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_dgesdd_batched
        end function

        function gabbrof_cgesdd_batched(jobz, m, n, dA_array, ldda, ds_array, dU_array, lddu, dVT_array, lddvt, &
                info_array, batchCount, queue)
            import
            character :: jobz
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: ds_array
            integer(c_intptr_t) :: dU_array
            integer(magma_int_kind) :: lddu
            integer(c_intptr_t) :: dVT_array
            integer(magma_int_kind) :: lddvt
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_cgesdd_batched
        end function

        function gabbrof_zgesdd_batched(jobz, m, n, dA_array, ldda, ds_array, dU_array, lddu, dVT_array, lddvt, &
                info_array, batchCount, queue)
            import
            character :: jobz
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: ds_array
            integer(c_intptr_t) :: dU_array
            integer(magma_int_kind) :: lddu
            integer(c_intptr_t) :: dVT_array
            integer(magma_int_kind) :: lddvt
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_zgesdd_batched
        end function

        function gabbrof_sgeev_batched(jobvl, jobvr, n, dA_array, ldda, dwr_array, dwi_array, dVL_array, lddvl, &
                dVR_array, lddvr, info_array, batchCount, queue)
            import
            character :: jobvl
            character :: jobvr
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dwr_array
            integer(c_intptr_t) :: dwi_array
            integer(c_intptr_t) :: dVL_array
            integer(magma_int_kind) :: lddvl
            integer(c_intptr_t) :: dVR_array
            integer(magma_int_kind) :: lddvr
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_sgeev_batched
        end function

        function gabbrof_dgeev_batched(jobvl, jobvr, n, dA_array, ldda, dwr_array, dwi_array, dVL_array, lddvl, &
                dVR_array, lddvr, info_array, batchCount, queue)
            import
            character :: jobvl
            character :: jobvr
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dwr_array
            integer(c_intptr_t) :: dwi_array
            integer(c_intptr_t) :: dVL_array
            integer(magma_int_kind) :: lddvl
            integer(c_intptr_t) :: dVR_array
            integer(magma_int_kind) :: lddvr
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_dgeev_batched
        end function

        function gabbrof_cgeev_batched(jobvl, jobvr, n, dA_array, ldda, dw_array, dVL_array, lddvl, dVR_array, lddvr, &
                info_array, batchCount, queue)
            import
            character :: jobvl
            character :: jobvr
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dw_array
            integer(c_intptr_t) :: dVL_array
            integer(magma_int_kind) :: lddvl
            integer(c_intptr_t) :: dVR_array
            integer(magma_int_kind) :: lddvr
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_cgeev_batched
        end function

        function gabbrof_zgeev_batched(jobvl, jobvr, n, dA_array, ldda, dw_array, dVL_array, lddvl, dVR_array, lddvr, &
                info_array, batchCount, queue)
            import
            character :: jobvl
            character :: jobvr
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dw_array
            integer(c_intptr_t) :: dVL_array
            integer(magma_int_kind) :: lddvl
            integer(c_intptr_t) :: dVR_array
            integer(magma_int_kind) :: lddvr
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_zgeev_batched
        end function

        function gabbrof_ssyevd_vbatched(jobz, uplo, n, dA_array, ldda, dw_array, info_array, batchCount, queue)
            import
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n(*)
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda(*)
            integer(c_intptr_t) :: dw_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_ssyevd_vbatched
        end function

        function gabbrof_dsyevd_vbatched(jobz, uplo, n, dA_array, ldda, dw_array, info_array, batchCount, queue)
            import
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n(*)
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda(*)
            integer(c_intptr_t) :: dw_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_dsyevd_vbatched
        end function

        function gabbrof_cheevd_vbatched(jobz, uplo, n, dA_array, ldda, dw_array, info_array, batchCount, queue)
            import
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n(*)
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda(*)
            integer(c_intptr_t) :: dw_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_cheevd_vbatched
        end function

        function gabbrof_zheevd_vbatched(jobz, uplo, n, dA_array, ldda, dw_array, info_array, batchCount, queue)
            import
            character :: jobz
            character :: uplo
            integer(magma_int_kind) :: n(*)
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda(*)
            integer(c_intptr_t) :: dw_array
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_zheevd_vbatched
        end function

        function gabbrof_sgesdd_vbatched(jobz, m, n, dA_array, ldda, ds_array, dU_array, lddu, dVT_array, lddvt, &
                info_array, batchCount, queue)
            import
            character :: jobz
            integer(magma_int_kind) :: m(*)
            integer(magma_int_kind) :: n(*)
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda(*)
            integer(c_intptr_t) :: ds_array
            integer(c_intptr_t) :: dU_array
            integer(magma_int_kind) :: lddu(*)
            integer(c_intptr_t) :: dVT_array
            integer(magma_int_kind) :: lddvt(*)
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_sgesdd_vbatched
        end function

        function gabbrof_dgesdd_vbatched(jobz, m, n, dA_array, ldda, ds_array, dU_array, lddu, dVT_array, lddvt, &
                info_array, batchCount, queue)
            import
            character :: jobz
            integer(magma_int_kind) :: m(*)
            integer(magma_int_kind) :: n(*)
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda(*)
            integer(c_intptr_t) :: ds_array
            integer(c_intptr_t) :: dU_array
            integer(magma_int_kind) :: lddu(*)
            integer(c_intptr_t) :: dVT_array
            integer(magma_int_kind) :: lddvt(*)
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_dgesdd_vbatched
        end function

        function gabbrof_cgesdd_vbatched(jobz, m, n, dA_array, ldda, ds_array, dU_array, lddu, dVT_array, lddvt, &
                info_array, batchCount, queue)
            import
            character :: jobz
            integer(magma_int_kind) :: m(*)
            integer(magma_int_kind) :: n(*)
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda(*)
            integer(c_intptr_t) :: ds_array
            integer(c_intptr_t) :: dU_array
            integer(magma_int_kind) :: lddu(*)
            integer(c_intptr_t) :: dVT_array
            integer(magma_int_kind) :: lddvt(*)
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_cgesdd_vbatched
        end function

        function gabbrof_zgesdd_vbatched(jobz, m, n, dA_array, ldda, ds_array, dU_array, lddu, dVT_array, lddvt, &
                info_array, batchCount, queue)
            import
            character :: jobz
            integer(magma_int_kind) :: m(*)
            integer(magma_int_kind) :: n(*)
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda(*)
            integer(c_intptr_t) :: ds_array
            integer(c_intptr_t) :: dU_array
            integer(magma_int_kind) :: lddu(*)
            integer(c_intptr_t) :: dVT_array
            integer(magma_int_kind) :: lddvt(*)
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_zgesdd_vbatched
        end function

        function magmaf_sgesvj_batched(jobu, jobv, m, n, dA_array, ldda, dS_array, dU_array, lddu, dV_array, lddv, &
                info_array, batchCount, queue)
            import
            character :: jobu
            character :: jobv
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dS_array
            integer(c_intptr_t) :: dU_array
            integer(magma_int_kind) :: lddu
            integer(c_intptr_t) :: dV_array
            integer(magma_int_kind) :: lddv
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_sgesvj_batched
        end function

        function magmaf_dgesvj_batched(jobu, jobv, m, n, dA_array, ldda, dS_array, dU_array, lddu, dV_array, lddv, &
                info_array, batchCount, queue)
            import
            character :: jobu
            character :: jobv
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dS_array
            integer(c_intptr_t) :: dU_array
            integer(magma_int_kind) :: lddu
            integer(c_intptr_t) :: dV_array
            integer(magma_int_kind) :: lddv
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dgesvj_batched
        end function

        function magmaf_cgesvj_batched(jobu, jobv, m, n, dA_array, ldda, dS_array, dU_array, lddu, dV_array, lddv, &
                info_array, batchCount, queue)
            import
            character :: jobu
            character :: jobv
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dS_array
            integer(c_intptr_t) :: dU_array
            integer(magma_int_kind) :: lddu
            integer(c_intptr_t) :: dV_array
            integer(magma_int_kind) :: lddv
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cgesvj_batched
        end function

        function magmaf_zgesvj_batched(jobu, jobv, m, n, dA_array, ldda, dS_array, dU_array, lddu, dV_array, lddv, &
                info_array, batchCount, queue)
            import
            character :: jobu
            character :: jobv
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dS_array
            integer(c_intptr_t) :: dU_array
            integer(magma_int_kind) :: lddu
            integer(c_intptr_t) :: dV_array
            integer(magma_int_kind) :: lddv
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zgesvj_batched
        end function

        subroutine magmaf_sgesvj_batched_strided(jobu, jobv, morg, norg, dA, ldda, strideA, dS, strideS, dU, lddu, &
                strideU, dV, lddv, strideV, dinfo_array, batchCount, queue)
            import
            character :: jobu
            character :: jobv
            integer(magma_int_kind) :: morg
            integer(magma_int_kind) :: norg
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: strideA
            integer(c_intptr_t) :: dS
            integer(magma_int_kind) :: strideS
            integer(c_intptr_t) :: dU
            integer(magma_int_kind) :: lddu
            integer(magma_int_kind) :: strideU
            integer(c_intptr_t) :: dV
            integer(magma_int_kind) :: lddv
            integer(magma_int_kind) :: strideV
            integer(c_intptr_t) :: dinfo_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dgesvj_batched_strided(jobu, jobv, morg, norg, dA, ldda, strideA, dS, strideS, dU, lddu, &
                strideU, dV, lddv, strideV, dinfo_array, batchCount, queue)
            import
            character :: jobu
            character :: jobv
            integer(magma_int_kind) :: morg
            integer(magma_int_kind) :: norg
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: strideA
            integer(c_intptr_t) :: dS
            integer(magma_int_kind) :: strideS
            integer(c_intptr_t) :: dU
            integer(magma_int_kind) :: lddu
            integer(magma_int_kind) :: strideU
            integer(c_intptr_t) :: dV
            integer(magma_int_kind) :: lddv
            integer(magma_int_kind) :: strideV
            integer(c_intptr_t) :: dinfo_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_cgesvj_batched_strided(jobu, jobv, morg, norg, dA, ldda, strideA, dS, strideS, dU, lddu, &
                strideU, dV, lddv, strideV, dinfo_array, batchCount, queue)
            import
            character :: jobu
            character :: jobv
            integer(magma_int_kind) :: morg
            integer(magma_int_kind) :: norg
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: strideA
            integer(c_intptr_t) :: dS
            integer(magma_int_kind) :: strideS
            integer(c_intptr_t) :: dU
            integer(magma_int_kind) :: lddu
            integer(magma_int_kind) :: strideU
            integer(c_intptr_t) :: dV
            integer(magma_int_kind) :: lddv
            integer(magma_int_kind) :: strideV
            integer(c_intptr_t) :: dinfo_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zgesvj_batched_strided(jobu, jobv, morg, norg, dA, ldda, strideA, dS, strideS, dU, lddu, &
                strideU, dV, lddv, strideV, dinfo_array, batchCount, queue)
            import
            character :: jobu
            character :: jobv
            integer(magma_int_kind) :: morg
            integer(magma_int_kind) :: norg
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: strideA
            integer(c_intptr_t) :: dS
            integer(magma_int_kind) :: strideS
            integer(c_intptr_t) :: dU
            integer(magma_int_kind) :: lddu
            integer(magma_int_kind) :: strideU
            integer(c_intptr_t) :: dV
            integer(magma_int_kind) :: lddv
            integer(magma_int_kind) :: strideV
            integer(c_intptr_t) :: dinfo_array
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
        end subroutine

        function magmaf_sgesvj_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array, dU_array, lddu, &
                dV_array, lddv, info_array, device_work, device_lwork, batchCount, queue)
            import
            character :: jobu
            character :: jobv
            integer(magma_int_kind) :: morg
            integer(magma_int_kind) :: norg
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dS_array
            integer(c_intptr_t) :: dU_array
            integer(magma_int_kind) :: lddu
            integer(c_intptr_t) :: dV_array
            integer(magma_int_kind) :: lddv
            integer(c_intptr_t) :: info_array
            integer(c_intptr_t) :: device_work
            integer(c_int64_t) :: device_lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_sgesvj_expert_batched
        end function

        function magmaf_dgesvj_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array, dU_array, lddu, &
                dV_array, lddv, info_array, device_work, device_lwork, batchCount, queue)
            import
            character :: jobu
            character :: jobv
            integer(magma_int_kind) :: morg
            integer(magma_int_kind) :: norg
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dS_array
            integer(c_intptr_t) :: dU_array
            integer(magma_int_kind) :: lddu
            integer(c_intptr_t) :: dV_array
            integer(magma_int_kind) :: lddv
            integer(c_intptr_t) :: info_array
            integer(c_intptr_t) :: device_work
            integer(c_int64_t) :: device_lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dgesvj_expert_batched
        end function

        function magmaf_cgesvj_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array, dU_array, lddu, &
                dV_array, lddv, info_array, device_work, device_lwork, batchCount, queue)
            import
            character :: jobu
            character :: jobv
            integer(magma_int_kind) :: morg
            integer(magma_int_kind) :: norg
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dS_array
            integer(c_intptr_t) :: dU_array
            integer(magma_int_kind) :: lddu
            integer(c_intptr_t) :: dV_array
            integer(magma_int_kind) :: lddv
            integer(c_intptr_t) :: info_array
            integer(c_intptr_t) :: device_work
            integer(c_int64_t) :: device_lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cgesvj_expert_batched
        end function

        function magmaf_zgesvj_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array, dU_array, lddu, &
                dV_array, lddv, info_array, device_work, device_lwork, batchCount, queue)
            import
            character :: jobu
            character :: jobv
            integer(magma_int_kind) :: morg
            integer(magma_int_kind) :: norg
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dS_array
            integer(c_intptr_t) :: dU_array
            integer(magma_int_kind) :: lddu
            integer(c_intptr_t) :: dV_array
            integer(magma_int_kind) :: lddv
            integer(c_intptr_t) :: info_array
            integer(c_intptr_t) :: device_work
            integer(c_int64_t) :: device_lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zgesvj_expert_batched
        end function

        function magmaf_sgesvj_expert_batched_strided(jobu, jobv, morg, norg, dA, ldda, strideA, dS, strideS, dU, &
                lddu, strideU, dV, lddv, strideV, dinfo_array, device_work, device_lwork, batchCount, queue)
            import
            character :: jobu
            character :: jobv
            integer(magma_int_kind) :: morg
            integer(magma_int_kind) :: norg
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: strideA
            integer(c_intptr_t) :: dS
            integer(magma_int_kind) :: strideS
            integer(c_intptr_t) :: dU
            integer(magma_int_kind) :: lddu
            integer(magma_int_kind) :: strideU
            integer(c_intptr_t) :: dV
            integer(magma_int_kind) :: lddv
            integer(magma_int_kind) :: strideV
            integer(c_intptr_t) :: dinfo_array
            integer(c_intptr_t) :: device_work
            integer(c_int64_t) :: device_lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_sgesvj_expert_batched_strided
        end function

        function magmaf_dgesvj_expert_batched_strided(jobu, jobv, morg, norg, dA, ldda, strideA, dS, strideS, dU, &
                lddu, strideU, dV, lddv, strideV, dinfo_array, device_work, device_lwork, batchCount, queue)
            import
            character :: jobu
            character :: jobv
            integer(magma_int_kind) :: morg
            integer(magma_int_kind) :: norg
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: strideA
            integer(c_intptr_t) :: dS
            integer(magma_int_kind) :: strideS
            integer(c_intptr_t) :: dU
            integer(magma_int_kind) :: lddu
            integer(magma_int_kind) :: strideU
            integer(c_intptr_t) :: dV
            integer(magma_int_kind) :: lddv
            integer(magma_int_kind) :: strideV
            integer(c_intptr_t) :: dinfo_array
            integer(c_intptr_t) :: device_work
            integer(c_int64_t) :: device_lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dgesvj_expert_batched_strided
        end function

        function magmaf_cgesvj_expert_batched_strided(jobu, jobv, morg, norg, dA, ldda, strideA, dS, strideS, dU, &
                lddu, strideU, dV, lddv, strideV, dinfo_array, device_work, device_lwork, batchCount, queue)
            import
            character :: jobu
            character :: jobv
            integer(magma_int_kind) :: morg
            integer(magma_int_kind) :: norg
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: strideA
            integer(c_intptr_t) :: dS
            integer(magma_int_kind) :: strideS
            integer(c_intptr_t) :: dU
            integer(magma_int_kind) :: lddu
            integer(magma_int_kind) :: strideU
            integer(c_intptr_t) :: dV
            integer(magma_int_kind) :: lddv
            integer(magma_int_kind) :: strideV
            integer(c_intptr_t) :: dinfo_array
            integer(c_intptr_t) :: device_work
            integer(c_int64_t) :: device_lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cgesvj_expert_batched_strided
        end function

        function magmaf_zgesvj_expert_batched_strided(jobu, jobv, morg, norg, dA, ldda, strideA, dS, strideS, dU, &
                lddu, strideU, dV, lddv, strideV, dinfo_array, device_work, device_lwork, batchCount, queue)
            import
            character :: jobu
            character :: jobv
            integer(magma_int_kind) :: morg
            integer(magma_int_kind) :: norg
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: strideA
            integer(c_intptr_t) :: dS
            integer(magma_int_kind) :: strideS
            integer(c_intptr_t) :: dU
            integer(magma_int_kind) :: lddu
            integer(magma_int_kind) :: strideU
            integer(c_intptr_t) :: dV
            integer(magma_int_kind) :: lddv
            integer(magma_int_kind) :: strideV
            integer(c_intptr_t) :: dinfo_array
            integer(c_intptr_t) :: device_work
            integer(c_int64_t) :: device_lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zgesvj_expert_batched_strided
        end function

        function magmaf_sgesvj_qr_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array, dU_array, lddu, &
                dV_array, lddv, info_array, device_work, device_lwork, batchCount, queue)
            import
            character :: jobu
            character :: jobv
            integer(magma_int_kind) :: morg
            integer(magma_int_kind) :: norg
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dS_array
            integer(c_intptr_t) :: dU_array
            integer(magma_int_kind) :: lddu
            integer(c_intptr_t) :: dV_array
            integer(magma_int_kind) :: lddv
            integer(c_intptr_t) :: info_array
            integer(c_intptr_t) :: device_work
            integer(c_int64_t) :: device_lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_sgesvj_qr_expert_batched
        end function

        function magmaf_dgesvj_qr_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array, dU_array, lddu, &
                dV_array, lddv, info_array, device_work, device_lwork, batchCount, queue)
            import
            character :: jobu
            character :: jobv
            integer(magma_int_kind) :: morg
            integer(magma_int_kind) :: norg
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dS_array
            integer(c_intptr_t) :: dU_array
            integer(magma_int_kind) :: lddu
            integer(c_intptr_t) :: dV_array
            integer(magma_int_kind) :: lddv
            integer(c_intptr_t) :: info_array
            integer(c_intptr_t) :: device_work
            integer(c_int64_t) :: device_lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dgesvj_qr_expert_batched
        end function

        function magmaf_cgesvj_qr_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array, dU_array, lddu, &
                dV_array, lddv, info_array, device_work, device_lwork, batchCount, queue)
            import
            character :: jobu
            character :: jobv
            integer(magma_int_kind) :: morg
            integer(magma_int_kind) :: norg
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dS_array
            integer(c_intptr_t) :: dU_array
            integer(magma_int_kind) :: lddu
            integer(c_intptr_t) :: dV_array
            integer(magma_int_kind) :: lddv
            integer(c_intptr_t) :: info_array
            integer(c_intptr_t) :: device_work
            integer(c_int64_t) :: device_lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cgesvj_qr_expert_batched
        end function

        function magmaf_zgesvj_qr_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array, dU_array, lddu, &
                dV_array, lddv, info_array, device_work, device_lwork, batchCount, queue)
            import
            character :: jobu
            character :: jobv
            integer(magma_int_kind) :: morg
            integer(magma_int_kind) :: norg
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dS_array
            integer(c_intptr_t) :: dU_array
            integer(magma_int_kind) :: lddu
            integer(c_intptr_t) :: dV_array
            integer(magma_int_kind) :: lddv
            integer(c_intptr_t) :: info_array
            integer(c_intptr_t) :: device_work
            integer(c_int64_t) :: device_lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zgesvj_qr_expert_batched
        end function

        function magmaf_sgesvj_blocked_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array, dU_array, &
                lddu, dV_array, lddv, info_array, nb, max_sweeps, heevj_max_sweeps, heevj_tol, heevj_tol_min, &
                heevj_tol_scal, device_work, device_lwork, batchCount, queue)
            import
            character :: jobu
            character :: jobv
            integer(magma_int_kind) :: morg
            integer(magma_int_kind) :: norg
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dS_array
            integer(c_intptr_t) :: dU_array
            integer(magma_int_kind) :: lddu
            integer(c_intptr_t) :: dV_array
            integer(magma_int_kind) :: lddv
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: max_sweeps
            integer(magma_int_kind) :: heevj_max_sweeps
            real(c_float) :: heevj_tol
            real(c_float) :: heevj_tol_min
            real(c_float) :: heevj_tol_scal
            integer(c_intptr_t) :: device_work
            integer(c_int64_t) :: device_lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_sgesvj_blocked_expert_batched
        end function

        function magmaf_dgesvj_blocked_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array, dU_array, &
                lddu, dV_array, lddv, info_array, nb, max_sweeps, heevj_max_sweeps, heevj_tol, heevj_tol_min, &
                heevj_tol_scal, device_work, device_lwork, batchCount, queue)
            import
            character :: jobu
            character :: jobv
            integer(magma_int_kind) :: morg
            integer(magma_int_kind) :: norg
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dS_array
            integer(c_intptr_t) :: dU_array
            integer(magma_int_kind) :: lddu
            integer(c_intptr_t) :: dV_array
            integer(magma_int_kind) :: lddv
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: max_sweeps
            integer(magma_int_kind) :: heevj_max_sweeps
            real(c_double) :: heevj_tol
            real(c_double) :: heevj_tol_min
            real(c_double) :: heevj_tol_scal
            integer(c_intptr_t) :: device_work
            integer(c_int64_t) :: device_lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dgesvj_blocked_expert_batched
        end function

        function magmaf_cgesvj_blocked_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array, dU_array, &
                lddu, dV_array, lddv, info_array, nb, max_sweeps, heevj_max_sweeps, heevj_tol, heevj_tol_min, &
                heevj_tol_scal, device_work, device_lwork, batchCount, queue)
            import
            character :: jobu
            character :: jobv
            integer(magma_int_kind) :: morg
            integer(magma_int_kind) :: norg
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dS_array
            integer(c_intptr_t) :: dU_array
            integer(magma_int_kind) :: lddu
            integer(c_intptr_t) :: dV_array
            integer(magma_int_kind) :: lddv
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: max_sweeps
            integer(magma_int_kind) :: heevj_max_sweeps
            real(c_float) :: heevj_tol
            real(c_float) :: heevj_tol_min
            real(c_float) :: heevj_tol_scal
            integer(c_intptr_t) :: device_work
            integer(c_int64_t) :: device_lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cgesvj_blocked_expert_batched
        end function

        function magmaf_zgesvj_blocked_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array, dU_array, &
                lddu, dV_array, lddv, info_array, nb, max_sweeps, heevj_max_sweeps, heevj_tol, heevj_tol_min, &
                heevj_tol_scal, device_work, device_lwork, batchCount, queue)
            import
            character :: jobu
            character :: jobv
            integer(magma_int_kind) :: morg
            integer(magma_int_kind) :: norg
            integer(c_intptr_t) :: dA_array
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dS_array
            integer(c_intptr_t) :: dU_array
            integer(magma_int_kind) :: lddu
            integer(c_intptr_t) :: dV_array
            integer(magma_int_kind) :: lddv
            integer(c_intptr_t) :: info_array
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: max_sweeps
            integer(magma_int_kind) :: heevj_max_sweeps
            real(c_double) :: heevj_tol
            real(c_double) :: heevj_tol_min
            real(c_double) :: heevj_tol_scal
            integer(c_intptr_t) :: device_work
            integer(c_int64_t) :: device_lwork
            integer(magma_int_kind) :: batchCount
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_zgesvj_blocked_expert_batched
        end function

        subroutine magmaf_dsgesv_gpu(trans, n, nrhs, dA, ldda, ipiv, dipiv, dB, lddb, dX, lddx, dworkd, dworks, iter, &
                info)
            import
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(c_intptr_t) :: dipiv
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dX
            integer(magma_int_kind) :: lddx
            integer(c_intptr_t) :: dworkd
            integer(c_intptr_t) :: dworks
            integer(magma_int_kind) :: iter
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zcgesv_gpu(trans, n, nrhs, dA, ldda, ipiv, dipiv, dB, lddb, dX, lddx, dworkd, dworks, iter, &
                info)
            import
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(c_intptr_t) :: dipiv
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dX
            integer(magma_int_kind) :: lddx
            integer(c_intptr_t) :: dworkd
            integer(c_intptr_t) :: dworks
            integer(magma_int_kind) :: iter
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dsposv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dworkd, dworks, iter, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dX
            integer(magma_int_kind) :: lddx
            integer(c_intptr_t) :: dworkd
            integer(c_intptr_t) :: dworks
            integer(magma_int_kind) :: iter
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zcposv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dworkd, dworks, iter, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dX
            integer(magma_int_kind) :: lddx
            integer(c_intptr_t) :: dworkd
            integer(c_intptr_t) :: dworks
            integer(magma_int_kind) :: iter
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dssysv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dworkd, dworks, iter, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dX
            integer(magma_int_kind) :: lddx
            integer(c_intptr_t) :: dworkd
            integer(c_intptr_t) :: dworks
            integer(magma_int_kind) :: iter
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zchesv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dworkd, dworks, iter, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dX
            integer(magma_int_kind) :: lddx
            integer(c_intptr_t) :: dworkd
            integer(c_intptr_t) :: dworks
            integer(magma_int_kind) :: iter
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dsgeqrsv_gpu(m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, iter, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dX
            integer(magma_int_kind) :: lddx
            integer(magma_int_kind) :: iter
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_zcgeqrsv_gpu(m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, iter, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dX
            integer(magma_int_kind) :: lddx
            integer(magma_int_kind) :: iter
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dsgesv_iteref_gpu(trans, n, nrhs, dA, ldda, ipiv, dipiv, dB, lddb, dX, lddx, dworkd, &
                dworks, iter, info)
            import
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(c_intptr_t) :: dipiv
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dX
            integer(magma_int_kind) :: lddx
            integer(c_intptr_t) :: dworkd
            integer(c_intptr_t) :: dworks
            integer(magma_int_kind) :: iter
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dhgesv_iteref_gpu(trans, n, nrhs, dA, ldda, ipiv, dipiv, dB, lddb, dX, lddx, dworkd, &
                dworks, iter, info)
            import
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(c_intptr_t) :: dipiv
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dX
            integer(magma_int_kind) :: lddx
            integer(c_intptr_t) :: dworkd
            integer(c_intptr_t) :: dworks
            integer(magma_int_kind) :: iter
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dshposv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, dX, lddx, iter, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dX
            integer(magma_int_kind) :: lddx
            integer(magma_int_kind) :: iter
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_dshposv_native(uplo, n, nrhs, dA, ldda, dB, lddb, dX, lddx, iter, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dX
            integer(magma_int_kind) :: lddx
            integer(magma_int_kind) :: iter
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmaf_htgetrf_gpu(m, n, dA, ldda, ipiv, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: info
        end subroutine

        function magmaf_get_spotrf_nb(n)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_spotrf_nb
        end function

        function magmaf_get_dpotrf_nb(n)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_dpotrf_nb
        end function

        function magmaf_get_cpotrf_nb(n)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_cpotrf_nb
        end function

        function magmaf_get_zpotrf_nb(n)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_zpotrf_nb
        end function

        function magmaf_get_sgetrf_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_sgetrf_nb
        end function

        function magmaf_get_dgetrf_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_dgetrf_nb
        end function

        function magmaf_get_cgetrf_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_cgetrf_nb
        end function

        function magmaf_get_zgetrf_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_zgetrf_nb
        end function

        function magmaf_get_sgetrf_native_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_sgetrf_native_nb
        end function

        function magmaf_get_dgetrf_native_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_dgetrf_native_nb
        end function

        function magmaf_get_cgetrf_native_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_cgetrf_native_nb
        end function

        function magmaf_get_zgetrf_native_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_zgetrf_native_nb
        end function

        function magmaf_get_sgeqrf_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_sgeqrf_nb
        end function

        function magmaf_get_dgeqrf_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_dgeqrf_nb
        end function

        function magmaf_get_cgeqrf_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_cgeqrf_nb
        end function

        function magmaf_get_zgeqrf_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_zgeqrf_nb
        end function

        function magmaf_get_sgetri_nb(n)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_sgetri_nb
        end function

        function magmaf_get_dgetri_nb(n)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_dgetri_nb
        end function

        function magmaf_get_cgetri_nb(n)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_cgetri_nb
        end function

        function magmaf_get_zgetri_nb(n)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_zgetri_nb
        end function

        function magmaf_get_ssytrd_nb(n)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_ssytrd_nb
        end function

        function magmaf_get_dsytrd_nb(n)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_dsytrd_nb
        end function

        function magmaf_get_chetrd_nb(n)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_chetrd_nb
        end function

        function magmaf_get_zhetrd_nb(n)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_zhetrd_nb
        end function

        function magmaf_get_ssygst_nb(n)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_ssygst_nb
        end function

        function magmaf_get_dsygst_nb(n)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_dsygst_nb
        end function

        function magmaf_get_chegst_nb(n)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_chegst_nb
        end function

        function magmaf_get_zhegst_nb(n)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_zhegst_nb
        end function

        function magmaf_get_sgeqp3_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_sgeqp3_nb
        end function

        function magmaf_get_dgeqp3_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_dgeqp3_nb
        end function

        function magmaf_get_cgeqp3_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_cgeqp3_nb
        end function

        function magmaf_get_zgeqp3_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_zgeqp3_nb
        end function

        function magmaf_get_sgelqf_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_sgelqf_nb
        end function

        function magmaf_get_dgelqf_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_dgelqf_nb
        end function

        function magmaf_get_cgelqf_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_cgelqf_nb
        end function

        function magmaf_get_zgelqf_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_zgelqf_nb
        end function

        function magmaf_get_sgeqlf_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_sgeqlf_nb
        end function

        function magmaf_get_dgeqlf_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_dgeqlf_nb
        end function

        function magmaf_get_cgeqlf_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_cgeqlf_nb
        end function

        function magmaf_get_zgeqlf_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_zgeqlf_nb
        end function

        function magmaf_get_sgebrd_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_sgebrd_nb
        end function

        function magmaf_get_dgebrd_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_dgebrd_nb
        end function

        function magmaf_get_cgebrd_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_cgebrd_nb
        end function

        function magmaf_get_zgebrd_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_zgebrd_nb
        end function

        function magmaf_get_sgesvd_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_sgesvd_nb
        end function

        function magmaf_get_dgesvd_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_dgesvd_nb
        end function

        function magmaf_get_cgesvd_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_cgesvd_nb
        end function

        function magmaf_get_zgesvd_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_zgesvd_nb
        end function

        function magmaf_get_sgesvj_batched_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_sgesvj_batched_nb
        end function

        function magmaf_get_dgesvj_batched_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_dgesvj_batched_nb
        end function

        function magmaf_get_cgesvj_batched_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_cgesvj_batched_nb
        end function

        function magmaf_get_zgesvj_batched_nb(m, n)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_zgesvj_batched_nb
        end function

        subroutine magmaf_get_sgetrf_vbatched_nbparam(max_m, max_n, nb, recnb)
            import
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: recnb
        end subroutine

        subroutine magmaf_get_dgetrf_vbatched_nbparam(max_m, max_n, nb, recnb)
            import
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: recnb
        end subroutine

        subroutine magmaf_get_cgetrf_vbatched_nbparam(max_m, max_n, nb, recnb)
            import
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: recnb
        end subroutine

        subroutine magmaf_get_zgetrf_vbatched_nbparam(max_m, max_n, nb, recnb)
            import
            integer(magma_int_kind) :: max_m
            integer(magma_int_kind) :: max_n
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: recnb
        end subroutine

        function magmaf_get_sgehrd_nb(n)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_sgehrd_nb
        end function

        function magmaf_get_dgehrd_nb(n)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_dgehrd_nb
        end function

        function magmaf_get_cgehrd_nb(n)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_cgehrd_nb
        end function

        function magmaf_get_zgehrd_nb(n)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_zgehrd_nb
        end function

        function magmaf_get_ssytrf_nb(n)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_ssytrf_nb
        end function

        function magmaf_get_dsytrf_nb(n)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_dsytrf_nb
        end function

        function magmaf_get_chetrf_nb(n)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_chetrf_nb
        end function

        function magmaf_get_zhetrf_nb(n)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_get_zhetrf_nb
        end function

        subroutine magmablasf_sgemm(transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue)
            import
            character :: transA
            character :: transB
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            real(c_float) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dgemm(transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue)
            import
            character :: transA
            character :: transB
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            real(c_double) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_cgemm(transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue)
            import
            character :: transA
            character :: transB
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zgemm(transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue)
            import
            character :: transA
            character :: transB
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ssyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_float) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dsyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_double) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_cherk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_float) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zherk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_double) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_csyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zsyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ssyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            real(c_float) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dsyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            real(c_double) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_cher2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            real(c_float) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zher2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            real(c_double) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_csyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zsyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_strsm(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dtrsm(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ctrsm(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ztrsm(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_strsm_work(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, dX, lddx, flag, &
                d_dinvA, dinvA_length, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dX
            integer(magma_int_kind) :: lddx
            integer(magma_int_kind) :: flag
            integer(c_intptr_t) :: d_dinvA
            integer(magma_int_kind) :: dinvA_length
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dtrsm_work(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, dX, lddx, flag, &
                d_dinvA, dinvA_length, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dX
            integer(magma_int_kind) :: lddx
            integer(magma_int_kind) :: flag
            integer(c_intptr_t) :: d_dinvA
            integer(magma_int_kind) :: dinvA_length
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ctrsm_work(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, dX, lddx, flag, &
                d_dinvA, dinvA_length, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dX
            integer(magma_int_kind) :: lddx
            integer(magma_int_kind) :: flag
            integer(c_intptr_t) :: d_dinvA
            integer(magma_int_kind) :: dinvA_length
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ztrsm_work(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, dX, lddx, flag, &
                d_dinvA, dinvA_length, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dX
            integer(magma_int_kind) :: lddx
            integer(magma_int_kind) :: flag
            integer(c_intptr_t) :: d_dinvA
            integer(magma_int_kind) :: dinvA_length
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_strsm_outofplace(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, dX, lddx, &
                flag, d_dinvA, dinvA_length, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dX
            integer(magma_int_kind) :: lddx
            integer(magma_int_kind) :: flag
            integer(c_intptr_t) :: d_dinvA
            integer(magma_int_kind) :: dinvA_length
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dtrsm_outofplace(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, dX, lddx, &
                flag, d_dinvA, dinvA_length, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dX
            integer(magma_int_kind) :: lddx
            integer(magma_int_kind) :: flag
            integer(c_intptr_t) :: d_dinvA
            integer(magma_int_kind) :: dinvA_length
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ctrsm_outofplace(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, dX, lddx, &
                flag, d_dinvA, dinvA_length, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dX
            integer(magma_int_kind) :: lddx
            integer(magma_int_kind) :: flag
            integer(c_intptr_t) :: d_dinvA
            integer(magma_int_kind) :: dinvA_length
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ztrsm_outofplace(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, dX, lddx, &
                flag, d_dinvA, dinvA_length, queue)
            import
            character :: side
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dX
            integer(magma_int_kind) :: lddx
            integer(magma_int_kind) :: flag
            integer(c_intptr_t) :: d_dinvA
            integer(magma_int_kind) :: dinvA_length
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_slacpy(uplo, m, n, dA, ldda, dB, lddb, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dlacpy(uplo, m, n, dA, ldda, dB, lddb, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_clacpy(uplo, m, n, dA, ldda, dB, lddb, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zlacpy(uplo, m, n, dA, ldda, dB, lddb, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_slaset(uplo, m, n, offdiag, diag, dA, ldda, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: offdiag
            real(c_float) :: diag
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dlaset(uplo, m, n, offdiag, diag, dA, ldda, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: offdiag
            real(c_double) :: diag
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_claset(uplo, m, n, offdiag, diag, dA, ldda, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: offdiag
            complex(c_float_complex) :: diag
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zlaset(uplo, m, n, offdiag, diag, dA, ldda, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: offdiag
            complex(c_double_complex) :: diag
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_slaset_band(uplo, m, n, k, offdiag, diag, dA, ldda, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_float) :: offdiag
            real(c_float) :: diag
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dlaset_band(uplo, m, n, k, offdiag, diag, dA, ldda, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_double) :: offdiag
            real(c_double) :: diag
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_claset_band(uplo, m, n, k, offdiag, diag, dA, ldda, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_float_complex) :: offdiag
            complex(c_float_complex) :: diag
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zlaset_band(uplo, m, n, k, offdiag, diag, dA, ldda, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_double_complex) :: offdiag
            complex(c_double_complex) :: diag
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_slascl(type, kl, ku, cfrom, cto, m, n, dA, ldda, queue, info)
            import
            character :: type
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            real(c_float) :: cfrom
            real(c_float) :: cto
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmablasf_dlascl(type, kl, ku, cfrom, cto, m, n, dA, ldda, queue, info)
            import
            character :: type
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            real(c_double) :: cfrom
            real(c_double) :: cto
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmablasf_clascl(type, kl, ku, cfrom, cto, m, n, dA, ldda, queue, info)
            import
            character :: type
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            real(c_float) :: cfrom
            real(c_float) :: cto
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmablasf_zlascl(type, kl, ku, cfrom, cto, m, n, dA, ldda, queue, info)
            import
            character :: type
            integer(magma_int_kind) :: kl
            integer(magma_int_kind) :: ku
            real(c_double) :: cfrom
            real(c_double) :: cto
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmablasf_sgeadd(m, n, alpha, dA, ldda, dB, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dgeadd(m, n, alpha, dA, ldda, dB, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_cgeadd(m, n, alpha, dA, ldda, dB, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zgeadd(m, n, alpha, dA, ldda, dB, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_sgeadd2(m, n, alpha, dA, ldda, beta, dB, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_float) :: beta
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dgeadd2(m, n, alpha, dA, ldda, beta, dB, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_double) :: beta
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_cgeadd2(m, n, alpha, dA, ldda, beta, dB, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zgeadd2(m, n, alpha, dA, ldda, beta, dB, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_sgeam(transA, transB, m, n, alpha, dA, ldda, beta, dB, lddb, dC, lddc, queue)
            import
            character :: transA
            character :: transB
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_float) :: beta
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dgeam(transA, transB, m, n, alpha, dA, ldda, beta, dB, lddb, dC, lddc, queue)
            import
            character :: transA
            character :: transB
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_double) :: beta
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_cgeam(transA, transB, m, n, alpha, dA, ldda, beta, dB, lddb, dC, lddc, queue)
            import
            character :: transA
            character :: transB
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zgeam(transA, transB, m, n, alpha, dA, ldda, beta, dB, lddb, dC, lddc, queue)
            import
            character :: transA
            character :: transB
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_stranspose(m, n, dA, ldda, dAT, lddat, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dAT
            integer(magma_int_kind) :: lddat
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dtranspose(m, n, dA, ldda, dAT, lddat, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dAT
            integer(magma_int_kind) :: lddat
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ctranspose(m, n, dA, ldda, dAT, lddat, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dAT
            integer(magma_int_kind) :: lddat
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ztranspose(m, n, dA, ldda, dAT, lddat, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dAT
            integer(magma_int_kind) :: lddat
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ctranspose_conj(m, n, dA, ldda, dAT, lddat, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dAT
            integer(magma_int_kind) :: lddat
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ztranspose_conj(m, n, dA, ldda, dAT, lddat, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dAT
            integer(magma_int_kind) :: lddat
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_stranspose_inplace(n, dA, ldda, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dtranspose_inplace(n, dA, ldda, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ctranspose_inplace(n, dA, ldda, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ztranspose_inplace(n, dA, ldda, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ctranspose_conj_inplace(n, dA, ldda, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ztranspose_conj_inplace(n, dA, ldda, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ssymmetrize(uplo, m, dA, ldda, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dsymmetrize(uplo, m, dA, ldda, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_csymmetrize(uplo, m, dA, ldda, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zsymmetrize(uplo, m, dA, ldda, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ssymmetrize_tiles(uplo, m, dA, ldda, ntile, mstride, nstride, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ntile
            integer(magma_int_kind) :: mstride
            integer(magma_int_kind) :: nstride
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dsymmetrize_tiles(uplo, m, dA, ldda, ntile, mstride, nstride, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ntile
            integer(magma_int_kind) :: mstride
            integer(magma_int_kind) :: nstride
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_csymmetrize_tiles(uplo, m, dA, ldda, ntile, mstride, nstride, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ntile
            integer(magma_int_kind) :: mstride
            integer(magma_int_kind) :: nstride
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zsymmetrize_tiles(uplo, m, dA, ldda, ntile, mstride, nstride, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: ntile
            integer(magma_int_kind) :: mstride
            integer(magma_int_kind) :: nstride
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_slarfg(n, dalpha, dx, incx, dtau, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dalpha
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dtau
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dlarfg(n, dalpha, dx, incx, dtau, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dalpha
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dtau
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_clarfg(n, dalpha, dx, incx, dtau, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dalpha
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dtau
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zlarfg(n, dalpha, dx, incx, dtau, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dalpha
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dtau
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_slaswp(n, dAT, ldda, k1, k2, ipiv, inci, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dAT
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: k1
            integer(magma_int_kind) :: k2
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: inci
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dlaswp(n, dAT, ldda, k1, k2, ipiv, inci, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dAT
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: k1
            integer(magma_int_kind) :: k2
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: inci
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_claswp(n, dAT, ldda, k1, k2, ipiv, inci, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dAT
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: k1
            integer(magma_int_kind) :: k2
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: inci
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zlaswp(n, dAT, ldda, k1, k2, ipiv, inci, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dAT
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: k1
            integer(magma_int_kind) :: k2
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: inci
            integer(c_intptr_t) :: queue
        end subroutine

        function magmablasf_slange(norm, m, n, dA, ldda, dwork, lwork, queue)
            import
            character :: norm
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: queue
            real(c_float) :: magmablasf_slange
        end function

        function magmablasf_dlange(norm, m, n, dA, ldda, dwork, lwork, queue)
            import
            character :: norm
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: queue
            real(c_double) :: magmablasf_dlange
        end function

        function magmablasf_clange(norm, m, n, dA, ldda, dwork, lwork, queue)
            import
            character :: norm
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: queue
            real(c_float) :: magmablasf_clange
        end function

        function magmablasf_zlange(norm, m, n, dA, ldda, dwork, lwork, queue)
            import
            character :: norm
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: queue
            real(c_double) :: magmablasf_zlange
        end function

        function magmablasf_slansy(norm, uplo, n, dA, ldda, dwork, lwork, queue)
            import
            character :: norm
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: queue
            real(c_float) :: magmablasf_slansy
        end function

        function magmablasf_dlansy(norm, uplo, n, dA, ldda, dwork, lwork, queue)
            import
            character :: norm
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: queue
            real(c_double) :: magmablasf_dlansy
        end function

        function magmablasf_clanhe(norm, uplo, n, dA, ldda, dwork, lwork, queue)
            import
            character :: norm
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: queue
            real(c_float) :: magmablasf_clanhe
        end function

        function magmablasf_zlanhe(norm, uplo, n, dA, ldda, dwork, lwork, queue)
            import
            character :: norm
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: queue
            real(c_double) :: magmablasf_zlanhe
        end function

        subroutine magmablasf_slag2d(m, n, dA, ldda, dB, lddb, queue, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmablasf_dlag2s(m, n, dA, ldda, dB, lddb, queue, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmablasf_clag2z(m, n, dA, ldda, dB, lddb, queue, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmablasf_zlag2c(m, n, dA, ldda, dB, lddb, queue, info)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmablasf_slat2d(uplo, n, dA, ldda, dB, lddb, queue, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmablasf_dlat2s(uplo, n, dA, ldda, dB, lddb, queue, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmablasf_clat2z(uplo, n, dA, ldda, dB, lddb, queue, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: info
        end subroutine

        subroutine magmablasf_zlat2c(uplo, n, dA, ldda, dB, lddb, queue, info)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: info
        end subroutine

        function magmaf_isamax(n, dx, incx, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_isamax
        end function

        function magmaf_idamax(n, dx, incx, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_idamax
        end function

        function magmaf_icamax(n, dx, incx, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_icamax
        end function

        function magmaf_izamax(n, dx, incx, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_izamax
        end function

        function magmaf_isamin(n, dx, incx, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_isamin
        end function

        function magmaf_idamin(n, dx, incx, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_idamin
        end function

        function magmaf_icamin(n, dx, incx, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_icamin
        end function

        function magmaf_izamin(n, dx, incx, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_izamin
        end function

        function magmaf_sasum(n, dx, incx, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: queue
            real(c_float) :: magmaf_sasum
        end function

        function magmaf_dasum(n, dx, incx, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: queue
            real(c_double) :: magmaf_dasum
        end function

        function magmaf_scasum(n, dx, incx, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: queue
            real(c_float) :: magmaf_scasum
        end function

        function magmaf_dzasum(n, dx, incx, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: queue
            real(c_double) :: magmaf_dzasum
        end function

        function magmaf_snrm2(n, dx, incx, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: queue
            real(c_float) :: magmaf_snrm2
        end function

        function magmaf_dnrm2(n, dx, incx, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: queue
            real(c_double) :: magmaf_dnrm2
        end function

        function magmaf_scnrm2(n, dx, incx, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: queue
            real(c_float) :: magmaf_scnrm2
        end function

        function magmaf_dznrm2(n, dx, incx, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: queue
            real(c_double) :: magmaf_dznrm2
        end function

        function magmaf_sdot(n, dx, incx, dy, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
            real(c_float) :: magmaf_sdot
        end function

        function magmaf_ddot(n, dx, incx, dy, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
            real(c_double) :: magmaf_ddot
        end function

        function magmaf_cdotc(n, dx, incx, dy, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
            complex(c_float_complex) :: magmaf_cdotc
        end function

        function magmaf_zdotc(n, dx, incx, dy, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
            complex(c_double_complex) :: magmaf_zdotc
        end function

        function magmaf_cdotu(n, dx, incx, dy, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
            complex(c_float_complex) :: magmaf_cdotu
        end function

        function magmaf_zdotu(n, dx, incx, dy, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
            complex(c_double_complex) :: magmaf_zdotu
        end function

        subroutine magmaf_saxpy(n, alpha, dx, incx, dy, incy, queue)
            import
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_daxpy(n, alpha, dx, incx, dy, incy, queue)
            import
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_caxpy(n, alpha, dx, incx, dy, incy, queue)
            import
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zaxpy(n, alpha, dx, incx, dy, incy, queue)
            import
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_scopy(n, dx, incx, dy, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dcopy(n, dx, incx, dy, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_ccopy(n, dx, incx, dy, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zcopy(n, dx, incx, dy, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_sswap(n, dx, incx, dy, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dswap(n, dx, incx, dy, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_cswap(n, dx, incx, dy, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zswap(n, dx, incx, dy, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_sswap(n, dx, incx, dy, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dswap(n, dx, incx, dy, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_cswap(n, dx, incx, dy, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zswap(n, dx, incx, dy, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_sscal(n, alpha, dx, incx, queue)
            import
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dscal(n, alpha, dx, incx, queue)
            import
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_cscal(n, alpha, dx, incx, queue)
            import
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zscal(n, alpha, dx, incx, queue)
            import
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_csscal(n, alpha, dx, incx, queue)
            import
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zdscal(n, alpha, dx, incx, queue)
            import
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_srot(n, dx, incx, dy, incy, dc, ds, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            real(c_float) :: dc
            real(c_float) :: ds
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_drot(n, dx, incx, dy, incy, dc, ds, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            real(c_double) :: dc
            real(c_double) :: ds
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_crot(n, dx, incx, dy, incy, dc, ds, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            real(c_float) :: dc
            complex(c_float_complex) :: ds
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zrot(n, dx, incx, dy, incy, dc, ds, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            real(c_double) :: dc
            complex(c_double_complex) :: ds
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_csrot(n, dx, incx, dy, incy, dc, ds, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            real(c_float) :: dc
            real(c_float) :: ds
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zdrot(n, dx, incx, dy, incy, dc, ds, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            real(c_double) :: dc
            real(c_double) :: ds
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_sgemv(transA, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue)
            import
            character :: transA
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            real(c_float) :: beta
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dgemv(transA, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue)
            import
            character :: transA
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            real(c_double) :: beta
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_cgemv(transA, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue)
            import
            character :: transA
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zgemv(transA, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue)
            import
            character :: transA
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_sgemv(trans, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue)
            import
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            real(c_float) :: beta
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dgemv(trans, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue)
            import
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            real(c_double) :: beta
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_cgemv(trans, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue)
            import
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zgemv(trans, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue)
            import
            character :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_sger(m, n, alpha, dx, incx, dy, incy, dA, ldda, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dger(m, n, alpha, dx, incx, dy, incy, dA, ldda, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_cgerc(m, n, alpha, dx, incx, dy, incy, dA, ldda, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zgerc(m, n, alpha, dx, incx, dy, incy, dA, ldda, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_cgeru(m, n, alpha, dx, incx, dy, incy, dA, ldda, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zgeru(m, n, alpha, dx, incx, dy, incy, dA, ldda, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_ssymv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            real(c_float) :: beta
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dsymv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            real(c_double) :: beta
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_chemv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zhemv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        function magmablasf_ssymv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            real(c_float) :: beta
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmablasf_ssymv
        end function

        function magmablasf_dsymv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            real(c_double) :: beta
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmablasf_dsymv
        end function

        function magmablasf_chemv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmablasf_chemv
        end function

        function magmablasf_zhemv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmablasf_zhemv
        end function

        function magmablasf_ssymv_work(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, dwork, lwork, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            real(c_float) :: beta
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmablasf_ssymv_work
        end function

        function magmablasf_dsymv_work(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, dwork, lwork, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            real(c_double) :: beta
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmablasf_dsymv_work
        end function

        function magmablasf_chemv_work(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, dwork, lwork, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmablasf_chemv_work
        end function

        function magmablasf_zhemv_work(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, dwork, lwork, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmablasf_zhemv_work
        end function

        subroutine magmaf_csymv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zsymv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        function magmablasf_csymv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmablasf_csymv
        end function

        function magmablasf_zsymv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmablasf_zsymv
        end function

        function magmablasf_csymv_work(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, dwork, lwork, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmablasf_csymv_work
        end function

        function magmablasf_zsymv_work(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, dwork, lwork, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: lwork
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmablasf_zsymv_work
        end function

        subroutine magmaf_ssyr(uplo, n, alpha, dx, incx, dA, ldda, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dsyr(uplo, n, alpha, dx, incx, dA, ldda, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_cher(uplo, n, alpha, dx, incx, dA, ldda, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zher(uplo, n, alpha, dx, incx, dA, ldda, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_csyr(uplo, n, alpha, dx, incx, dA, ldda, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zsyr(uplo, n, alpha, dx, incx, dA, ldda, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_ssyr2(uplo, n, alpha, dx, incx, dy, incy, dA, ldda, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dsyr2(uplo, n, alpha, dx, incx, dy, incy, dA, ldda, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_cher2(uplo, n, alpha, dx, incx, dy, incy, dA, ldda, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zher2(uplo, n, alpha, dx, incx, dy, incy, dA, ldda, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_csyr2(uplo, n, alpha, dx, incx, dy, incy, dA, ldda, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zsyr2(uplo, n, alpha, dx, incx, dy, incy, dA, ldda, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_strmv(uplo, trans, diag, n, dA, ldda, dx, incx, queue)
            import
            character :: uplo
            character :: trans
            character :: diag
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dtrmv(uplo, trans, diag, n, dA, ldda, dx, incx, queue)
            import
            character :: uplo
            character :: trans
            character :: diag
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_ctrmv(uplo, trans, diag, n, dA, ldda, dx, incx, queue)
            import
            character :: uplo
            character :: trans
            character :: diag
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_ztrmv(uplo, trans, diag, n, dA, ldda, dx, incx, queue)
            import
            character :: uplo
            character :: trans
            character :: diag
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_strmv(uplo, trans, diag, n, dA, ldda, dx, incx, queue)
            import
            character :: uplo
            character :: trans
            character :: diag
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dtrmv(uplo, trans, diag, n, dA, ldda, dx, incx, queue)
            import
            character :: uplo
            character :: trans
            character :: diag
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ctrmv(uplo, trans, diag, n, dA, ldda, dx, incx, queue)
            import
            character :: uplo
            character :: trans
            character :: diag
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ztrmv(uplo, trans, diag, n, dA, ldda, dx, incx, queue)
            import
            character :: uplo
            character :: trans
            character :: diag
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_strsv(uplo, trans, diag, n, dA, ldda, dx, incx, queue)
            import
            character :: uplo
            character :: trans
            character :: diag
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dtrsv(uplo, trans, diag, n, dA, ldda, dx, incx, queue)
            import
            character :: uplo
            character :: trans
            character :: diag
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_ctrsv(uplo, trans, diag, n, dA, ldda, dx, incx, queue)
            import
            character :: uplo
            character :: trans
            character :: diag
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_ztrsv(uplo, trans, diag, n, dA, ldda, dx, incx, queue)
            import
            character :: uplo
            character :: trans
            character :: diag
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_strsv(uplo, transA, diag, n, dA, ldda, db, incb, queue)
            import
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: db
            integer(magma_int_kind) :: incb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dtrsv(uplo, transA, diag, n, dA, ldda, db, incb, queue)
            import
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: db
            integer(magma_int_kind) :: incb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ctrsv(uplo, transA, diag, n, dA, ldda, db, incb, queue)
            import
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: db
            integer(magma_int_kind) :: incb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ztrsv(uplo, transA, diag, n, dA, ldda, db, incb, queue)
            import
            character :: uplo
            character :: transA
            character :: diag
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: db
            integer(magma_int_kind) :: incb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_ssymm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue)
            import
            character :: side
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            real(c_float) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dsymm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue)
            import
            character :: side
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            real(c_double) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_chemm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue)
            import
            character :: side
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zhemm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue)
            import
            character :: side
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_ssymm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue)
            import
            character :: side
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            real(c_float) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_dsymm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue)
            import
            character :: side
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            real(c_double) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_chemm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue)
            import
            character :: side
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zhemm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue)
            import
            character :: side
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_csymm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue)
            import
            character :: side
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zsymm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue)
            import
            character :: side
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_csymm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue)
            import
            character :: side
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmablasf_zsymm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue)
            import
            character :: side
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_sgemm(transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue)
            import
            character :: transA
            character :: transB
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            real(c_float) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dgemm(transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue)
            import
            character :: transA
            character :: transB
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            real(c_double) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_cgemm(transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue)
            import
            character :: transA
            character :: transB
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zgemm(transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue)
            import
            character :: transA
            character :: transB
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_ssyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_float) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dsyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_double) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_cherk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_float) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zherk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            real(c_double) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_csyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zsyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_ssyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            real(c_float) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dsyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            real(c_double) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_cher2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            real(c_float) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zher2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            real(c_double) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_csyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            complex(c_float_complex) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zsyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue)
            import
            character :: uplo
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            complex(c_double_complex) :: beta
            integer(c_intptr_t) :: dC
            integer(magma_int_kind) :: lddc
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_strsm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, queue)
            import
            character :: side
            character :: uplo
            character :: trans
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dtrsm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, queue)
            import
            character :: side
            character :: uplo
            character :: trans
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_ctrsm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, queue)
            import
            character :: side
            character :: uplo
            character :: trans
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_ztrsm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, queue)
            import
            character :: side
            character :: uplo
            character :: trans
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_strmm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, queue)
            import
            character :: side
            character :: uplo
            character :: trans
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dtrmm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, queue)
            import
            character :: side
            character :: uplo
            character :: trans
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_ctrmm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, queue)
            import
            character :: side
            character :: uplo
            character :: trans
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_ztrmm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, queue)
            import
            character :: side
            character :: uplo
            character :: trans
            character :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_init()
            import
        end subroutine

        subroutine magmaf_finalize()
            import
        end subroutine

        subroutine magmaf_version(major, minor, micro)
            import
            integer(magma_int_kind) :: major
            integer(magma_int_kind) :: minor
            integer(magma_int_kind) :: micro
        end subroutine

        subroutine magmaf_print_environment()
            import
        end subroutine

        function gabbrof_bind_to_rank()
            import
            integer(magma_int_kind) :: gabbrof_bind_to_rank
        end function

        function magmaf_num_gpus()
            import
            integer(magma_int_kind) :: magmaf_num_gpus
        end function

        subroutine magmaf_getdevices(devices, size, num_dev)
            import
            integer(magma_int_kind) :: devices(*)
            integer(magma_int_kind) :: size
            integer(magma_int_kind) :: num_dev
        end subroutine

        subroutine magmaf_getdevice(dev)
            import
            integer(magma_int_kind) :: dev
        end subroutine

        subroutine magmaf_setdevice(dev)
            import
            integer(magma_int_kind) :: dev
        end subroutine

        function magmaf_getdevice_arch()
            import
            integer(magma_int_kind) :: magmaf_getdevice_arch
        end function

        function magmaf_getdevice_multiprocessor_count()
            import
            integer(magma_int_kind) :: magmaf_getdevice_multiprocessor_count
        end function

        function magmaf_getdevice_num_threads_block()
            import
            integer(magma_int_kind) :: magmaf_getdevice_num_threads_block
        end function

        function magmaf_getdevice_num_threads_multiprocessor()
            import
            integer(magma_int_kind) :: magmaf_getdevice_num_threads_multiprocessor
        end function

        function magmaf_getdevice_shmem_block()
            import
            integer(c_size_t) :: magmaf_getdevice_shmem_block
        end function

        function magmaf_getdevice_shmem_block_optin()
            import
            integer(c_size_t) :: magmaf_getdevice_shmem_block_optin
        end function

        function magmaf_getdevice_shmem_multiprocessor()
            import
            integer(c_size_t) :: magmaf_getdevice_shmem_multiprocessor
        end function

        subroutine magmaf_queue_create(dev, queue)
            import
            integer(magma_int_kind) :: dev
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_queue_create_from_cuda(device, cuda_stream, cublas, cusparse, queue)
            import
            integer(magma_int_kind) :: device
            integer(c_intptr_t) :: cuda_stream
            integer(c_intptr_t) :: cublas
            integer(c_intptr_t) :: cusparse
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_queue_destroy(queue)
            import
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_queue_sync(queue)
            import
            integer(c_intptr_t) :: queue
        end subroutine

        function magmaf_queue_get_device(queue)
            import
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_queue_get_device
        end function

        function magmaf_queue_get_cuda_stream(queue)
            import
            integer(c_intptr_t) :: queue
            integer(c_intptr_t) :: magmaf_queue_get_cuda_stream
        end function

        function magmaf_queue_get_cublas_handle(queue)
            import
            integer(c_intptr_t) :: queue
            integer(c_intptr_t) :: magmaf_queue_get_cublas_handle
        end function

        function magmaf_queue_get_cusparse_handle(queue)
            import
            integer(c_intptr_t) :: queue
            integer(c_intptr_t) :: magmaf_queue_get_cusparse_handle
        end function

        subroutine magmaf_event_create(event)
            import
            integer(c_intptr_t) :: event
        end subroutine

        subroutine magmaf_event_create_untimed(event)
            import
            integer(c_intptr_t) :: event
        end subroutine

        subroutine magmaf_event_destroy(event)
            import
            integer(c_intptr_t) :: event
        end subroutine

        subroutine magmaf_event_record(event, queue)
            import
            integer(c_intptr_t) :: event
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_event_query(event)
            import
            integer(c_intptr_t) :: event
        end subroutine

        subroutine magmaf_event_sync(event)
            import
            integer(c_intptr_t) :: event
        end subroutine

        subroutine magmaf_queue_wait_event(queue, event)
            import
            integer(c_intptr_t) :: queue
            integer(c_intptr_t) :: event
        end subroutine

        subroutine magmaf_wtime(time)
            import
            real(c_double) :: time
        end subroutine

        function magmaf_sync_wtime(queue)
            import
            integer(c_intptr_t) :: queue
            real(c_double) :: magmaf_sync_wtime
        end function

        function gabbrof_queue_status(queue)
            import
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: gabbrof_queue_status
        end function

        function gabbrof_last_error(message, size)
            import
            character(kind=c_char) :: message(*)
            integer(magma_int_kind) :: size
            integer(magma_int_kind) :: gabbrof_last_error
        end function

        function gabbrof_error_count()
            import
            integer(magma_int_kind) :: gabbrof_error_count
        end function

        function magmaf_malloc(ptr, bytes)
            import
            integer(c_intptr_t) :: ptr
            integer(magma_int_kind) :: bytes
            integer(magma_int_kind) :: magmaf_malloc
        end function

        function magmaf_malloc_cpu(ptr, bytes)
            import
            integer(c_intptr_t) :: ptr
            integer(magma_int_kind) :: bytes
            integer(magma_int_kind) :: magmaf_malloc_cpu
        end function

        function magmaf_malloc_pinned(ptr, bytes)
            import
            integer(c_intptr_t) :: ptr
            integer(magma_int_kind) :: bytes
            integer(magma_int_kind) :: magmaf_malloc_pinned
        end function

        function magmaf_smalloc(ptr, n)
            import
            integer(c_intptr_t) :: ptr
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_smalloc
        end function

        function magmaf_dmalloc(ptr, n)
            import
            integer(c_intptr_t) :: ptr
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_dmalloc
        end function

        function magmaf_cmalloc(ptr, n)
            import
            integer(c_intptr_t) :: ptr
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_cmalloc
        end function

        function magmaf_zmalloc(ptr, n)
            import
            integer(c_intptr_t) :: ptr
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_zmalloc
        end function

        function magmaf_imalloc(ptr, n)
            import
            integer(c_intptr_t) :: ptr
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_imalloc
        end function

        function magmaf_index_malloc(ptr, n)
            import
            integer(c_intptr_t) :: ptr
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_index_malloc
        end function

        function magmaf_uindex_malloc(ptr, n)
            import
            integer(c_intptr_t) :: ptr
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_uindex_malloc
        end function

        function magmaf_smalloc_cpu(ptr, n)
            import
            integer(c_intptr_t) :: ptr
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_smalloc_cpu
        end function

        function magmaf_dmalloc_cpu(ptr, n)
            import
            integer(c_intptr_t) :: ptr
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_dmalloc_cpu
        end function

        function magmaf_cmalloc_cpu(ptr, n)
            import
            integer(c_intptr_t) :: ptr
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_cmalloc_cpu
        end function

        function magmaf_zmalloc_cpu(ptr, n)
            import
            integer(c_intptr_t) :: ptr
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_zmalloc_cpu
        end function

        function magmaf_imalloc_cpu(ptr, n)
            import
            integer(c_intptr_t) :: ptr
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_imalloc_cpu
        end function

        function magmaf_index_malloc_cpu(ptr, n)
            import
            integer(c_intptr_t) :: ptr
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_index_malloc_cpu
        end function

        function magmaf_uindex_malloc_cpu(ptr, n)
            import
            integer(c_intptr_t) :: ptr
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_uindex_malloc_cpu
        end function

        function magmaf_smalloc_pinned(ptr, n)
            import
            integer(c_intptr_t) :: ptr
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_smalloc_pinned
        end function

        function magmaf_dmalloc_pinned(ptr, n)
            import
            integer(c_intptr_t) :: ptr
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_dmalloc_pinned
        end function

        function magmaf_cmalloc_pinned(ptr, n)
            import
            integer(c_intptr_t) :: ptr
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_cmalloc_pinned
        end function

        function magmaf_zmalloc_pinned(ptr, n)
            import
            integer(c_intptr_t) :: ptr
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_zmalloc_pinned
        end function

        function magmaf_imalloc_pinned(ptr, n)
            import
            integer(c_intptr_t) :: ptr
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_imalloc_pinned
        end function

        function magmaf_index_malloc_pinned(ptr, n)
            import
            integer(c_intptr_t) :: ptr
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_index_malloc_pinned
        end function

        function magmaf_uindex_malloc_pinned(ptr, n)
            import
            integer(c_intptr_t) :: ptr
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: magmaf_uindex_malloc_pinned
        end function

        function magmaf_free(ptr)
            import
            integer(c_intptr_t) :: ptr
            integer(magma_int_kind) :: magmaf_free
        end function

        function magmaf_free_cpu(ptr)
            import
            integer(c_intptr_t) :: ptr
            integer(magma_int_kind) :: magmaf_free_cpu
        end function

        function magmaf_free_pinned(ptr)
            import
            integer(c_intptr_t) :: ptr
            integer(magma_int_kind) :: magmaf_free_pinned
        end function

        function magmaf_memset(ptr, value, count)
            import
            integer(c_intptr_t) :: ptr
            integer(c_int) :: value
            integer(magma_int_kind) :: count
            integer(magma_int_kind) :: magmaf_memset
        end function

        function magmaf_memset_async(ptr, value, count, queue)
            import
            integer(c_intptr_t) :: ptr
            integer(c_int) :: value
            integer(magma_int_kind) :: count
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_memset_async
        end function

        function magmaf_mem_info(free_bytes, total_bytes)
            import
            integer(c_size_t) :: free_bytes
            integer(c_size_t) :: total_bytes
            integer(magma_int_kind) :: magmaf_mem_info
        end function

        function magmaf_mem_size(queue)
            import
            integer(c_intptr_t) :: queue
            integer(c_size_t) :: magmaf_mem_size
        end function

        function magmaf_is_devptr(ptr)
            import
            integer(c_intptr_t) :: ptr
            integer(magma_int_kind) :: magmaf_is_devptr
        end function

        subroutine magmaf_soff1d(ptrNew, ptrOld, inc, i)
            import
            integer(c_intptr_t) :: ptrNew
            integer(c_intptr_t) :: ptrOld
            integer(magma_int_kind) :: inc
            integer(magma_int_kind) :: i
        end subroutine

        subroutine magmaf_doff1d(ptrNew, ptrOld, inc, i)
            import
            integer(c_intptr_t) :: ptrNew
            integer(c_intptr_t) :: ptrOld
            integer(magma_int_kind) :: inc
            integer(magma_int_kind) :: i
        end subroutine

        subroutine magmaf_coff1d(ptrNew, ptrOld, inc, i)
            import
            integer(c_intptr_t) :: ptrNew
            integer(c_intptr_t) :: ptrOld
            integer(magma_int_kind) :: inc
            integer(magma_int_kind) :: i
        end subroutine

        subroutine magmaf_zoff1d(ptrNew, ptrOld, inc, i)
            import
            integer(c_intptr_t) :: ptrNew
            integer(c_intptr_t) :: ptrOld
            integer(magma_int_kind) :: inc
            integer(magma_int_kind) :: i
        end subroutine

        subroutine magmaf_ioff1d(ptrNew, ptrOld, inc, i)
            import
            integer(c_intptr_t) :: ptrNew
            integer(c_intptr_t) :: ptrOld
            integer(magma_int_kind) :: inc
            integer(magma_int_kind) :: i
        end subroutine

        subroutine magmaf_soff2d(ptrNew, ptrOld, lda, i, j)
            import
            integer(c_intptr_t) :: ptrNew
            integer(c_intptr_t) :: ptrOld
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: i
            integer(magma_int_kind) :: j
        end subroutine

        subroutine magmaf_doff2d(ptrNew, ptrOld, lda, i, j)
            import
            integer(c_intptr_t) :: ptrNew
            integer(c_intptr_t) :: ptrOld
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: i
            integer(magma_int_kind) :: j
        end subroutine

        subroutine magmaf_coff2d(ptrNew, ptrOld, lda, i, j)
            import
            integer(c_intptr_t) :: ptrNew
            integer(c_intptr_t) :: ptrOld
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: i
            integer(magma_int_kind) :: j
        end subroutine

        subroutine magmaf_zoff2d(ptrNew, ptrOld, lda, i, j)
            import
            integer(c_intptr_t) :: ptrNew
            integer(c_intptr_t) :: ptrOld
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: i
            integer(magma_int_kind) :: j
        end subroutine

        subroutine magmaf_ioff2d(ptrNew, ptrOld, lda, i, j)
            import
            integer(c_intptr_t) :: ptrNew
            integer(c_intptr_t) :: ptrOld
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: i
            integer(magma_int_kind) :: j
        end subroutine

        subroutine magmaf_ssetvector(n, hx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            real(c_float) :: hx_src(*)
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dsetvector(n, hx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            real(c_double) :: hx_src(*)
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_csetvector(n, hx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: hx_src(*)
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zsetvector(n, hx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: hx_src(*)
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_isetvector(n, hx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: hx_src(*)
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_psetvector(n, hx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: hx_src
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_index_setvector(n, hx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_int) :: hx_src(*)
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_uindex_setvector(n, hx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_int) :: hx_src(*)
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_setvector(n, elemSize, hx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: elemSize
            integer(c_intptr_t) :: hx_src
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_ssetvector_async(n, hx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            real(c_float) :: hx_src(*)
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dsetvector_async(n, hx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            real(c_double) :: hx_src(*)
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_csetvector_async(n, hx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: hx_src(*)
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zsetvector_async(n, hx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: hx_src(*)
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_isetvector_async(n, hx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: hx_src(*)
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_psetvector_async(n, hx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: hx_src
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_index_setvector_async(n, hx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_int) :: hx_src(*)
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_uindex_setvector_async(n, hx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_int) :: hx_src(*)
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_setvector_async(n, elemSize, hx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: elemSize
            integer(c_intptr_t) :: hx_src
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_sgetvector(n, dx_src, incx, hy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            real(c_float) :: hy_dst(*)
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dgetvector(n, dx_src, incx, hy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            real(c_double) :: hy_dst(*)
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_cgetvector(n, dx_src, incx, hy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            complex(c_float_complex) :: hy_dst(*)
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zgetvector(n, dx_src, incx, hy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            complex(c_double_complex) :: hy_dst(*)
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_igetvector(n, dx_src, incx, hy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            integer(magma_int_kind) :: hy_dst(*)
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_pgetvector(n, dx_src, incx, hy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: hy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_index_getvector(n, dx_src, incx, hy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            integer(c_int) :: hy_dst(*)
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_uindex_getvector(n, dx_src, incx, hy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            integer(c_int) :: hy_dst(*)
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_getvector(n, elemSize, dx_src, incx, hy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: elemSize
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: hy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_sgetvector_async(n, dx_src, incx, hy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            real(c_float) :: hy_dst(*)
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dgetvector_async(n, dx_src, incx, hy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            real(c_double) :: hy_dst(*)
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_cgetvector_async(n, dx_src, incx, hy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            complex(c_float_complex) :: hy_dst(*)
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zgetvector_async(n, dx_src, incx, hy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            complex(c_double_complex) :: hy_dst(*)
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_igetvector_async(n, dx_src, incx, hy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            integer(magma_int_kind) :: hy_dst(*)
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_pgetvector_async(n, dx_src, incx, hy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: hy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_index_getvector_async(n, dx_src, incx, hy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            integer(c_int) :: hy_dst(*)
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_uindex_getvector_async(n, dx_src, incx, hy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            integer(c_int) :: hy_dst(*)
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_getvector_async(n, elemSize, dx_src, incx, hy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: elemSize
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: hy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_scopyvector(n, dx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dcopyvector(n, dx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_ccopyvector(n, dx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zcopyvector(n, dx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_icopyvector(n, dx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_pcopyvector(n, dx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_index_copyvector(n, dx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_uindex_copyvector(n, dx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_copyvector(n, elemSize, dx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: elemSize
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_scopyvector_async(n, dx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dcopyvector_async(n, dx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_ccopyvector_async(n, dx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zcopyvector_async(n, dx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_icopyvector_async(n, dx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_pcopyvector_async(n, dx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_index_copyvector_async(n, dx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_uindex_copyvector_async(n, dx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_copyvector_async(n, elemSize, dx_src, incx, dy_dst, incy, queue)
            import
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: elemSize
            integer(c_intptr_t) :: dx_src
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy_dst
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_ssetmatrix(m, n, hA_src, lda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: hA_src(*)
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dsetmatrix(m, n, hA_src, lda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: hA_src(*)
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_csetmatrix(m, n, hA_src, lda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: hA_src(*)
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zsetmatrix(m, n, hA_src, lda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: hA_src(*)
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_isetmatrix(m, n, hA_src, lda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: hA_src(*)
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_psetmatrix(m, n, hA_src, lda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: hA_src
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_index_setmatrix(m, n, hA_src, lda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_int) :: hA_src(*)
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_uindex_setmatrix(m, n, hA_src, lda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_int) :: hA_src(*)
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_setmatrix(m, n, elemSize, hA_src, lda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: elemSize
            integer(c_intptr_t) :: hA_src
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_ssetmatrix_async(m, n, hA_src, lda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: hA_src(*)
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dsetmatrix_async(m, n, hA_src, lda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: hA_src(*)
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_csetmatrix_async(m, n, hA_src, lda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: hA_src(*)
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zsetmatrix_async(m, n, hA_src, lda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: hA_src(*)
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_isetmatrix_async(m, n, hA_src, lda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: hA_src(*)
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_psetmatrix_async(m, n, hA_src, lda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: hA_src
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_index_setmatrix_async(m, n, hA_src, lda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_int) :: hA_src(*)
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_uindex_setmatrix_async(m, n, hA_src, lda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_int) :: hA_src(*)
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_setmatrix_async(m, n, elemSize, hA_src, lda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: elemSize
            integer(c_intptr_t) :: hA_src
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_sgetmatrix(m, n, dA_src, ldda, hB_dst, ldb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            real(c_float) :: hB_dst(*)
            integer(magma_int_kind) :: ldb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dgetmatrix(m, n, dA_src, ldda, hB_dst, ldb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            real(c_double) :: hB_dst(*)
            integer(magma_int_kind) :: ldb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_cgetmatrix(m, n, dA_src, ldda, hB_dst, ldb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            complex(c_float_complex) :: hB_dst(*)
            integer(magma_int_kind) :: ldb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zgetmatrix(m, n, dA_src, ldda, hB_dst, ldb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            complex(c_double_complex) :: hB_dst(*)
            integer(magma_int_kind) :: ldb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_igetmatrix(m, n, dA_src, ldda, hB_dst, ldb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: hB_dst(*)
            integer(magma_int_kind) :: ldb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_pgetmatrix(m, n, dA_src, ldda, hB_dst, ldb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: hB_dst
            integer(magma_int_kind) :: ldb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_index_getmatrix(m, n, dA_src, ldda, hB_dst, ldb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            integer(c_int) :: hB_dst(*)
            integer(magma_int_kind) :: ldb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_uindex_getmatrix(m, n, dA_src, ldda, hB_dst, ldb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            integer(c_int) :: hB_dst(*)
            integer(magma_int_kind) :: ldb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_getmatrix(m, n, elemSize, dA_src, ldda, hB_dst, ldb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: elemSize
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: hB_dst
            integer(magma_int_kind) :: ldb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_sgetmatrix_async(m, n, dA_src, ldda, hB_dst, ldb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            real(c_float) :: hB_dst(*)
            integer(magma_int_kind) :: ldb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dgetmatrix_async(m, n, dA_src, ldda, hB_dst, ldb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            real(c_double) :: hB_dst(*)
            integer(magma_int_kind) :: ldb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_cgetmatrix_async(m, n, dA_src, ldda, hB_dst, ldb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            complex(c_float_complex) :: hB_dst(*)
            integer(magma_int_kind) :: ldb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zgetmatrix_async(m, n, dA_src, ldda, hB_dst, ldb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            complex(c_double_complex) :: hB_dst(*)
            integer(magma_int_kind) :: ldb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_igetmatrix_async(m, n, dA_src, ldda, hB_dst, ldb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: hB_dst(*)
            integer(magma_int_kind) :: ldb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_pgetmatrix_async(m, n, dA_src, ldda, hB_dst, ldb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: hB_dst
            integer(magma_int_kind) :: ldb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_index_getmatrix_async(m, n, dA_src, ldda, hB_dst, ldb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            integer(c_int) :: hB_dst(*)
            integer(magma_int_kind) :: ldb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_uindex_getmatrix_async(m, n, dA_src, ldda, hB_dst, ldb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            integer(c_int) :: hB_dst(*)
            integer(magma_int_kind) :: ldb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_getmatrix_async(m, n, elemSize, dA_src, ldda, hB_dst, ldb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: elemSize
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: hB_dst
            integer(magma_int_kind) :: ldb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_scopymatrix(m, n, dA_src, ldda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dcopymatrix(m, n, dA_src, ldda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_ccopymatrix(m, n, dA_src, ldda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zcopymatrix(m, n, dA_src, ldda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_icopymatrix(m, n, dA_src, ldda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_pcopymatrix(m, n, dA_src, ldda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_index_copymatrix(m, n, dA_src, ldda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_uindex_copymatrix(m, n, dA_src, ldda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_copymatrix(m, n, elemSize, dA_src, ldda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: elemSize
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_scopymatrix_async(m, n, dA_src, ldda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dcopymatrix_async(m, n, dA_src, ldda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_ccopymatrix_async(m, n, dA_src, ldda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zcopymatrix_async(m, n, dA_src, ldda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_icopymatrix_async(m, n, dA_src, ldda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_pcopymatrix_async(m, n, dA_src, ldda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_index_copymatrix_async(m, n, dA_src, ldda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_uindex_copymatrix_async(m, n, dA_src, ldda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_copymatrix_async(m, n, elemSize, dA_src, ldda, dB_dst, lddb, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: elemSize
            integer(c_intptr_t) :: dA_src
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB_dst
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_sprint(m, n, A, lda)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
        end subroutine

        subroutine magmaf_dprint(m, n, A, lda)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
        end subroutine

        subroutine magmaf_cprint(m, n, A, lda)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
        end subroutine

        subroutine magmaf_zprint(m, n, A, lda)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
        end subroutine

        subroutine magmaf_sprint_gpu(m, n, dA, ldda, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_dprint_gpu(m, n, dA, ldda, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_cprint_gpu(m, n, dA, ldda, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_zprint_gpu(m, n, dA, ldda, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        subroutine magmaf_iprint(m, n, A, lda)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: A(*)
            integer(magma_int_kind) :: lda
        end subroutine

        subroutine magmaf_iprint_gpu(m, n, dA, ldda, queue)
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: queue
        end subroutine

        function magmaf_smake_lwork(lwork)
            import
            integer(magma_int_kind) :: lwork
            real(c_float) :: magmaf_smake_lwork
        end function

        function magmaf_dmake_lwork(lwork)
            import
            integer(magma_int_kind) :: lwork
            real(c_double) :: magmaf_dmake_lwork
        end function

        function magmaf_cmake_lwork(lwork)
            import
            integer(magma_int_kind) :: lwork
            complex(c_float_complex) :: magmaf_cmake_lwork
        end function

        function magmaf_zmake_lwork(lwork)
            import
            integer(magma_int_kind) :: lwork
            complex(c_double_complex) :: magmaf_zmake_lwork
        end function

        function magmaf_ssqrt(x)
            import
            real(c_float) :: x
            real(c_float) :: magmaf_ssqrt
        end function

        function magmaf_dsqrt(x)
            import
            real(c_double) :: x
            real(c_double) :: magmaf_dsqrt
        end function

        function magmaf_csqrt(x)
            import
            complex(c_float_complex) :: x
            complex(c_float_complex) :: magmaf_csqrt
        end function

        function magmaf_zsqrt(x)
            import
            complex(c_double_complex) :: x
            complex(c_double_complex) :: magmaf_zsqrt
        end function

        function magmaf_cabsf(x)
            import
            complex(c_float_complex) :: x
            real(c_float) :: magmaf_cabsf
        end function

        function magmaf_cabs(x)
            import
            complex(c_double_complex) :: x
            real(c_double) :: magmaf_cabs
        end function

        function magmaf_get_parallel_numthreads()
            import
            integer(magma_int_kind) :: magmaf_get_parallel_numthreads
        end function

        function magmaf_get_lapack_numthreads()
            import
            integer(magma_int_kind) :: magmaf_get_lapack_numthreads
        end function

        subroutine magmaf_set_lapack_numthreads(numthreads)
            import
            integer(magma_int_kind) :: numthreads
        end subroutine

        function magmaf_get_omp_numthreads()
            import
            integer(magma_int_kind) :: magmaf_get_omp_numthreads
        end function

        subroutine magmaf_set_omp_numthreads(numthreads)
            import
            integer(magma_int_kind) :: numthreads
        end subroutine

        function magmaf_get_smlsize_divideconquer()
            import
            integer(magma_int_kind) :: magmaf_get_smlsize_divideconquer
        end function

        subroutine magmaf_swp2pswp(trans, n, ipiv, newipiv)
            import
            character :: trans
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: ipiv(*)
            integer(magma_int_kind) :: newipiv(*)
        end subroutine

        subroutine magmaf_indices_1D_bcyclic(nb, ngpu, dev, j0, j1, dj0, dj1)
            import
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: ngpu
            integer(magma_int_kind) :: dev
            integer(magma_int_kind) :: j0
            integer(magma_int_kind) :: j1
            integer(magma_int_kind) :: dj0
            integer(magma_int_kind) :: dj1
        end subroutine

        function magmaf_snan_inf(uplo, m, n, A, lda, cnt_nan, cnt_inf)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: cnt_nan
            integer(magma_int_kind) :: cnt_inf
            integer(magma_int_kind) :: magmaf_snan_inf
        end function

        function magmaf_dnan_inf(uplo, m, n, A, lda, cnt_nan, cnt_inf)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: cnt_nan
            integer(magma_int_kind) :: cnt_inf
            integer(magma_int_kind) :: magmaf_dnan_inf
        end function

        function magmaf_cnan_inf(uplo, m, n, A, lda, cnt_nan, cnt_inf)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: cnt_nan
            integer(magma_int_kind) :: cnt_inf
            integer(magma_int_kind) :: magmaf_cnan_inf
        end function

        function magmaf_znan_inf(uplo, m, n, A, lda, cnt_nan, cnt_inf)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: A(*)
            integer(magma_int_kind) :: lda
            integer(magma_int_kind) :: cnt_nan
            integer(magma_int_kind) :: cnt_inf
            integer(magma_int_kind) :: magmaf_znan_inf
        end function

        function magmaf_snan_inf_gpu(uplo, m, n, dA, ldda, cnt_nan, cnt_inf, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: cnt_nan
            integer(magma_int_kind) :: cnt_inf
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_snan_inf_gpu
        end function

        function magmaf_dnan_inf_gpu(uplo, m, n, dA, ldda, cnt_nan, cnt_inf, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: cnt_nan
            integer(magma_int_kind) :: cnt_inf
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_dnan_inf_gpu
        end function

        function magmaf_cnan_inf_gpu(uplo, m, n, dA, ldda, cnt_nan, cnt_inf, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: cnt_nan
            integer(magma_int_kind) :: cnt_inf
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_cnan_inf_gpu
        end function

        function magmaf_znan_inf_gpu(uplo, m, n, dA, ldda, cnt_nan, cnt_inf, queue)
            import
            character :: uplo
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind) :: cnt_nan
            integer(magma_int_kind) :: cnt_inf
            integer(c_intptr_t) :: queue
            integer(magma_int_kind) :: magmaf_znan_inf_gpu
        end function
    end interface

    interface magmaf_ssytrf_gpu
        subroutine magmaf_ssytrf_gpu_with_arrays(uplo, n, dA, ldda, ipiv, info) &
                bind(C, name="magmaf_ssytrf_gpu_with_arrays")
            import
            character(kind=c_char) :: uplo
            integer(magma_int_kind) :: n
            real(c_float), contiguous :: dA(..)
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind), contiguous :: ipiv(..)
            integer(magma_int_kind) :: info
        end subroutine
        subroutine magmaf_ssytrf_gpu_with_addresses(uplo, n, dA, ldda, ipiv, info) &
                bind(C, name="magmaf_ssytrf_gpu_with_addresses")
            import
            character(kind=c_char) :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind), contiguous :: ipiv(..)
            integer(magma_int_kind) :: info
        end subroutine
    end interface

    interface magmaf_dsytrf_gpu
        subroutine magmaf_dsytrf_gpu_with_arrays(uplo, n, dA, ldda, ipiv, info) &
                bind(C, name="magmaf_dsytrf_gpu_with_arrays")
            import
            character(kind=c_char) :: uplo
            integer(magma_int_kind) :: n
            real(c_double), contiguous :: dA(..)
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind), contiguous :: ipiv(..)
            integer(magma_int_kind) :: info
        end subroutine
        subroutine magmaf_dsytrf_gpu_with_addresses(uplo, n, dA, ldda, ipiv, info) &
                bind(C, name="magmaf_dsytrf_gpu_with_addresses")
            import
            character(kind=c_char) :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind), contiguous :: ipiv(..)
            integer(magma_int_kind) :: info
        end subroutine
    end interface

    interface magmaf_chetrf_gpu
        subroutine magmaf_chetrf_gpu_with_arrays(uplo, n, dA, ldda, ipiv, info) &
                bind(C, name="magmaf_chetrf_gpu_with_arrays")
            import
            character(kind=c_char) :: uplo
            integer(magma_int_kind) :: n
            complex(c_float_complex), contiguous :: dA(..)
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind), contiguous :: ipiv(..)
            integer(magma_int_kind) :: info
        end subroutine
        subroutine magmaf_chetrf_gpu_with_addresses(uplo, n, dA, ldda, ipiv, info) &
                bind(C, name="magmaf_chetrf_gpu_with_addresses")
            import
            character(kind=c_char) :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind), contiguous :: ipiv(..)
            integer(magma_int_kind) :: info
        end subroutine
    end interface

    interface magmaf_zhetrf_gpu
        subroutine magmaf_zhetrf_gpu_with_arrays(uplo, n, dA, ldda, ipiv, info) &
                bind(C, name="magmaf_zhetrf_gpu_with_arrays")
            import
            character(kind=c_char) :: uplo
            integer(magma_int_kind) :: n
            complex(c_double_complex), contiguous :: dA(..)
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind), contiguous :: ipiv(..)
            integer(magma_int_kind) :: info
        end subroutine
        subroutine magmaf_zhetrf_gpu_with_addresses(uplo, n, dA, ldda, ipiv, info) &
                bind(C, name="magmaf_zhetrf_gpu_with_addresses")
            import
            character(kind=c_char) :: uplo
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind), contiguous :: ipiv(..)
            integer(magma_int_kind) :: info
        end subroutine
    end interface

    interface magmaf_ssytrs_gpu
        subroutine magmaf_ssytrs_gpu_with_arrays(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, queue) &
                bind(C, name="magmaf_ssytrs_gpu_with_arrays")
            import
            character(kind=c_char) :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            real(c_float), contiguous :: dA(..)
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind), contiguous :: ipiv(..)
            real(c_float), contiguous :: dB(..)
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: queue
        end subroutine
        subroutine magmaf_ssytrs_gpu_with_addresses(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, queue) &
                bind(C, name="magmaf_ssytrs_gpu_with_addresses")
            import
            character(kind=c_char) :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind), contiguous :: ipiv(..)
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: queue
        end subroutine
    end interface

    interface magmaf_dsytrs_gpu
        subroutine magmaf_dsytrs_gpu_with_arrays(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, queue) &
                bind(C, name="magmaf_dsytrs_gpu_with_arrays")
            import
            character(kind=c_char) :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            real(c_double), contiguous :: dA(..)
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind), contiguous :: ipiv(..)
            real(c_double), contiguous :: dB(..)
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: queue
        end subroutine
        subroutine magmaf_dsytrs_gpu_with_addresses(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, queue) &
                bind(C, name="magmaf_dsytrs_gpu_with_addresses")
            import
            character(kind=c_char) :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind), contiguous :: ipiv(..)
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: queue
        end subroutine
    end interface

    interface magmaf_chetrs_gpu
        subroutine magmaf_chetrs_gpu_with_arrays(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, queue) &
                bind(C, name="magmaf_chetrs_gpu_with_arrays")
            import
            character(kind=c_char) :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            complex(c_float_complex), contiguous :: dA(..)
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind), contiguous :: ipiv(..)
            complex(c_float_complex), contiguous :: dB(..)
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: queue
        end subroutine
        subroutine magmaf_chetrs_gpu_with_addresses(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, queue) &
                bind(C, name="magmaf_chetrs_gpu_with_addresses")
            import
            character(kind=c_char) :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind), contiguous :: ipiv(..)
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: queue
        end subroutine
    end interface

    interface magmaf_zhetrs_gpu
        subroutine magmaf_zhetrs_gpu_with_arrays(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, queue) &
                bind(C, name="magmaf_zhetrs_gpu_with_arrays")
            import
            character(kind=c_char) :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            complex(c_double_complex), contiguous :: dA(..)
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind), contiguous :: ipiv(..)
            complex(c_double_complex), contiguous :: dB(..)
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: queue
        end subroutine
        subroutine magmaf_zhetrs_gpu_with_addresses(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, queue) &
                bind(C, name="magmaf_zhetrs_gpu_with_addresses")
            import
            character(kind=c_char) :: uplo
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind), contiguous :: ipiv(..)
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(magma_int_kind) :: info
            integer(c_intptr_t) :: queue
        end subroutine
    end interface

    interface magmaf_sgels
        subroutine magmaf_sgels_with_arrays(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, info) &
                bind(C, name="magmaf_sgels_with_arrays")
            import
            character(kind=c_char) :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            real(c_float), contiguous :: A(..)
            integer(magma_int_kind) :: lda
            real(c_float), contiguous :: B(..)
            integer(magma_int_kind) :: ldb
            real(c_float), contiguous :: hwork(..)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine
        subroutine magmaf_sgels_with_addresses(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, info) &
                bind(C, name="magmaf_sgels_with_addresses")
            import
            character(kind=c_char) :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: A
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: B
            integer(magma_int_kind) :: ldb
            real(c_float), contiguous :: hwork(..)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine
    end interface

    interface magmaf_dgels
        subroutine magmaf_dgels_with_arrays(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, info) &
                bind(C, name="magmaf_dgels_with_arrays")
            import
            character(kind=c_char) :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            real(c_double), contiguous :: A(..)
            integer(magma_int_kind) :: lda
            real(c_double), contiguous :: B(..)
            integer(magma_int_kind) :: ldb
            real(c_double), contiguous :: hwork(..)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine
        subroutine magmaf_dgels_with_addresses(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, info) &
                bind(C, name="magmaf_dgels_with_addresses")
            import
            character(kind=c_char) :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: A
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: B
            integer(magma_int_kind) :: ldb
            real(c_double), contiguous :: hwork(..)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine
    end interface

    interface magmaf_cgels
        subroutine magmaf_cgels_with_arrays(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, info) &
                bind(C, name="magmaf_cgels_with_arrays")
            import
            character(kind=c_char) :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            complex(c_float_complex), contiguous :: A(..)
            integer(magma_int_kind) :: lda
            complex(c_float_complex), contiguous :: B(..)
            integer(magma_int_kind) :: ldb
            complex(c_float_complex), contiguous :: hwork(..)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine
        subroutine magmaf_cgels_with_addresses(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, info) &
                bind(C, name="magmaf_cgels_with_addresses")
            import
            character(kind=c_char) :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: A
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: B
            integer(magma_int_kind) :: ldb
            complex(c_float_complex), contiguous :: hwork(..)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine
    end interface

    interface magmaf_zgels
        subroutine magmaf_zgels_with_arrays(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, info) &
                bind(C, name="magmaf_zgels_with_arrays")
            import
            character(kind=c_char) :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            complex(c_double_complex), contiguous :: A(..)
            integer(magma_int_kind) :: lda
            complex(c_double_complex), contiguous :: B(..)
            integer(magma_int_kind) :: ldb
            complex(c_double_complex), contiguous :: hwork(..)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine
        subroutine magmaf_zgels_with_addresses(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, info) &
                bind(C, name="magmaf_zgels_with_addresses")
            import
            character(kind=c_char) :: trans
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: nrhs
            integer(c_intptr_t) :: A
            integer(magma_int_kind) :: lda
            integer(c_intptr_t) :: B
            integer(magma_int_kind) :: ldb
            complex(c_double_complex), contiguous :: hwork(..)
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine
    end interface

    interface magmaf_sorglq
        subroutine magmaf_sorglq_with_arrays(m, n, k, A, lda, tau, dT, nb, info) &
                bind(C, name="magmaf_sorglq_with_arrays")
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_float), contiguous :: A(..)
            integer(magma_int_kind) :: lda
            real(c_float), contiguous :: tau(..)
            real(c_float), contiguous :: dT(..)
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: info
        end subroutine
        subroutine magmaf_sorglq_with_addresses(m, n, k, A, lda, tau, dT, nb, info) &
                bind(C, name="magmaf_sorglq_with_addresses")
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_float), contiguous :: A(..)
            integer(magma_int_kind) :: lda
            real(c_float), contiguous :: tau(..)
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: info
        end subroutine
    end interface

    interface magmaf_dorglq
        subroutine magmaf_dorglq_with_arrays(m, n, k, A, lda, tau, dT, nb, info) &
                bind(C, name="magmaf_dorglq_with_arrays")
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_double), contiguous :: A(..)
            integer(magma_int_kind) :: lda
            real(c_double), contiguous :: tau(..)
            real(c_double), contiguous :: dT(..)
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: info
        end subroutine
        subroutine magmaf_dorglq_with_addresses(m, n, k, A, lda, tau, dT, nb, info) &
                bind(C, name="magmaf_dorglq_with_addresses")
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            real(c_double), contiguous :: A(..)
            integer(magma_int_kind) :: lda
            real(c_double), contiguous :: tau(..)
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: info
        end subroutine
    end interface

    interface magmaf_cunglq
        subroutine magmaf_cunglq_with_arrays(m, n, k, A, lda, tau, dT, nb, info) &
                bind(C, name="magmaf_cunglq_with_arrays")
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_float_complex), contiguous :: A(..)
            integer(magma_int_kind) :: lda
            complex(c_float_complex), contiguous :: tau(..)
            complex(c_float_complex), contiguous :: dT(..)
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: info
        end subroutine
        subroutine magmaf_cunglq_with_addresses(m, n, k, A, lda, tau, dT, nb, info) &
                bind(C, name="magmaf_cunglq_with_addresses")
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_float_complex), contiguous :: A(..)
            integer(magma_int_kind) :: lda
            complex(c_float_complex), contiguous :: tau(..)
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: info
        end subroutine
    end interface

    interface magmaf_zunglq
        subroutine magmaf_zunglq_with_arrays(m, n, k, A, lda, tau, dT, nb, info) &
                bind(C, name="magmaf_zunglq_with_arrays")
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_double_complex), contiguous :: A(..)
            integer(magma_int_kind) :: lda
            complex(c_double_complex), contiguous :: tau(..)
            complex(c_double_complex), contiguous :: dT(..)
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: info
        end subroutine
        subroutine magmaf_zunglq_with_addresses(m, n, k, A, lda, tau, dT, nb, info) &
                bind(C, name="magmaf_zunglq_with_addresses")
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(magma_int_kind) :: k
            complex(c_double_complex), contiguous :: A(..)
            integer(magma_int_kind) :: lda
            complex(c_double_complex), contiguous :: tau(..)
            integer(c_intptr_t) :: dT
            integer(magma_int_kind) :: nb
            integer(magma_int_kind) :: info
        end subroutine
    end interface

    interface magmaf_sgeqp3_gpu
        subroutine magmaf_sgeqp3_gpu_with_arrays(m, n, dA, ldda, jpvt, tau, dwork, lwork, info) &
                bind(C, name="magmaf_sgeqp3_gpu_with_arrays")
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind), contiguous :: jpvt(..)
            real(c_float), contiguous :: tau(..)
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine
        subroutine magmaf_sgeqp3_gpu_with_addresses(m, n, dA, ldda, jpvt, tau, dwork, lwork, info) &
                bind(C, name="magmaf_sgeqp3_gpu_with_addresses")
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind), contiguous :: jpvt(..)
            integer(c_intptr_t) :: tau
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine
    end interface

    interface magmaf_dgeqp3_gpu
        subroutine magmaf_dgeqp3_gpu_with_arrays(m, n, dA, ldda, jpvt, tau, dwork, lwork, info) &
                bind(C, name="magmaf_dgeqp3_gpu_with_arrays")
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind), contiguous :: jpvt(..)
            real(c_double), contiguous :: tau(..)
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine
        subroutine magmaf_dgeqp3_gpu_with_addresses(m, n, dA, ldda, jpvt, tau, dwork, lwork, info) &
                bind(C, name="magmaf_dgeqp3_gpu_with_addresses")
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind), contiguous :: jpvt(..)
            integer(c_intptr_t) :: tau
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: lwork
            integer(magma_int_kind) :: info
        end subroutine
    end interface

    interface magmaf_cgeqp3_gpu
        subroutine magmaf_cgeqp3_gpu_with_arrays(m, n, dA, ldda, jpvt, tau, dwork, lwork, rwork, info) &
                bind(C, name="magmaf_cgeqp3_gpu_with_arrays")
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind), contiguous :: jpvt(..)
            complex(c_float_complex), contiguous :: tau(..)
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: lwork
            real(c_float), contiguous :: rwork(..)
            integer(magma_int_kind) :: info
        end subroutine
        subroutine magmaf_cgeqp3_gpu_with_addresses(m, n, dA, ldda, jpvt, tau, dwork, lwork, rwork, info) &
                bind(C, name="magmaf_cgeqp3_gpu_with_addresses")
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind), contiguous :: jpvt(..)
            integer(c_intptr_t) :: tau
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: lwork
            real(c_float), contiguous :: rwork(..)
            integer(magma_int_kind) :: info
        end subroutine
    end interface

    interface magmaf_zgeqp3_gpu
        subroutine magmaf_zgeqp3_gpu_with_arrays(m, n, dA, ldda, jpvt, tau, dwork, lwork, rwork, info) &
                bind(C, name="magmaf_zgeqp3_gpu_with_arrays")
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind), contiguous :: jpvt(..)
            complex(c_double_complex), contiguous :: tau(..)
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: lwork
            real(c_double), contiguous :: rwork(..)
            integer(magma_int_kind) :: info
        end subroutine
        subroutine magmaf_zgeqp3_gpu_with_addresses(m, n, dA, ldda, jpvt, tau, dwork, lwork, rwork, info) &
                bind(C, name="magmaf_zgeqp3_gpu_with_addresses")
            import
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(magma_int_kind), contiguous :: jpvt(..)
            integer(c_intptr_t) :: tau
            integer(c_intptr_t) :: dwork
            integer(magma_int_kind) :: lwork
            real(c_double), contiguous :: rwork(..)
            integer(magma_int_kind) :: info
        end subroutine
    end interface

    interface magmablasf_strmm
        subroutine magmablasf_strmm_with_arrays(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue) &
                bind(C, name="magmablasf_strmm_with_arrays")
            import
            character(kind=c_char) :: side
            character(kind=c_char) :: uplo
            character(kind=c_char) :: transA
            character(kind=c_char) :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            real(c_float), contiguous :: dA(..)
            integer(magma_int_kind) :: ldda
            real(c_float), contiguous :: dB(..)
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine
        subroutine magmablasf_strmm_with_addresses(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue) &
                bind(C, name="magmablasf_strmm_with_addresses")
            import
            character(kind=c_char) :: side
            character(kind=c_char) :: uplo
            character(kind=c_char) :: transA
            character(kind=c_char) :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_float) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine
    end interface

    interface magmablasf_dtrmm
        subroutine magmablasf_dtrmm_with_arrays(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue) &
                bind(C, name="magmablasf_dtrmm_with_arrays")
            import
            character(kind=c_char) :: side
            character(kind=c_char) :: uplo
            character(kind=c_char) :: transA
            character(kind=c_char) :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            real(c_double), contiguous :: dA(..)
            integer(magma_int_kind) :: ldda
            real(c_double), contiguous :: dB(..)
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine
        subroutine magmablasf_dtrmm_with_addresses(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue) &
                bind(C, name="magmablasf_dtrmm_with_addresses")
            import
            character(kind=c_char) :: side
            character(kind=c_char) :: uplo
            character(kind=c_char) :: transA
            character(kind=c_char) :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            real(c_double) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine
    end interface

    interface magmablasf_ctrmm
        subroutine magmablasf_ctrmm_with_arrays(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue) &
                bind(C, name="magmablasf_ctrmm_with_arrays")
            import
            character(kind=c_char) :: side
            character(kind=c_char) :: uplo
            character(kind=c_char) :: transA
            character(kind=c_char) :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            complex(c_float_complex), contiguous :: dA(..)
            integer(magma_int_kind) :: ldda
            complex(c_float_complex), contiguous :: dB(..)
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine
        subroutine magmablasf_ctrmm_with_addresses(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue) &
                bind(C, name="magmablasf_ctrmm_with_addresses")
            import
            character(kind=c_char) :: side
            character(kind=c_char) :: uplo
            character(kind=c_char) :: transA
            character(kind=c_char) :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_float_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine
    end interface

    interface magmablasf_ztrmm
        subroutine magmablasf_ztrmm_with_arrays(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue) &
                bind(C, name="magmablasf_ztrmm_with_arrays")
            import
            character(kind=c_char) :: side
            character(kind=c_char) :: uplo
            character(kind=c_char) :: transA
            character(kind=c_char) :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            complex(c_double_complex), contiguous :: dA(..)
            integer(magma_int_kind) :: ldda
            complex(c_double_complex), contiguous :: dB(..)
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine
        subroutine magmablasf_ztrmm_with_addresses(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue) &
                bind(C, name="magmablasf_ztrmm_with_addresses")
            import
            character(kind=c_char) :: side
            character(kind=c_char) :: uplo
            character(kind=c_char) :: transA
            character(kind=c_char) :: diag
            integer(magma_int_kind) :: m
            integer(magma_int_kind) :: n
            complex(c_double_complex) :: alpha
            integer(c_intptr_t) :: dA
            integer(magma_int_kind) :: ldda
            integer(c_intptr_t) :: dB
            integer(magma_int_kind) :: lddb
            integer(c_intptr_t) :: queue
        end subroutine
    end interface

    interface magmaf_srotg
        subroutine magmaf_srotg_with_arrays(a, b, c, s, queue) &
                bind(C, name="magmaf_srotg_with_arrays")
            import
            real(c_float), contiguous :: a(..)
            real(c_float), contiguous :: b(..)
            real(c_float), contiguous :: c(..)
            real(c_float), contiguous :: s(..)
            integer(c_intptr_t) :: queue
        end subroutine
        subroutine magmaf_srotg_with_addresses(a, b, c, s, queue) &
                bind(C, name="magmaf_srotg_with_addresses")
            import
            integer(c_intptr_t) :: a
            integer(c_intptr_t) :: b
            integer(c_intptr_t) :: c
            integer(c_intptr_t) :: s
            integer(c_intptr_t) :: queue
        end subroutine
    end interface

    interface magmaf_drotg
        subroutine magmaf_drotg_with_arrays(a, b, c, s, queue) &
                bind(C, name="magmaf_drotg_with_arrays")
            import
            real(c_double), contiguous :: a(..)
            real(c_double), contiguous :: b(..)
            real(c_double), contiguous :: c(..)
            real(c_double), contiguous :: s(..)
            integer(c_intptr_t) :: queue
        end subroutine
        subroutine magmaf_drotg_with_addresses(a, b, c, s, queue) &
                bind(C, name="magmaf_drotg_with_addresses")
            import
            integer(c_intptr_t) :: a
            integer(c_intptr_t) :: b
            integer(c_intptr_t) :: c
            integer(c_intptr_t) :: s
            integer(c_intptr_t) :: queue
        end subroutine
    end interface

    interface magmaf_crotg
        subroutine magmaf_crotg_with_arrays(a, b, c, s, queue) &
                bind(C, name="magmaf_crotg_with_arrays")
            import
            complex(c_float_complex), contiguous :: a(..)
            complex(c_float_complex), contiguous :: b(..)
            real(c_float), contiguous :: c(..)
            complex(c_float_complex), contiguous :: s(..)
            integer(c_intptr_t) :: queue
        end subroutine
        subroutine magmaf_crotg_with_addresses(a, b, c, s, queue) &
                bind(C, name="magmaf_crotg_with_addresses")
            import
            integer(c_intptr_t) :: a
            integer(c_intptr_t) :: b
            integer(c_intptr_t) :: c
            integer(c_intptr_t) :: s
            integer(c_intptr_t) :: queue
        end subroutine
    end interface

    interface magmaf_zrotg
        subroutine magmaf_zrotg_with_arrays(a, b, c, s, queue) &
                bind(C, name="magmaf_zrotg_with_arrays")
            import
            complex(c_double_complex), contiguous :: a(..)
            complex(c_double_complex), contiguous :: b(..)
            real(c_double), contiguous :: c(..)
            complex(c_double_complex), contiguous :: s(..)
            integer(c_intptr_t) :: queue
        end subroutine
        subroutine magmaf_zrotg_with_addresses(a, b, c, s, queue) &
                bind(C, name="magmaf_zrotg_with_addresses")
            import
            integer(c_intptr_t) :: a
            integer(c_intptr_t) :: b
            integer(c_intptr_t) :: c
            integer(c_intptr_t) :: s
            integer(c_intptr_t) :: queue
        end subroutine
    end interface

    interface magmaf_srotm
        subroutine magmaf_srotm_with_arrays(n, dx, incx, dy, incy, param, queue) &
                bind(C, name="magmaf_srotm_with_arrays")
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            real(c_float), contiguous :: param(..)
            integer(c_intptr_t) :: queue
        end subroutine
        subroutine magmaf_srotm_with_addresses(n, dx, incx, dy, incy, param, queue) &
                bind(C, name="magmaf_srotm_with_addresses")
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: param
            integer(c_intptr_t) :: queue
        end subroutine
    end interface

    interface magmaf_drotm
        subroutine magmaf_drotm_with_arrays(n, dx, incx, dy, incy, param, queue) &
                bind(C, name="magmaf_drotm_with_arrays")
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            real(c_double), contiguous :: param(..)
            integer(c_intptr_t) :: queue
        end subroutine
        subroutine magmaf_drotm_with_addresses(n, dx, incx, dy, incy, param, queue) &
                bind(C, name="magmaf_drotm_with_addresses")
            import
            integer(magma_int_kind) :: n
            integer(c_intptr_t) :: dx
            integer(magma_int_kind) :: incx
            integer(c_intptr_t) :: dy
            integer(magma_int_kind) :: incy
            integer(c_intptr_t) :: param
            integer(c_intptr_t) :: queue
        end subroutine
    end interface

    interface magmaf_srotmg
        subroutine magmaf_srotmg_with_arrays(d1, d2, x1, y1, param, queue) &
                bind(C, name="magmaf_srotmg_with_arrays")
            import
            real(c_float), contiguous :: d1(..)
            real(c_float), contiguous :: d2(..)
            real(c_float), contiguous :: x1(..)
            real(c_float), contiguous :: y1(..)
            real(c_float), contiguous :: param(..)
            integer(c_intptr_t) :: queue
        end subroutine
        subroutine magmaf_srotmg_with_addresses(d1, d2, x1, y1, param, queue) &
                bind(C, name="magmaf_srotmg_with_addresses")
            import
            integer(c_intptr_t) :: d1
            integer(c_intptr_t) :: d2
            integer(c_intptr_t) :: x1
            integer(c_intptr_t) :: y1
            integer(c_intptr_t) :: param
            integer(c_intptr_t) :: queue
        end subroutine
    end interface

    interface magmaf_drotmg
        subroutine magmaf_drotmg_with_arrays(d1, d2, x1, y1, param, queue) &
                bind(C, name="magmaf_drotmg_with_arrays")
            import
            real(c_double), contiguous :: d1(..)
            real(c_double), contiguous :: d2(..)
            real(c_double), contiguous :: x1(..)
            real(c_double), contiguous :: y1(..)
            real(c_double), contiguous :: param(..)
            integer(c_intptr_t) :: queue
        end subroutine
        subroutine magmaf_drotmg_with_addresses(d1, d2, x1, y1, param, queue) &
                bind(C, name="magmaf_drotmg_with_addresses")
            import
            integer(c_intptr_t) :: d1
            integer(c_intptr_t) :: d2
            integer(c_intptr_t) :: x1
            integer(c_intptr_t) :: y1
            integer(c_intptr_t) :: param
            integer(c_intptr_t) :: queue
        end subroutine
    end interface
end module magma
