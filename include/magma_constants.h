/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#ifndef MAGMA_CONSTANTS_H
#define MAGMA_CONSTANTS_H

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
    MagmaFalse = 0,
    MagmaTrue = 1,
} magma_bool_t;

typedef enum {
    MagmaRowMajor = 101,
    MagmaColMajor = 102,
} magma_order_t;

typedef enum {
    MagmaNoTrans = 111,
    MagmaTrans = 112,
    MagmaConjTrans = 113,
    Magma_ConjTrans = 113,
} magma_trans_t;

typedef enum {
    MagmaUpper = 121,
    MagmaLower = 122,
    MagmaGeneral = 123,
    MagmaFull = 123,
    MagmaHessenberg = 124,
} magma_uplo_t;

typedef enum {
    MagmaNonUnit = 131,
    MagmaUnit = 132,
} magma_diag_t;

typedef enum {
    MagmaLeft = 141,
    MagmaRight = 142,
    MagmaBothSides = 143,
} magma_side_t;

typedef enum {
    MagmaOneNorm = 171,
    MagmaRealOneNorm = 172,
    MagmaTwoNorm = 173,
    MagmaFrobeniusNorm = 174,
    MagmaInfNorm = 175,
    MagmaRealInfNorm = 176,
    MagmaMaxNorm = 177,
    MagmaRealMaxNorm = 178,
} magma_norm_t;

typedef enum {
    MagmaDistUniform = 201,
    MagmaDistSymmetric = 202,
    MagmaDistNormal = 203,
} magma_dist_t;

typedef enum {
    MagmaHermGeev = 241,
    MagmaHermPoev = 242,
    MagmaNonsymPosv = 243,
    MagmaSymPosv = 244,
} magma_sym_t;

typedef enum {
    MagmaNoPacking = 291,
    MagmaPackSubdiag = 292,
    MagmaPackSupdiag = 293,
    MagmaPackColumn = 294,
    MagmaPackRow = 295,
    MagmaPackLowerBand = 296,
    MagmaPackUpeprBand = 297,
    MagmaPackAll = 298,
} magma_pack_t;

typedef enum {
    MagmaNoVec = 301,
    MagmaVec = 302,
    MagmaIVec = 303,
    MagmaAllVec = 304,
    MagmaSomeVec = 305,
    MagmaOverwriteVec = 306,
    MagmaBacktransVec = 307,
} magma_vec_t;

typedef enum {
    MagmaRangeAll = 311,
    MagmaRangeV = 312,
    MagmaRangeI = 313,
} magma_range_t;

typedef enum {
    MagmaQ = 322,
    MagmaP = 323,
} magma_vect_t;

typedef enum {
    MagmaForward = 391,
    MagmaBackward = 392,
} magma_direct_t;

typedef enum {
    MagmaColumnwise = 401,
    MagmaRowwise = 402,
} magma_storev_t;

typedef enum {
    MagmaHybrid = 701,
    MagmaNative = 702,
} magma_mode_t;

/* For calls to LAPACK. */
#define MagmaFalseStr "No"
#define MagmaTrueStr "Yes"
#define MagmaRowMajorStr "Row"
#define MagmaColMajorStr "Column"
#define MagmaNoTransStr "NoTrans"
#define MagmaTransStr "Trans"
#define MagmaConjTransStr "ConjTrans"
#define Magma_ConjTransStr "ConjTrans"
#define MagmaUpperStr "Upper"
#define MagmaLowerStr "Lower"
#define MagmaGeneralStr "General"
#define MagmaFullStr "Full"
#define MagmaNonUnitStr "NonUnit"
#define MagmaUnitStr "Unit"
#define MagmaLeftStr "Left"
#define MagmaRightStr "Right"
#define MagmaBothSidesStr "Both"
#define MagmaOneNormStr "1"
#define MagmaTwoNormStr "2"
#define MagmaFrobeniusNormStr "Frobenius"
#define MagmaInfNormStr "Infinity"
#define MagmaMaxNormStr "Maximum"
#define MagmaDistUniformStr "Uniform"
#define MagmaDistSymmetricStr "Symmetric"
#define MagmaDistNormalStr "Normal"
#define MagmaHermGeevStr "Hermitian"
#define MagmaHermPoevStr "Positive"
#define MagmaNonsymPosvStr "Nonsymmetric"
#define MagmaSymPosvStr "Symmetric"
#define MagmaNoPackingStr "N"
#define MagmaPackSubdiagStr "U"
#define MagmaPackSupdiagStr "L"
#define MagmaPackColumnStr "C"
#define MagmaPackRowStr "R"
#define MagmaPackLowerBandStr "B"
#define MagmaPackUpeprBandStr "Q"
#define MagmaPackAllStr "Z"
#define MagmaNoVecStr "NoVec"
#define MagmaVecStr "Vec"
#define MagmaIVecStr "IVec"
#define MagmaAllVecStr "All"
#define MagmaSomeVecStr "Some"
#define MagmaOverwriteVecStr "Overwrite"
#define MagmaBacktransVecStr "Backtransform"
#define MagmaRangeAllStr "All"
#define MagmaRangeVStr "Values"
#define MagmaRangeIStr "Indices"
#define MagmaQStr "Q"
#define MagmaPStr "P"
#define MagmaForwardStr "Forward"
#define MagmaBackwardStr "Backward"
#define MagmaColumnwiseStr "Columnwise"
#define MagmaRowwiseStr "Rowwise"

/* From LAPACK's letter in either case, to LAPACK's string, and to LAPACKE's letter. */
const char *lapack_const_str(int constant);
static inline char lapacke_const(int constant) { return *lapack_const_str(constant); }

magma_bool_t magma_bool_const(char letter);
const char *lapack_bool_const(magma_bool_t constant);
static inline char lapacke_bool_const(magma_bool_t constant) { return lapacke_const(constant); }

magma_order_t magma_order_const(char letter);
const char *lapack_order_const(magma_order_t constant);
static inline char lapacke_order_const(magma_order_t constant) { return lapacke_const(constant); }

magma_trans_t magma_trans_const(char letter);
const char *lapack_trans_const(magma_trans_t constant);
static inline char lapacke_trans_const(magma_trans_t constant) { return lapacke_const(constant); }

magma_uplo_t magma_uplo_const(char letter);
const char *lapack_uplo_const(magma_uplo_t constant);
static inline char lapacke_uplo_const(magma_uplo_t constant) { return lapacke_const(constant); }

magma_diag_t magma_diag_const(char letter);
const char *lapack_diag_const(magma_diag_t constant);
static inline char lapacke_diag_const(magma_diag_t constant) { return lapacke_const(constant); }

magma_side_t magma_side_const(char letter);
const char *lapack_side_const(magma_side_t constant);
static inline char lapacke_side_const(magma_side_t constant) { return lapacke_const(constant); }

magma_norm_t magma_norm_const(char letter);
const char *lapack_norm_const(magma_norm_t constant);
static inline char lapacke_norm_const(magma_norm_t constant) { return lapacke_const(constant); }

magma_dist_t magma_dist_const(char letter);
const char *lapack_dist_const(magma_dist_t constant);
static inline char lapacke_dist_const(magma_dist_t constant) { return lapacke_const(constant); }

magma_sym_t magma_sym_const(char letter);
const char *lapack_sym_const(magma_sym_t constant);
static inline char lapacke_sym_const(magma_sym_t constant) { return lapacke_const(constant); }

magma_pack_t magma_pack_const(char letter);
const char *lapack_pack_const(magma_pack_t constant);
static inline char lapacke_pack_const(magma_pack_t constant) { return lapacke_const(constant); }

magma_vec_t magma_vec_const(char letter);
const char *lapack_vec_const(magma_vec_t constant);
static inline char lapacke_vec_const(magma_vec_t constant) { return lapacke_const(constant); }

magma_range_t magma_range_const(char letter);
const char *lapack_range_const(magma_range_t constant);
static inline char lapacke_range_const(magma_range_t constant) { return lapacke_const(constant); }

magma_vect_t magma_vect_const(char letter);
const char *lapack_vect_const(magma_vect_t constant);
static inline char lapacke_vect_const(magma_vect_t constant) { return lapacke_const(constant); }

magma_direct_t magma_direct_const(char letter);
const char *lapack_direct_const(magma_direct_t constant);
static inline char lapacke_direct_const(magma_direct_t constant) { return lapacke_const(constant); }

magma_storev_t magma_storev_const(char letter);
const char *lapack_storev_const(magma_storev_t constant);
static inline char lapacke_storev_const(magma_storev_t constant) { return lapacke_const(constant); }

#ifdef __cplusplus
}
#endif
#endif
