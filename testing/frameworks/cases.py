"""The cases that run with and without Gabbro. Each takes a framework, and returns what it has observed."""

import hashlib
import itertools
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import numpy as np
from problems import PROBLEMS, definite, general, hermitian, singular_values

TYPES = ("float32", "float64", "complex64", "complex128")
FACTORIZATIONS = ("qr", "cholesky", "solve")
ALL = ("torch", "jax", "cupy")
WITH_STREAMS = ("torch", "cupy")


@dataclass
class Observation:
    same: object = None  # what must not change at all
    errors: list = field(default_factory=list)  # in units of the roundoff
    values: np.ndarray | None = None  # which may differ by rounding
    hides_nan: bool = False  # the results of bad input are all finite


@dataclass(frozen=True)
class Case:
    group: str  # whose cases share a process
    name: str
    run: Callable
    is_taken: bool = False  # on an H100
    frameworks: tuple = ALL


def as_tuple(results):
    return tuple(results) if isinstance(results, tuple | list) else (results,)


def observed(framework, problem, a, results):
    on_host = [framework.download(x) for x in as_tuple(results)]
    layouts = [(x.shape, x.dtype, framework.strides(y)) for x, y in zip(on_host, as_tuple(results), strict=True)]
    errors = [error / np.finfo(a.dtype).eps for error in problem.errors(a, *on_host)]
    return Observation(layouts, errors, None if problem.values is None else on_host[problem.values])


def plain(name, shape, dtype, framework):
    problem = PROBLEMS[name]
    a = problem.matrix(shape, dtype)
    x = framework.upload(a)
    seen = observed(framework, problem, a, problem.call(framework, x))
    assert np.array_equal(framework.download(x), a)
    return seen


def strided(name, shape, framework):
    """Every other column of a wider array, transposed."""
    problem = PROBLEMS[name]
    a = problem.matrix(shape, "float64")
    x = framework.upload(np.repeat(a.swapaxes(-1, -2), 2, axis=-1))[..., ::2].swapaxes(-1, -2)
    return observed(framework, problem, a, problem.call(framework, x))


def on_side_stream(name, shape, framework):
    """The matrix is right only after slow work on that stream."""
    problem = PROBLEMS[name]
    a = problem.matrix(shape, "float64")
    given, x, slow = framework.upload(a), framework.upload(0 * a), framework.upload(np.zeros((3000, 3000)))
    with framework.side_stream():
        problem.call(framework, given)
        for _ in range(10):
            slow = slow @ slow
        x += given
        return observed(framework, problem, a, problem.call(framework, x))


def in_graph(name, shape, framework):
    problem = PROBLEMS[name]
    calls = {
        "cholesky": framework.cholesky_without_waiting,
        "solve": lambda x: framework.linalg.solve_ex(x, x[..., :1] * x[..., 1:2])[0],
    }
    x = framework.upload(problem.matrix(shape, "float64"))
    results, replay = framework.graph_of(calls.get(name, partial(problem.call, framework)), x)
    for seed in 1, 2:
        a = problem.matrix(shape, "float64", seed)
        x[...] = framework.upload(a)
        replay()
    return observed(framework, problem, a, results)


def gradient(name, shape, framework):
    """Of a function that does not depend on the signs of vectors."""
    linalg = framework.linalg
    a = PROBLEMS[name].matrix(shape, "float64")
    weights = framework.upload(general(shape, "float64", seed=3))

    def function(x):
        if name == "eigh":
            w, v = linalg.eigh(x)
            return ((v * w[..., None, :] ** 3) @ v.swapaxes(-1, -2) * weights).sum()
        if name == "svd":
            u, s, vh = linalg.svd(x, full_matrices=False)
            return ((u * s[..., None, :] ** 3) @ vh * weights).sum()
        return (as_tuple(PROBLEMS[name].call(framework, x))[0] ** 2 * weights).sum()

    return Observation(values=framework.download(framework.gradient(function, framework.upload(a))))


def with_bad_element(name, shape, bad, framework):
    """In the first member. An exception must not change, and the other members must stay finite."""
    a = PROBLEMS[name].matrix(shape, "float64")
    first = a.reshape(-1, *shape[-2:])[0]
    if bad == "singular":
        first[:, 5] = 0
    elif bad == "indefinite":
        first[5, 5] = -1
    else:
        first[5, 2] = first[2, 5] = float(bad)
    results = [framework.download(x) for x in as_tuple(PROBLEMS[name].call(framework, framework.upload(a)))]
    members = int(np.prod(shape[:-2]))
    finite = np.all([np.isfinite(x).reshape(members, -1).all(axis=1) for x in results], axis=0)
    return Observation(finite[1:].tolist(), hides_nan=finite[0])


def semidefinite(shape, zero, framework):
    """Whether a factor is finite after a zero pivot depends on the triangle that the framework gives to NVIDIA."""
    a = definite(shape, "float64")
    a[..., zero, :] = a[..., :, zero] = 0
    call = getattr(framework, "cholesky_without_waiting", framework.linalg.cholesky)
    factor = framework.download(call(framework.upload(a)))
    is_finite = np.isfinite(factor).all()
    return Observation(is_finite, values=factor if is_finite else None)


def graded(name, shape, framework):
    """Jacobi's methods find even the small values of these to full relative accuracy."""
    scales = np.random.default_rng(0).permutation(np.logspace(0, -7, shape[-1]))
    if name == "svd":
        a = (general(shape, "float64") + shape[-1] ** 0.5 * np.eye(*shape[-2:])) * scales
    else:
        a = definite(shape, "float64") * np.sqrt(np.outer(scales, scales))
    a = a.astype("float32")
    problem = PROBLEMS[name]
    found = np.sort(framework.download(problem.call(framework, framework.upload(a))[problem.values]))
    exact = np.sort(np.linalg.svdvals(a.astype("float64")))
    no_digits = 0.02  # larger errors are all as useless, and differ by chance
    return Observation(errors=[np.minimum(np.max(abs(found - exact) / exact), no_digits) / np.finfo("float32").eps])


def repeated(framework):
    x = framework.upload(hermitian((300, 300), "float32"))
    calls = [lambda: framework.linalg.eigh(x)[1], lambda: singular_values(framework, x)]
    digests = [{hashlib.sha256(framework.download(call()).tobytes()).digest() for _ in range(3)} for call in calls]
    return Observation([len(distinct) for distinct in digests])


def on_full_card(name, shape, free_bytes, framework):
    problem = PROBLEMS[name]
    a = problem.matrix(shape, "float64")
    x = framework.upload(a)
    problem.call(framework, x)  # the framework's own kernels need memory to load
    framework.hold_memory(free_bytes)
    return observed(framework, problem, a, problem.call(framework, x))


def cases_of_shapes():
    """The types take turns, but for one shape that has them all."""
    small = [(2, 2), (31, 31), (3, 2, 9, 9)]
    taken = [(100, 100), (700, 700), (3, 260, 260)]
    oblong = [(300, 90), (90, 300), (4, 25, 12)]
    types = itertools.cycle(TYPES)
    for name in PROBLEMS:
        shapes = small + taken + (oblong if "svd" in name or name == "qr" else [])
        empty = [] if name == "solve" else [(0, 0), (0, 40, 40)]
        for shape in empty + shapes:
            for dtype in TYPES if shape == (100, 100) else [next(types)]:
                group = "real" if dtype.startswith("float") else "complex"
                is_taken = name not in FACTORIZATIONS and shape in taken
                yield Case(group, f"{name} {dtype} {shape}", partial(plain, name, shape, dtype), is_taken)


def cases_of_uses():
    """PyTorch has its own LU for that batch, and CuPy factors its members by QR one at a time."""
    spectral = [("eigh", (400, 400)), ("eigh", (3, 210, 210)), ("svd", (400, 300))]
    factorizations = [(name, shape) for name in FACTORIZATIONS for shape in [(1100, 1100), (100, 64, 64)]]
    for name, shape in spectral + factorizations:
        group, title = "factorizations" if name in FACTORIZATIONS else "spectra", f"{name} {shape}"
        unreached = {"solve": "torch", "qr": "cupy"}.get(name) if len(shape) > 2 else None
        uses = [("strided", strided, ALL), ("side stream", on_side_stream, WITH_STREAMS)]
        uses += [("graph", in_graph, ("torch",))] if name in FACTORIZATIONS else []
        uses += [("gradient", gradient, ("torch", "jax"))] if name != "solve" else []
        for use, run, frameworks in uses:
            reached = tuple(framework for framework in frameworks if framework != unreached)
            yield Case(group, f"{use} {title}", partial(run, name, shape), True, reached)

        bad_shape = (12, 10) if name == "svd" else shape  # NVIDIA's gesvd iterates on a NaN for a long time
        for bad in ["nan", "inf", *{"solve": ["singular"], "cholesky": ["indefinite"]}.get(name, [])]:
            yield Case(group, f"{bad} {name} {bad_shape}", partial(with_bad_element, name, bad_shape, bad))


def hard_cases():
    for name in "eigh", "svd":
        for shape in (200, 200), (4, 12, 12), (4, 60, 60):
            yield Case("spectra", f"graded {name} {shape}", partial(graded, name, shape), shape[0] > 4)
        for shape in (4, 12, 12), (2, 40, 40):
            yield Case("spectra", f"nan {name} {shape}", partial(with_bad_element, name, shape, "nan"))
    for shape, zero in itertools.product([(1100, 1100), (100, 64, 64)], [5, -1]):
        yield Case("factorizations", f"zero pivot {zero} of {shape}", partial(semidefinite, shape, zero), True)
    yield Case("spectra", "results repeat", repeated, True)
    for megabytes in 2048, 64:
        for name in "eigh", "svd", "qr":
            run = partial(on_full_card, name, (1100, 1100), megabytes << 20)
            yield Case("full card", f"{name} with {megabytes} MiB free", run, megabytes == 2048, WITH_STREAMS)


def cases_for(framework_name):
    return [case for case in [*cases_of_shapes(), *cases_of_uses(), *hard_cases()] if framework_name in case.frameworks]
