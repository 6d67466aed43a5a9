# The simt back end's steps, for testing/run. Emulated threads are slow, so each size is the smallest that reaches its path.

# Those that reach the kernels' rare branches, and are quick here.
simt_unit_tests=(
    'asynchronous_drivers_*' 'each_bad_member_*' 'lists_of_pointers_*' 'a_singular_*' 'a_subnormal_pivot_*' 'trsm_divides_*'
    'norms_keep_*' 'narrowing_*' 'reflectors_survive_*' 'columns_at_opposite_ends_*' 'elimination_that_*' 'geqrs_finds_a_zero_*'
    'pivoted_qr_*' 'a_zero_diagonal_*' 'bunch_kaufman_*' 'the_vectors_of_a_jordan_*' 'info_is_that_of_*' 'single_precision_keeps_*'
    'columns_too_small_*' 'cusolver_jobs_treat_a_zero_pivot_*' 'qr_leaves_*' 'ties_and_near_ties_*'
    'vectors_that_balancing_*' 'balancing_reaches_*' 'hseqr_*' 'jacobi_*' 'each_pencil_*' 'batched_geev_*'
    'fp16_r*' 'batched_vectors_*' 'batched_least_squares_*' 'split_*' 'band_lu_*' 'hetrf_*'
)

# One variant of each tester, where a sweep would take too long.
draw() { with_testers "$1" "$2" --draw --batch 3 "${@:3}"; }

# Takes the card's name, the precisions, and a depth that goes round the pipeline's stages.
test_simt_products() {
    sweep "$1: small products" "$2(gemm|syrk|her2k)" --version 1 -n 37,50,20 --align 1 --offset 1
    draw "$1: batched products" "$2(gemm|syrk|herk)_v?batched" -n 9,5,3 -n 37,50,20 -n 128,64,$3
    sweep "$1: large tiles" "$2gemm" --version 1 -n 260,130,$3
    draw "$1: large tiles, misaligned" "$2(gemm|syrk|her2k)" --version 1 -n 257,129,$3 --align 1 --offset 1
    draw "$1: split-K" "$2(gemm|syrk)" --version 1 -n 20,9,520
    draw "$1: triangles" "$2(trsm|trmm|trsm_v?batched|trmm_batched)" -n 5,9 -n 70,37 -n 37,70 -n 130,131
    draw "$1: few right-hand sides" "$2trsm" --version 1 -SL -n 128,1 -n 200,3
    draw "$1: Cholesky" "$2potrf_(native|batched)" -n 20 -n 64 -n 200
    draw "$1: eigenvectors" "$2(sy|he)evd_gpu" -JV --version 1 -n 36 --nb 32
}

test_simt() {
    local -x GABBRO_BACKEND=simt OPENBLAS_NUM_THREADS=1 GABBRO_PANEL=gpu GABBRO_SIMT_CARD=h100
    local leaves='(getrf|geqrf2)_gpu'
    [[ ${TEST_FAMILY:-} ]] || step 'the emulator' "$bin/simt_tests"
    with_unit_tests 'unit tests' "@($(IFS='|' && echo "${simt_unit_tests[*]}"))"
    draw 'every tester' 'd.*|[scz](?!.*(ev|gv|svd|sdd|stedx|_m$)).*_(gpu|v?batched)' -n 11,9,5 --nrhs 2 --align 1 --offset 1
    sweep 'elementwise kernels and norms' '.(la(cpy|set|scl|swp|nge|nsy|nhe|g2.*|t2.*)|geadd|transpose.*|symmetrize)' \
        -n 37,50 -n 130,70 --align 1
    test_simt_products H100 '[dz]' 82
    draw 'halved triangles, many swaps' 'd(trsm|trmm|laswp)' --version 1 -SL -n 600,12
    draw 'many pivots' sgetrf_gpu --version 1 -n 600 --nb 300
    draw 'leaves in a block' ".$leaves|dgetrf_nopiv_gpu" -n 70,37 -n 500,20
    draw 'leaves in a cluster' ".$leaves" -n 1100,35 -n 40,140
    draw 'leaves beyond the registers' "[dc]$leaves" -n 2100,10
    for matrix in ones rands_small rands_large; do
        draw "QR of $matrix" '.geqrf(2_gpu|_batched)|dgels_gpu' --matrix $matrix -n 40,12 -n 530,4
        draw "eigenpairs of $matrix" 'dsyevd_(gpu|batched)' -JV --matrix $matrix -n 14
        draw "two stages for $matrix" '(ssy|zhe)evd_gpu' -JN --matrix $matrix -n 37 --nb 64
    done
    draw 'solvers' '[dc]((gesv|posv|getri|geqp3)_gpu|(sy|he)sv)|dsgesv_gpu' -n 45 --nrhs 3
    draw 'indefinite panels in several blocks' '(dsy|che)trf(_nopiv)?_gpu' -n 239
    sweep 'indefinite factors' '[dc]((sy|he)(trs_gpu|trf_aasen)|..inertia)' -n 71 --nb 20
    draw 'narrow bands' '.gb.*' -n 70,45 -n 45,70 --kl 3 --ku 2 --nrhs 11 --batch 2
    draw 'the widest bands in registers' '.gb.*' -n 70,45 -n 45,70 --kl 15 --ku 16 --nrhs 3 --batch 2
    draw 'wider bands' '[sz]gb.*' -n 75 --kl 35 --ku 9 --batch 1
    sweep 'band solves' '[dc]gbtrs_batched' -n 70 --kl 34 --ku 5 --nrhs 2 --batch 1
    draw 'two-sided panels' '[dc]ge(hrd|brd)' -n 37,35 -n 9,40
    draw 'two-sided panels, with several groups for a block' sgebrd -n 530,3
    draw 'QR iteration' '[sz]geev_gpu|dgees_gpu' -LV -RV -JV -n 45
    for matrix in cyclic unbalanced blocks ones; do
        draw "QR iteration for $matrix" 'sgeev_gpu' -RV --matrix $matrix -n 35
    done
    draw 'batches' '.(getrf|potrf|geqrf|gemv|gesv)_v?batched' -n 7 -n 16 -n 32 -n 70,35,9 -n 140,70,9
    draw 'tall members' '[dz](getrf|geqrf)_batched' -n 200,35 -n 530,9
    sweep 'batched eigenproblems' '.(sy|he)evd_batched' -L -n 9 -n 20 -n 40 --batch 2
    sweep 'batched nonsymmetric eigenproblems' '.geev_batched' -n 1 -n 2 -n 9 -n 37 --batch 2
    draw 'batched pencils' '.(sy|he)gvd_batched' -JV -n 7 -n 34 --batch 2
    draw 'batched SVDs, and members that differ' '(sgesdd_|[cd]gesdd_v|(ssy|zhe)evd_v)batched' -JV -n 9,13 -n 40,17
    draw 'Jacobi on chip' '.gesvj_batched' -n 1 -n 2,5 -n 32 -n 200,7 --batch 1
    draw 'Jacobi in two passes a step' cgesvj_batched -n 300,51 --matrix identity --batch 1
    sweep 'one stage' '(dsy|che)(evd|trd)_gpu' --version 1 -n 21
    draw 'one stage in a cluster, and in panels' '(ssy|zhe)evd_gpu' -JV --version 1 -n 171
    draw 'bidiagonal form in a cluster' 'zgesdd_gpu' --jobu s -n 75,66
    draw 'two stages, values' '(dsy|che)evd_gpu|dgesdd_gpu' -JN --jobu n -n 70 --nb 64
    draw 'two stages, vectors' '(dsy|zhe)evd_gpu' -JV -n 141 --nb 64
    draw 'two stages, a few vectors' 'ssyevdx_gpu' -JV --irange 3,11 -n 131 --nb 64
    draw 'two stages, singular vectors' 'zgesdd_gpu' --jobu s -n 70 -n 135 --nb 64
    GABBRO_DEVICES=2 draw 'two devices' '[dc](potrf|getrf)_mgpu' --ngpu 2 --nb 16 -n 70

    GABBRO_SIMT_CARD=t4
    test_simt_products T4 '[sz]' 67
    draw 'T4: cooperative leaves' ".$leaves" -n 1100,35
    draw 'T4: several leaves in a launch' '[dz]getrf_gpu' --version 1 -n 530,140
    draw 'T4: members that exchange through L2' '(dsy|zhe)evd_batched' -JV -n 97 --batch 3
    draw 'T4: nonsymmetric members beyond shared memory' '[dz]geev_batched' -n 70 -n 95 --batch 1
    sweep 'T4: bands beyond shared memory' '[dz]gb(sv|trs)_batched' --version 1 -n 37 --kl 5 --ku 1100 --batch 1
    draw 'T4: an SVD beyond shared memory' 'zgesdd_batched' --jobu n -n 90 --batch 1

    GABBRO_SIMT_CARD=a100
    test_simt_products A100 '[dcz]' 35
    with_unit_tests 'A100: split products' 'split_products_*'

    GABBRO_SIMT_CARD=b200
    with_unit_tests 'B200: split products' 'split_fp16_*'

    GABBRO_SIMT_CARD=rtx50
    draw 'RTX 50: the most shared memory' '[dz](gemm|potrf_native|trsm)' --version 1 -n 390,200,20
    draw 'RTX 50: leaves beyond a cluster' "d$leaves" -n 4000,5 -n 4200,5

    for GABBRO_SIMT_CARD in t4 a100 rtx30 rtx40 b200 rtx50; do
        draw "$GABBRO_SIMT_CARD: drivers" '[sz](gesv|posv|gels|gesdd|(sy|he)evd)_gpu|dgeev_gpu' -JV --jobu s -n 100,40 --nb 32
    done
}
