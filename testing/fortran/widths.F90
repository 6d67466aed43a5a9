! Compiles only if each of these kinds is right.
subroutine with_magma(n, pivots, dA, queue)
    use magma
    implicit none
    integer(SIZE_KIND) :: n
    integer(PIVOT_KIND) :: pivots(*)
    integer(POINTER_KIND) :: dA
    integer(QUEUE_KIND) :: queue
    integer(magma_int_kind) :: info

    call magmaf_queue_sync(queue)
    call magmaf_dgetrf_gpu(n, n, dA, n, pivots, info)
end subroutine

subroutine with_magma2(n, dA)
    use magma2
    implicit none
    integer(BOUND_SIZE_KIND) :: n
    type(c_ptr) :: dA
    integer(magma_int_kind) :: info

    call magma_dpotrf_gpu(MagmaLower, n, dA, n, info)
end subroutine
