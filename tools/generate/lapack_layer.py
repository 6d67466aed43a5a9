"""The LAPACK layer's Fortran symbols. Each offers its arguments to the library by name, or else passes them on."""

from .host_lapack import symbol_of
from .spec import Routine, Variable
from .text import c_file, c_function, call_lines, filled_lines

BLAS = ["gemm", "hemm", "herk", "her2k", "trmm", "trsm"]
SOLVERS = ["getrf", "getrs", "gesv", "getri", "potrf", "potrs", "posv", "potri", "geqrf", "ungqr", "unmqr", "gels"]
SOLVERS += ["trtrs", "trtri", "hetrf", "hesv", "geqp3", "gelsd"]
SPECTRA = ["heev", "heevd", "heevr", "heevx", "hegv", "hegvd", "hegvx", "gesdd", "gesvd", "geev"]
OPERATIONS = BLAS + SOLVERS + SPECTRA


def operation_of(routine: Routine) -> str:
    """The complex routine's name, with no precision. A complex `syrk` is not `herk`, and keeps its own."""
    name = symbol_of(routine)[1:-1]
    prefixes = {"sy": "he", "or": "un"} if routine.precision.prefix in "sd" else {}
    return prefixes.get(name[:2], name[:2]) + name[2:]


def parameter(p: Variable) -> str:
    return f"const {'char' if p.base == 'char' else 'int'} *{p.name}" if p.is_value else f"void *{p.name}"


def entry(routine: Routine) -> str:
    symbol, operation = symbol_of(routine), f"AS_{operation_of(routine).upper()}"
    lengths = [f"{p.name}_length" for p in routine.parameters if p.base == "char"]  # which Fortran passes last
    head = call_lines(f"void {symbol}", [*map(parameter, routine.parameters), *(f"size_t {n}" for n in lengths)], "")
    identity = ["__func__", f'"{" ".join(routine.names)}"', operation, routine.precision.tag]
    arguments = [f".{p.name} = {'*' * p.is_value}{p.name}" for p in routine.parameters]
    return c_function(
        head,
        [
            filled_lines("    const lapack_job job = {", identity + arguments, "};"),
            "    if (!gabbro_run_for_lapack(&job))",
            call_lines("        CALL_NEXT", [symbol, *routine.names, *lengths], ";"),
        ],
    )


def source(declarations: list[list[Routine]]) -> str:
    entries = [entry(r) for routines in declarations for r in routines if operation_of(r) in OPERATIONS]
    return c_file(["interfaces/lapack/library/lapack.h", "interfaces/next_library.h"], entries)
