"""The LAPACK layer's symbols: for each routine a table of its parameters, and its entries from Fortran and CBLAS."""

from .host_lapack import symbol_of
from .spec import Routine, Variable
from .text import c_file, call_lines, filled_lines

BLAS = ["gemm", "hemm", "herk", "her2k", "trmm", "trsm"]
SOLVERS = ["getrf", "getrs", "gesv", "getri", "potrf", "potrs", "posv", "potri", "geqrf", "ungqr", "unmqr", "gels"]
SOLVERS += ["trtrs", "trtri", "hetrf", "hesv", "geqp3", "gelsd"]
SPECTRA = ["heev", "heevd", "heevr", "heevx", "hegv", "hegvd", "hegvx", "gesdd", "gesvd"]
SPECTRA += ["geev", "geevx", "gees", "geesx", "hseqr"]
OPERATIONS = BLAS + SOLVERS + SPECTRA


def operation_of(routine: Routine) -> str:
    """The complex routine's name, with no precision. That of a symmetric routine is the Hermitian one's."""
    name = symbol_of(routine)[1:-1]
    return {"sy": "he", "or": "un"}.get(name[:2], name[:2]) + name[2:]


def kind_of(p: Variable) -> str:
    if p.base == "char":
        return "LETTER"
    if p.is_value and p.name in ("m", "n", "k", "nrhs"):
        return "SIZE"
    if p.is_value:
        return "WORK_LENGTH" if p.name.endswith("work") else "INTEGER"
    if p.base != "magma_int_t":
        return "ELEMENTS"
    return "INTEGERS_READ" if p.const or p.name == "jpvt" else "INTEGERS_WRITTEN"


def name_of(routine: Routine) -> str:
    return symbol_of(routine)[:-1]


def table(routine: Routine) -> str:
    identity = [f'"{" ".join(routine.names)}"', f"AS_{operation_of(routine).upper()}", routine.precision.tag]
    parameters = [f"PARAMETER({kind_of(p)}, {p.name})" for p in routine.parameters]
    head = f"static const lapack_routine {name_of(routine)} = {{"
    tail = "}, .is_symmetric = true};" if name_of(routine).startswith(("csy", "zsy")) else "}};"
    return filled_lines(head, [*identity, "{" + parameters[0], *parameters[1:]], tail)


def entries(macro: str, routine: Routine, parameters: list[str], addresses: list[str]) -> str:
    arguments = [declaration.split()[-1].lstrip("*") for declaration in parameters]
    lists = [call_lines("    ", items, "") for items in (parameters, addresses, arguments)]
    return ",\n".join([f"{macro}({name_of(routine)}", *lists]) + ")"


def fortran_entries(routine: Routine) -> str:
    lengths = [f"size_t {p.name}_length" for p in routine.parameters if p.base == "char"]  # which Fortran passes last
    return entries("FORTRAN_ENTRIES", routine, [*(f"void *{name}" for name in routine.names), *lengths], routine.names)


def cblas_parameter(p: Variable) -> str:
    """CBLAS takes real scalars by value, and complex ones by address."""
    if p.is_value:
        return f"{'int' if p.base == 'char' else 'int64_t'} {p.name}"
    return f"{p.base} {p.name}" if p.name in ("alpha", "beta") and p.base in ("float", "double") else f"void *{p.name}"


def cblas_entries(routine: Routine) -> str:
    parameters = ["int layout", *map(cblas_parameter, routine.parameters)]
    addresses = [f"&{name}".replace("&*", "") for _, name in map(str.split, parameters)]
    return entries("CBLAS_ENTRIES", routine, parameters, addresses)


def definitions(routine: Routine) -> str:
    for_cblas = [cblas_entries(routine)] if operation_of(routine) in BLAS else []
    return "\n".join([table(routine), fortran_entries(routine), *for_cblas])


def source(declarations: list[list[Routine]]) -> str:
    parts = [definitions(r) for routines in declarations for r in routines if operation_of(r) in OPERATIONS]
    return c_file(["interfaces/lapack/spellings.h"], parts)
