"""Lists of matrices that differ in size. The members go to the solver in one array, and their results come in one."""

import itertools
import math
from collections.abc import Sequence

from gabbro._arguments import finish, square_shape, start_call
from gabbro._call import REAL_TYPES, Call, integers
from gabbro._kinds import Array, Shape


def _start(matrices: Sequence[Array]) -> tuple[Call, list[Array]]:
    call, members = start_call(*matrices)
    call.reads(call.kind.joined(members)[:, None])
    return call, members


def _output(call: Call, shapes: Sequence[Shape], *, real: bool = False) -> Array:
    return call.vectors((sum(map(math.prod, shapes)),), REAL_TYPES[call.dtype] if real else call.dtype)


def _split(call: Call, whole: Array, shapes: Sequence[Shape]) -> list[Array]:
    bounds = itertools.pairwise(itertools.accumulate(map(math.prod, shapes), initial=0))
    return [call.kind.xp.reshape(whole[start:end], shape) for (start, end), shape in zip(bounds, shapes, strict=True)]


def eigh(matrices: Sequence[Array], upper: bool, with_vectors: bool) -> tuple[list[Array], list[Array]]:
    if not matrices:
        return [], []
    call, members = _start(matrices)
    orders = [square_shape(a)[1] for a in members]
    value_shapes, vector_shapes = [(n,) for n in orders], [(n, n) for n in orders if with_vectors]
    values = _output(call, value_shapes, real=True)
    vectors = _output(call, vector_shapes) if with_vectors else call.omits()
    finish(call, (len(orders),), "Eigenvalues did not converge", "eigh_list", upper, len(orders), integers(orders))
    return _split(call, values, value_shapes), [x.T for x in _split(call, vectors, vector_shapes)]


def svd(matrices: Sequence[Array], full: bool, with_vectors: bool) -> tuple[list[Array], list[Array], list[Array]]:
    if not matrices:
        return [], [], []
    call, members = _start(matrices)
    shapes = [a.shape for a in members]
    s_shapes = [(min(m, n),) for m, n in shapes]
    u_shapes = [(m, m if full else min(m, n)) for m, n in shapes if with_vectors]
    vh_shapes = [(n if full else min(m, n), n) for m, n in shapes if with_vectors]
    s = _output(call, s_shapes, real=True)
    u, vh = (_output(call, each) if with_vectors else call.omits() for each in (u_shapes, vh_shapes))
    rows, columns = map(integers, zip(*shapes, strict=True))
    finish(call, (len(shapes),), "SVD did not converge", "svd_list", full, len(shapes), rows, columns)
    return _split(call, u, u_shapes), _split(call, s, s_shapes), _split(call, vh, vh_shapes)
