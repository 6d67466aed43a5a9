#include "testing/gpu_suite/cases.h"

#define MISALIGNED " --align 1 --offset 1"
#define DRIVERS "(po.*|ge(tr|sv|qr|ls).*|trtri.*|lauum.*|(or|un).qr.*)"
#define LEAVES "(getrf|geqrf)_async"

const test_case whole_card_cases[] = {
    {"empty and tiny sizes", ".*", "--draw -n 0 -n 1 -n 2,0,3 -n 2,3,1"},
    {"every variant, misaligned", ".*", "--sweep -n 23,30,12 --nrhs 3 --nb 8" MISALIGNED},
    {"whole and partial tiles", ".*", "--draw -n 131,150,77 --nrhs 70"},
    {"CPU panels", "." DRIVERS, "GABBRO_PANEL=cpu --draw -n 131,97,50 --nb 40" MISALIGNED},
    {"large tiles", ".(gemm|syrk)", "GABBRO_BLAS=own --draw --version 1 -n 1700,1600,90"},
    {"large tiles, misaligned", "dgemm", "--draw --version 1 -n 1665,1601,33" MISALIGNED},
    {"split-K", ".(gemm|syr2k|herk)", "--draw --version 1 -n 70,40,3000 -n 256,192,4100"},
    {"recursive triangles, many swaps", ".(trsm|trmm|laswp)", "--draw --version 1 -n 600,530 -n 700,2"},
    {"the tuned block sizes", ".(gesv|posv|gels|(getri|potri|sytr[fs]|hetr[fs]|geqp3)_gpu|.*aasen)",
     "--draw -n 700,650,600"},
    {"aligned copies, and inverses in several blocks", "[sd](gesv|posv|gels|getri|potri|trtri|lauum)_gpu",
     "--draw -n 1101 --nrhs 1003" MISALIGNED},
    {"Cholesky in an aligned copy", "spotrf_(gpu|async)", "--version 1 -n 6145" MISALIGNED},
    {"large factorizations", ".(getrf|geqrf2|potrf)_gpu", "--version 1 -n 1500 --nb 512"},
    {"LU stored by rows", "[sz]getrf_async", "-n 4700"},
    {"several leaves in a launch", ".getrf_async", "-n 9000,140"},
    {"leaves in a cluster, beyond it, and beyond the registers", "." LEAVES, "-n 8192,70 -n 20000,37 -n 90000,9"},
    {"leaves that go on to Householder's method", ".geqrf_async", "--matrix svd_geo --cond 1e6 -n 1300,70 -n 9000,37"},
    {"panels in inner blocks", ".geqrf_async", "-n 25001,150" MISALIGNED},
    {"Cholesky QR", ".geqrf2_gpu", "-n 70000,12"},
    {"the fallback from Cholesky QR", "[dc]geqrf2_gpu", "--matrix ones -n 70000,12"},
    {"transfers in several pieces", "d(potrf|getrf)", "--version 1 -n 2300 --nb 1024"},
    {"emulated products", "[dz](syrk|her2k|(getrf|potrf|geqrf2)_gpu)",
     "GABBRO_MATH=emulated --draw --version 1 -n 4700,4700,300"},
    {"products in FP16", "d(hgesv|shposv).*", "-n 2601 --nb 512" MISALIGNED},
    {"eigenproblems in one stage", ".(sy|he)evd_gpu", "--version 1 -JV -n 517"},
    {"eigenproblems in two stages", ".((sy|he)evd|gesdd)_gpu", "--version 1 -JV -n 517 --nb 128" MISALIGNED},
    {"two stages that fill the card", "zheevd_gpu", "--version 1 -JV -n 4001"},
    {"beyond the chip", "(dsy|[cz]he)evd_gpu", "--version 1 -JV -n 2301" MISALIGNED},
    {"beyond the chip, in single precision", "ssyevd_gpu", "--version 1 -JV -n 3203"},
    {"SVDs on chip", ".gesdd_gpu", "--jobu s -n 517,430" MISALIGNED},
    {"an SVD beyond the chip", "zgesdd_gpu", "--jobu s -n 1001"},
    {"nonsymmetric eigenproblems", ".geev|.gees_gpu", "-LV -RV -JV -n 731" MISALIGNED},
    {"balancing, and vectors to mend", "[sz]geev_gpu", "-RV --matrix frank -n 331"},
    {"diagonal blocks on the CPU", "[dc]gee[vs]_gpu", "-RV -JV --matrix blocks -n 531"},
    {"two-sided panels", "[sz]ge(hrd|brd)", "-n 2201,1100" MISALIGNED},
    {"a two-sided panel with several groups for a block", "dgebrd", "-n 40000,20 --nb 64"},
    {"large members", ".(getrf|potrf|geqrf)_v?batched", "--version 1 -n 257 -n 513"},
    {"large eigenproblems and SVDs in batches", "[sz]((sy|he)(ev|gv)d|gesdd)_v?batched", "--draw -n 257 -n 400,70"},
    {"nonsymmetric members, many at once", ".geev_batched", "--draw --batch 2200 -n 12 -n 41"},
    {"large nonsymmetric members, jointly and one by one", "[dc]geev_batched", "--batch 10 -n 290 -n 330"},
    {"more members than a grid has rows", "d(gesv|posv|geqrf|gemm|syevd|sygvd|gesdd)_v?batched",
     "--batch 65537 --align 1 -n 2"},
    {"Jacobi's method on chip, and in teams of blocks", ".gesvj_batched", "--draw -n 32 -n 64 -n 301,260 -n 9,40000"},
    {"Jacobi's method with more members than teams", "zgesvj_batched", "--batch 300 -n 90"},
    {"several devices", ".(getrf|potrf|geqrf2?)_m(gpu)?|dsy(evdx|gvd)_m", "--draw --ngpu 3 --nb 64 -n 323"},
    {"out of core", "[dc](gesv|posv|gels|gemm_host|trsm_m)",
     "GABBRO_DEVICE_MEMORY=900K --draw --ngpu 3 --nb 48 -n 450,330,200 --nrhs 90"},
    {0},
};

/* A product has a kernel for each size of tile, and for each way in which its two factors are stored. */
const test_case product_cases[] = {
    {"small tiles", ".gemm", "--sweep --version 1 -n 37,50,20" MISALIGNED},
    {"large tiles", ".gemm", "--sweep --version 1 -n 257,129,20"},
    {"large tiles that TMA cannot load", "dgemm", "--sweep --version 1 -n 257,129,20" MISALIGNED},
    {"split-K", ".gemm", "--version 1 -n 20,9,520"},
    {"triangles", ".trsm(_batched)?", "--sweep --version 1 -DN -n 70,9 -n 9,70 --batch 2"},
    {"batched products", ".gemm_batched", "--sweep --version 1 -n 37,30,9 -n 37,50,9 --batch 2"},
    {"Cholesky", ".potrf_(native|batched)", "--sweep -n 70 --batch 2"},
    {"eigenvectors in two stages", ".(sy|he)evd_gpu", "--version 1 -JV -n 70 --nb 64"},
    {"sweeps of the QR iteration", ".geev_gpu", "-RV -n 21 --nb 8"},
    {0},
};

const test_case split_product_cases[] = {
    {"split products", "[sc]gemm", "GABBRO_BLAS=own --sweep --version 1 -n 37,20,20 -n 20,37,20" MISALIGNED},
    {"split products in whole tiles", "[sc](gemm|syr2k)|cherk", "GABBRO_BLAS=own --draw --version 1 -n 260,130,40"},
    {"split products in several passes", "[sc]gemm", "GABBRO_BLAS=own --draw --version 1 -n 40,130,290"},
    {"split products inside trsm", "strsm", "GABBRO_BLAS=own --draw --version 1 -SL -n 300,20"},
    {0},
};

const test_case other_kernel_cases[] = {
    {"copies of long columns", ".lacpy", "--sweep -n 270,19 -n 257,260" MISALIGNED},
    {"elementwise kernels and norms", ".(la(cpy.*|set|scl|swp|nge|g2)|geadd|transpose.*|symmetrize)", "-n 37,50"},
    {"few right-hand sides", ".trsm(_batched)?", "--version 1 -n 128,1 --batch 2"},
    {"leaves in registers, and beyond them", "." LEAVES, "-n 70,37 -n 1100,9 -n 2100,7"},
    {"solvers", ".(ge(sv|tri)_gpu|geqrs_async|gels_gpu|((or|un)mqr|larfb|geqp3)_gpu)", "-n 45,40,30 --nrhs 3 --nb 16"},
    {"scaling into range", ".gels_gpu", "--matrix rands_large -n 45,40 --nb 16"},
    {"indefinite systems", ".((sy|he)sv(_nopiv_gpu)?|gesv_rbt)", "--sweep -n 21 --nb 8"},
    {"indefinite factors", "[dc]((sy|he)trs_gpu|..inertia)", "--draw -n 37 --nb 8"},
    {"refinement", "(ds|zc)(gesv|posv|geqrsv).*_gpu", "-n 21"},
    {"eigenproblems in one stage", ".(sy|he)evd_gpu", "--sweep --version 1 -n 13"},
    {"singular values", ".gesdd_gpu", "--jobu n -n 70 --nb 64"},
    {"singular vectors", ".gesdd_gpu", "--jobu s -n 35"},
    {"nonsymmetric eigenproblems", ".geev_gpu", "-RV --matrix blocks -n 12 --nb 8"},
    {"vectors to check", "dgeev_gpu", "-RV --matrix unbalanced -n 9 --nb 8"},
    {"bidiagonal panels", ".gebrd", "-n 9 --nb 8"},
    {"two devices", ".potrf_mgpu", "--ngpu 2 --nb 16 -n 70"},
    {"small members", ".(gesv|potrf|geqrf|getri|gemm|gemv)_batched", "-n 7 -n 16 -n 32 --batch 2"},
    {"Jacobi's method", ".gesvj_batched", "-n 7 -n 20000,3 --batch 1"},
    {"many swaps in members", ".getrs_batched", "-n 50 -n 70 --batch 2"},
    {"pencils, and members that differ", "[dc]((sy|he)gvd_batched|((sy|he)evd|gesdd)_vbatched)",
     "-JV -n 12,9 --batch 4"},
    {"tall members", ".(getrf|geqrf)_batched", "-n 70,9 -n 200,9 -n 530,9 --batch 2"},
    {"batched eigenproblems", ".(sy|he)evd_batched", "-JV -n 9 -n 33 --batch 2"},
    {"batched nonsymmetric eigenproblems", ".geev_batched", "-n 9 -n 35 --batch 2"},
    {"panels of one stage", "[cz]heevd_gpu", "--version 1 -JN -n 75"},
    {"real panels", "[sd]syevd_gpu", "--version 1 -JN -n 195"},
    {0},
};

const test_case small_shared_memory_cases[] = {
    {"a member that does not fit a block", "zheevd_batched", "-JV -n 65 --batch 1"},
    {"Jacobi's method in a team of blocks", "dgesvj_batched", "-n 700,12 --batch 1"},
    {0},
};

const test_case one_multiprocessor_cases[] = {
    {"leaves that exchange through L2", ".getrf_async", "-n 90,70"},
    {"a band beyond the registers, in s", "s(syevd|gesdd)_gpu", "--version 1 -JV --jobu s -n 197 --nb 64"},
    {"a band beyond the registers, in d and c", "[dc]((sy|he)evd|gesdd)_gpu",
     "--version 1 -JV --jobu s -n 133 --nb 64"},
    {"a band beyond the registers, in z", "z(heevd|gesdd)_gpu", "--version 1 -JV --jobu s -n 69 --nb 64"},
    {0},
};
