! Solves a general system with the module `magma2`, which is the C API through iso_c_binding.
program solve
    use iso_c_binding
    use magma2
    implicit none
    integer, parameter :: n = 300
    real(c_double), allocatable :: A(:, :), b(:)
    integer, allocatable :: pivots(:)
    type(c_ptr) :: queue, dA, db
    integer :: i, j, info

    allocate(A(n, n), b(n), pivots(n))
    do j = 1, n
        do i = 1, n
            A(i, j) = 1/(n - i - j + 1.5_c_double)
        end do
    end do
    b = sum(A, dim=2)

    call magma_init()
    call magma_queue_create(0, queue)
    if (magma_dmalloc(dA, int(n*n, c_size_t)) /= 0) error stop
    if (magma_dmalloc(db, int(n, c_size_t)) /= 0) error stop
    call magma_dsetmatrix(n, n, A, n, dA, n, queue)
    call magma_dsetvector(n, b, 1, db, 1, queue)

    call magma_dgetrf_gpu(n, n, dA, n, pivots, info)
    if (info == 0) call magma_dgetrs_gpu(MagmaNoTrans, n, 1, dA, n, pivots, db, n, info)
    call magma_dgetvector(n, db, 1, b, 1, queue)

    print '(a, i0, a, es8.1)', 'info = ', info, ', error = ', norm2(b - 1)
    if (info /= 0 .or. .not. norm2(b - 1) < 1e-10_c_double) error stop

    if (magma_free(dA) /= 0) error stop
    if (magma_free(db) /= 0) error stop
    call magma_queue_destroy(queue)
    call magma_finalize()
    deallocate(A, b, pivots)
end program
