! Calls zgemm at the order that it is given, and checks the product on a random vector.
program product
    implicit none
    integer, parameter :: dp = kind(1d0)
    complex(dp), parameter :: alpha = (2, -1), beta = (0.5, 3)
    complex(dp), allocatable :: a(:, :), b(:, :), c(:, :), x(:, :), wanted(:, :)
    character(16) :: argument
    integer :: n
    real(dp) :: error

    call get_command_argument(1, argument)
    read (argument, *) n
    allocate (a(n, n), b(n, n), c(n, n), x(n, 1), wanted(n, 1))
    call fill(a)
    call fill(b)
    call fill(c)
    call fill(x)
    wanted(:, :) = alpha*matmul(a, matmul(conjg(transpose(b)), x)) + beta*matmul(c, x)
    call zgemm('N', 'C', n, n, n, alpha, a, n, b, n, beta, c, n)
    error = sum(abs(matmul(c, x) - wanted))/sum(abs(wanted))
    print *, error
    if (.not. error < 30*sqrt(real(n, dp))*epsilon(error)) error stop
contains
    subroutine fill(matrix)
        complex(dp), intent(out) :: matrix(:, :)
        real(dp) :: parts(n, 2)
        integer :: j
        do j = 1, size(matrix, 2)
            call random_number(parts)
            matrix(:, j) = cmplx(parts(:, 1) - 0.5, parts(:, 2) - 0.5, dp)
        end do
    end subroutine
end program
