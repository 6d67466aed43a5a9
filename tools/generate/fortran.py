"""The modules `magma`, over C wrappers that take everything by address, and `magma2`, over the C API itself."""

import re
from dataclasses import replace

from .c_api import checked_call, returning
from .fortran_forms import Form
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
    "int64_t": "integer(c_int64_t)",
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
    integer, parameter :: magma_int_kind = c_long_long
#else
    integer, parameter :: magma_int_kind = c_int
#endif"""

# The two procedures behind the generic name of a routine that takes either form, and whether each takes addresses.
SPECIFICS = {"with_arrays": False, "with_addresses": True}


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


def wrapper(routine: Routine, symbol: str, parameters: list[Variable]) -> str:
    pairs = [wrapper_parameter(p) for p in parameters]
    result, verb = ("void ", "") if routine.subroutine else (routine.result.c_type, returning(routine))
    head = call_lines(f"{result}{symbol}", [declared for declared, _ in pairs] or ["void"], "")
    return c_function(head, [call_lines(f"    {verb}({routine.name})", [passed for _, passed in pairs], ";")])


def wrappers(form: Form) -> list[str]:
    """The C functions behind the module `magma`.

    A generic name tells ranks apart, so its procedures take arrays of any rank. Those come as descriptors, which the
    standard has begin with the array's address; so C reads them just as it reads an address.
    """
    name = f77_name(form.routine)
    indirect = [replace(p, on_device=p.pointer) for p in form.parameters()]
    specifics = [wrapper(form.routine, f"{name}_{suffix}", indirect) for suffix in SPECIFICS if form.takes_either]
    return [wrapper(form.routine, f"{name}_", form.parameters()), *specifics]


def bound_name(form: Form) -> str:
    return form.routine.name + "_subroutine" * form.subroutine


def void_entry(form: Form) -> str:
    """For a subroutine of `magma2` that has no way to return its error: it fails as a void routine does."""
    routine = replace(form.routine, result=replace(form.routine.result, base="void"))
    return c_function(
        call_lines(f"void {bound_name(form)}", [*map(str, routine.parameters)], ""), checked_call(routine)
    )


def c_functions(forms: dict[str, list[Form]], routines: list[Routine]) -> list[str]:
    """All that the modules need in C for these routines."""
    names = {r.name for r in routines}
    of_magma = [text for form in forms["magma"] if form.routine.name in names for text in wrappers(form)]
    return of_magma + [void_entry(form) for form in forms["magma2"] if form.subroutine and form.routine.name in names]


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


def any_rank_declaration(v: Variable) -> str:
    if v.pointer and not is_address(v):
        return f"{TYPES[v.base]}, contiguous :: {v.name}(..)"
    return f"{TYPES['char']} :: {v.name}" if is_option(v) else f77_declaration(v, v.name, False)


def procedure(kind: str, name: str, parameters: list[Variable], declarations: list[str], symbol: str = "") -> str:
    binding = f' &\n                bind(C, name="{symbol}")' if symbol else ""
    head = call_lines(f"        {kind} {name}", [p.name for p in parameters], "", " &") + binding
    return "\n".join([head, *(f"            {line}" for line in ["import", *declarations]), f"        end {kind}"])


def interface(form: Form, module: str) -> str:
    routine, parameters = form.routine, form.parameters()
    declare, name = (f77_declaration, f77_name(routine)) if module == "magma" else (bound_declaration, routine.name)
    kind = "subroutine" if form.subroutine or routine.subroutine or not returning(routine) else "function"
    declarations = [declare(p, p.name, False) for p in parameters]
    if kind == "function":
        declarations += [declare(routine.result, name, True)]
    return procedure(kind, name, parameters, declarations, bound_name(form) if module == "magma2" else "")


def generic_interface(form: Form) -> str:
    name = f77_name(form.routine)
    lines = [f"    interface {name}"]
    for suffix, as_addresses in SPECIFICS.items():
        parameters, symbol = form.parameters(as_addresses), f"{name}_{suffix}"
        lines += [procedure("subroutine", symbol, parameters, [*map(any_rank_declaration, parameters)], symbol)]
    return "\n".join([*lines, "    end interface"])


def constants(module: str, enumerations: list[Enumeration]) -> list[str]:
    every = [c for e in enumerations for c in e.constants]
    sizes = "sizeof_real = 4, sizeof_double = 8, sizeof_complex = 8"
    integer_size = "c_sizeof(0_magma_int_kind)"
    if module == "magma":
        letters = [f"character, parameter :: {c.name} = '{c.letters[0].lower()}'" for c in every if c.letters]
        more_sizes = f"sizeof_complex_16 = 16, sizeof_integer = int({integer_size})"
        return [*(f"integer, parameter :: {names}" for names in (sizes, more_sizes)), *letters]
    values = [f"integer(c_int), parameter :: {c.name} = {c.value}" for c in every]
    more_sizes = f"sizeof_complex16 = 16, sizeof_int = {integer_size}"
    every_size = (sizes, more_sizes, "sizeof_ptr = c_sizeof(c_null_ptr)")
    return [*(f"integer(c_size_t), parameter :: {names}" for names in every_size), *values]


def module_source(module: str, forms: list[Form], enumerations: list[Enumeration]) -> str:
    top = [f"! {BANNER}", f"module {module}", PREAMBLE, *(f"    {line}" for line in constants(module, enumerations))]
    interfaces = "\n\n".join(interface(form, module) for form in forms if not form.takes_either)
    generics = [generic_interface(form) for form in forms if form.takes_either]
    blocks = ["\n".join(top), f"    interface\n{interfaces}\n    end interface", *generics]
    return "\n\n".join(blocks) + f"\nend module {module}\n"
