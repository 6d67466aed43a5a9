! Solves a Hermitian positive definite system with the module `magma`, whose options are letters.
program solve
    use magma
    implicit none
    integer, parameter :: n = 300, dp = kind(1d0)
    complex(dp), allocatable :: A(:, :), x(:), b(:)
    complex(dp) :: energy
    integer(8) :: queue, dA, dx, db
    integer :: i, j, info

    allocate(A(n, n), x(n), b(n))
    do j = 1, n
        do i = 1, n
            A(i, j) = cmplx(0.5_dp**abs(i - j), 0.1_dp*(i - j)/n**2, dp)
        end do
    end do
    x = (1, 2)

    call magmaf_init()
    call magmaf_queue_create(0, queue)
    if (magmaf_zmalloc(dA, n*n) /= 0) error stop
    if (magmaf_zmalloc(dx, 2*n) /= 0) error stop
    call magmaf_zoff1d(db, dx, 1, n + 1)
    call magmaf_zsetmatrix(n, n, A, n, dA, n, queue)
    call magmaf_zsetvector(n, x, 1, dx, 1, queue)

    ! b = A x, and then x from b.
    call magmaf_zgemv('N', n, n, (1.0_dp, 0.0_dp), dA, n, dx, 1, (0.0_dp, 0.0_dp), db, 1, queue)
    energy = magmaf_zdotc(n, dx, 1, db, 1, queue)
    call magmaf_zposv_gpu(MagmaUpper, n, 1, dA, n, db, n, info)
    call magmaf_zgetvector(n, db, 1, b, 1, queue)

    print '(a, i0, a, es8.1)', 'info = ', info, ', error = ', norm2(abs(b - x))
    if (info /= 0 .or. .not. norm2(abs(b - x)) < 1e-10_dp) error stop
    if (.not. abs(energy/dot_product(x, matmul(A, x)) - 1) < 1e-12_dp) error stop

    if (magmaf_free(dA) /= 0) error stop
    if (magmaf_free(dx) /= 0) error stop
    call magmaf_queue_destroy(queue)
    call magmaf_finalize()
    deallocate(A, x, b)
end program
