"""The modules `magma`, over C wrappers that take everything by address, and `magma2`, over the C API itself."""

import re

from .c_api import returning
from .spec import COMPLEX_MAKERS, Enumeration, Routine, Variable
from .text import BANNER, c_function, call_lines

INTEGER = "integer(magma_int_kind)"
TYPES = {
    "magma_int_t": INTEGER,
    "magma_device_t": INTEGER,
    "int": "integer(c_int)",
    "magma_index_t": "integer(c_int)",
    "magma_uindex_t": "integer(c_int)",
    "size_t": "integer(c_size_t)",
    "float": "real(c_float)",
    "double": "real(c_double)",
    "magmaFloatComplex": "complex(c_float_complex)",
    "magmaDoubleComplex": "complex(c_double_complex)",
    "char": "character(kind=c_char)",
}
HANDLES = {"magma_queue_t", "magma_event_t", "magma_ptr", "cudaStream_t", "cublasHandle_t", "cusparseHandle_t"}

PREAMBLE = """\
    use iso_c_binding
    implicit none

#ifdef MAGMA_ILP64
    integer, parameter :: magma_int_kind = c_long_long, {int_size} = 8
#else
    integer, parameter :: magma_int_kind = c_int, {int_size} = 4
#endif"""


def is_option(v: Variable) -> bool:
    return v.base not in TYPES and v.base not in HANDLES and v.base != "void"


def is_address(v: Variable) -> bool:
    """Whether Fortran sees an opaque address, rather than the data behind it."""
    return v.on_device or (v.pointer and (v.by_reference or v.base == "void"))


def f77_name(routine: Routine) -> str:
    return re.sub(r"^(magma|magmablas|gabbro)_", r"\1f_", routine.name)


def wrapper_parameter(p: Variable) -> tuple[str, str]:
    """The declaration of a parameter as Fortran passes it, and the argument for the C routine."""
    if p.by_reference or p.extents or (p.pointer and not is_address(p)):
        return str(p), p.name
    if is_option(p):
        return f"const char *{p.name}", f'constant_from_letter("{p.base[6:-2]}", *{p.name})'
    if p.is_value and p.base in COMPLEX_MAKERS:  # Fortran aligns it as two reals
        real = "float" if p.base == "magmaFloatComplex" else "double"
        return f"const {real} *{p.name}", f"{COMPLEX_MAKERS[p.base]}({p.name}[0], {p.name}[1])"
    return f"{'magma_int_t ' if p.base == 'size_t' else p.c_type}const *{p.name}", f"*{p.name}"


def wrapper(routine: Routine) -> str:
    pairs = [wrapper_parameter(p) for p in routine.parameters]
    result, verb = ("void ", "") if routine.subroutine else (routine.result.c_type, returning(routine))
    head = call_lines(f"{result}{f77_name(routine)}_", [declared for declared, _ in pairs] or ["void"], "")
    return c_function(head, [call_lines(f"    {verb}({routine.name})", [passed for _, passed in pairs], ";")])


def f77_declaration(v: Variable, name: str, is_result: bool) -> str:
    if is_address(v) or v.base in HANDLES:
        return f"integer(c_intptr_t) :: {name}{'(*)' * bool(v.extents)}"
    if is_option(v):
        return f"character :: {name}"
    kind = INTEGER if v.base == "size_t" and v.is_value and not is_result else TYPES[v.base]
    return f"{kind} :: {name}{'(*)' * v.pointer}"


def bound_declaration(v: Variable, name: str, is_result: bool) -> str:
    opaque = is_address(v) or (is_result and v.pointer)
    kind = "type(c_ptr)" if opaque or v.base in HANDLES else TYPES.get(v.base, "integer(c_int)")
    if is_result:
        return f"{kind} :: {name}"
    is_array = bool(v.extents) or (v.pointer and not opaque)
    return f"{kind}, {'target' if is_array or v.by_reference else 'value'} :: {name}{'(*)' * is_array}"


def interface(routine: Routine, module: str) -> str:
    declare, name = (f77_declaration, f77_name(routine)) if module == "magma" else (bound_declaration, routine.name)
    kind = "subroutine" if routine.subroutine or not returning(routine) else "function"
    binding = "" if module == "magma" else f' &\n                bind(C, name="{name}")'
    declarations = ["import", *(declare(p, p.name, False) for p in routine.parameters)]
    if kind == "function":
        declarations += [declare(routine.result, name, True)]
    head = call_lines(f"        {kind} {name}", routine.names, "", " &") + binding
    return "\n".join([head, *(f"            {line}" for line in declarations), f"        end {kind}"])


def constants(module: str, enumerations: list[Enumeration]) -> list[str]:
    every = [c for e in enumerations for c in e.constants]
    sizes = "sizeof_real = 4, sizeof_double = 8, sizeof_complex = 8"
    if module == "magma":
        letters = [f"character, parameter :: {c.name} = '{c.letters[0].lower()}'" for c in every if c.letters]
        return [f"integer, parameter :: {sizes}, sizeof_complex_16 = 16", *letters]
    values = [f"integer(c_int), parameter :: {c.name} = {c.value}" for c in every]
    more_sizes = "sizeof_complex16 = 16, sizeof_ptr = c_sizeof(c_null_ptr)"
    return [*(f"integer(c_size_t), parameter :: {names}" for names in (sizes, more_sizes)), *values]


def module_source(module: str, routines: list[Routine], enumerations: list[Enumeration]) -> str:
    preamble = PREAMBLE.format(int_size="sizeof_integer" if module == "magma" else "sizeof_int")
    interfaces = "\n\n".join(interface(r, module) for r in routines if module in r.modules)
    parameters = [f"    {line}" for line in constants(module, enumerations)]
    lines = [f"! {BANNER}", f"module {module}", preamble, *parameters, "", "    interface", interfaces]
    return "\n".join([*lines, "    end interface", f"end module {module}", ""])
