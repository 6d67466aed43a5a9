% Checks Octave's linear algebra by identities, with products that call no BLAS.
n = 70;
rand("seed", 1);
a = 2 * rand(n) - 1;
b = 2 * rand(n) - 1;

product = @(x, y) squeeze(sum(x .* permute(y, [3 1 2]), 2));
expect_equal = @(found, wanted) assert(max(abs(found - wanted)(:)) <= 1e-13 * max(abs(wanted)(:)));

definite = product(a, a') + n * eye(n);
definite = (definite + definite') / 2;
expect_equal(a * b, product(a, b));
expect_equal(product(definite, definite \ b), b);
[L, U, p] = lu(a, "vector");
expect_equal(product(L, U), a(p, :));
R = chol(definite);
expect_equal(product(R', R), definite);
[Q, R] = qr(a);
expect_equal(product(Q, R), a);
[U, S, V] = svd(a);
expect_equal(product(U .* diag(S)', V'), a);
[V, w] = eig(definite, "vector");
expect_equal(product(V .* w', V'), definite);
[V, w] = eig(b + b', definite, "vector");
expect_equal(product(b + b', V), product(definite, V .* w'));
[V, w] = eig(a, "vector");
expect_equal(product(a, V), V .* w.');
[Z, T] = schur(a);
expect_equal(product(product(Z, T), Z'), a);
tall = a(:, 1:40);
expect_equal(tall \ product(tall, b(1:40, :)), b(1:40, :));
disp("all right");
