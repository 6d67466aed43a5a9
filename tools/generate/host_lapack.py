"""magma_lapack.h: MAGMA's names for the routines of the host's BLAS and LAPACK."""

import tomllib
from dataclasses import replace
from pathlib import Path

from .spec import PRECISIONS, Routine, parse_routine
from .text import c_header, call_lines

PREAMBLE = """/* These are not ours: link the host's BLAS and LAPACK for them, as pkg-config does. */
#if defined(MAGMA_ILP64) && !defined(LAPACK_ILP64) && !defined(MKL_ILP64)
#error "magma_int_t is 64 bits wide. If the host's LAPACK has such integers too, define LAPACK_ILP64"
#endif"""


def symbol_of(routine: Routine) -> str:
    return routine.name.partition("_")[2] + "_"


def read_declarations(spec: Path) -> list[list[Routine]]:
    """The routines of each declaration, one for each precision."""
    return [
        [parse_routine({"declare": " ".join(text.split()), "header": ""}, PRECISIONS[p]) for p in precisions.split()]
        for precisions, texts in tomllib.loads(spec.read_text()).items()
        for text in texts.split(";")[:-1]
    ]


def declaration(routine: Routine) -> str:
    parameters = [replace(p, const=True, pointer=True) if p.is_value else p for p in routine.parameters]
    prototype = call_lines(str(routine.result), [*map(str, parameters)], ";")
    return f"#define {routine.name} {symbol_of(routine)}\n{prototype}"


def parts_of(declarations: list[list[Routine]]) -> list[str]:
    return ["\n".join(map(declaration, routines)) for routines in declarations]


def header(declarations: list[list[Routine]]) -> str:
    includes = ["magma_lapack_suite.h", "magma_mangling.h", "magma_types.h"]
    return c_header("magma_lapack.h", includes, [PREAMBLE, *parts_of(declarations)])


def suite_header(declarations: list[list[Routine]]) -> str:
    preamble = "/* The routines of LAPACK's test suite that MAGMA's testers call. No LAPACK library has them. */"
    return c_header("magma_lapack_suite.h", ["magma_types.h"], [preamble, *parts_of(declarations)])
