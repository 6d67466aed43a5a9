"""magma_lapack.h: MAGMA's names for the routines of the host's BLAS and LAPACK."""

import tomllib
from dataclasses import replace
from pathlib import Path

from .spec import PRECISIONS, parse_routine
from .text import c_header, call_lines

PREAMBLE = """/* These are not ours: link the host's BLAS and LAPACK for them, as pkg-config does. */
#if defined(MAGMA_ILP64) && !defined(LAPACK_ILP64)
#error "magma_int_t is 64 bits wide. If the host's LAPACK has such integers too, define LAPACK_ILP64"
#endif"""


def declaration(text: str, precision: str) -> str:
    routine = parse_routine({"declare": text, "header": ""}, PRECISIONS[precision])
    parameters = [replace(p, const=True, pointer=True) if p.is_value else p for p in routine.parameters]
    symbol = routine.name.partition("_")[2] + "_"
    return f"#define {routine.name} {symbol}\n" + call_lines(str(routine.result), [*map(str, parameters)], ";")


def header(spec: Path) -> str:
    parts = [
        "\n".join(declaration(" ".join(text.split()), precision) for precision in precisions.split())
        for precisions, texts in tomllib.loads(spec.read_text()).items()
        for text in texts.split(";")[:-1]
    ]
    return c_header("magma_lapack.h", ["magma_types.h"], [PREAMBLE, *parts])
