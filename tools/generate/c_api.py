"""The C headers, and the typed entries that lead to the typeless API layer."""

import re
from collections import defaultdict

from .spec import COMPLEX_MAKERS, Family, Routine, Variable
from .text import c_file, c_function, c_header, call_lines, comment

CALL_SITE = ["const char *func", "const char *file", "int line"]


def signature(routine: Routine, tail: str = "") -> str:
    suffix, site = ("_internal", CALL_SITE) if routine.takes_call_site else ("", [])
    return call_lines(f"{routine.result}{suffix}", [*map(str, routine.parameters), *site] or ["void"], tail)


def declaration(routine: Routine) -> str:
    lines = [signature(routine, ";")]
    if routine.takes_call_site:
        lines += [f"#define {routine.name}(...) {routine.name}_internal(__VA_ARGS__, MAGMA_CALL_SITE)"]
    return "\n".join(lines)


def includes_of(header: str) -> list[str]:
    """MAGMA's programs find the copies of each precision in its magmablas header."""
    return ["magma_copy.h" if header.startswith("magmablas_") else "magma_types.h"]


def headers(families: list[Family]) -> dict[str, str]:
    parts: dict[str, list[str]] = defaultdict(list)
    for entry in (entry for family in families for entry in family.entries):
        for header in dict.fromkeys(r.header for r in entry.routines if r.header):
            declarations = [declaration(r) for r in entry.routines if r.header == header]
            parts[header].append("\n".join([comment(entry.doc), *declarations]))
    return {f"include/{name}": c_header(name, includes_of(name), parts[name]) for name in parts}


def typeless_argument(p: Variable) -> str:
    return f"SCALAR_OF({p.name})" if p.is_value and p.base in COMPLEX_MAKERS else p.name


def with_positions(calls: str, names: list[str]) -> str:
    """Among the arguments of a macro, which is in capitals, each parameter is followed by its position."""
    counted = names[1:] if names[0] == "ngpu" else names
    located = {name: f"{name}, {position}" for position, name in enumerate(counted, 1)}

    def locate(macro: re.Match[str]) -> str:
        return f"{macro[1]}({', '.join(located.get(item, item) for item in macro[2].split(', '))})"

    return re.sub(r"\b([A-Z_]+)\(([^()]*)\)", locate, calls)


def checked_call(routine: Routine) -> list[str]:
    """Opens a call, runs the function that the spec names, and closes the call."""
    function, _, listed = with_positions(routine.calls, routine.names).removesuffix(")").partition("(")
    passed = {p.name: typeless_argument(p) for p in routine.parameters if p.name != "info"}
    takes_devices = routine.names[0] == "ngpu" and passed.pop("ngpu")
    takes_queue = passed.pop("queue", None)
    arguments = ["&c"]
    for item in re.split(r", (?![^()]*\))", listed):
        if item.endswith("{...}"):
            fields = [f".{name} = {{{value}, {position}}}" for position, (name, value) in enumerate(passed.items(), 1)]
            arguments += [f"&({item.removesuffix('{...}')}){{{fields[0]}", *fields[1:-1], fields[-1] + "}"]
        else:
            arguments += passed.values() if item == "..." else [passed.get(item, item)]
    origin = f'"{routine.name}"' + (", func, file, line" if routine.takes_call_site else "")
    names = " ".join("@" * (p.on_device and not p.extents) + p.name for p in routine.parameters)
    opening = ["&c", f"(origin){{{origin}}}", routine.precision.tag, f'"{names}"']
    result = routine.result.base
    is_void = result == "void" and "info" not in routine.names
    if is_void:
        opening += [(" || ".join(routine.writes) or "false") if takes_queue else "true"]
    lines = ["    call c;", call_lines("    call_open" + "_void" * is_void, opening, ";")]
    if takes_queue:
        lines += ["    queue_argument(&c, queue);"]
    if "info" in routine.names:
        lines += [f"    report_info_in(&c, {routine.names.index('info') + 1}, info);"]
    if takes_devices:
        lines += ["    devices_argument(&c, ngpu);"]

    if result == "magma_int_t" or "info" in routine.names:
        lines += [call_lines(f"    const dim result = {function}", arguments, ";")]
        return [*lines, f"    {returning(routine)}call_close(&c, result);"]
    if is_void:
        return [*lines, call_lines(f"    {function}", arguments, ";"), "    call_close_void(&c);"]
    value = f"{COMPLEX_MAKERS[result]}(creal(result), cimag(result))" if result in COMPLEX_MAKERS else "creal(result)"
    lines += [call_lines(f"    scalar result = {function}", arguments, ";")]
    return [*lines, "    result = call_close_number(&c, result);", f"    return {value};"]


def returning(routine: Routine) -> str:
    return "" if routine.result.base == "void" and routine.result.is_value else "return "


def definitions(routine: Routine) -> list[str]:
    """A routine with neither `calls` nor `body` is written by hand."""
    functions = []
    if routine.calls:
        functions += [c_function(signature(routine), checked_call(routine))]
    elif routine.body:
        functions += [c_function(signature(routine), [f"    {returning(routine)}{routine.body};"])]
    if routine.takes_call_site:  # Fortran has no macros
        head = call_lines(f"{routine.result.c_type}({routine.name})", [*map(str, routine.parameters)], "")
        target = f"    {returning(routine)}{routine.name}_internal"
        functions += [c_function(head, [call_lines(target, [*routine.names, "NULL", "NULL", "0"], ";")])]
    return functions


def entries(family: Family, fortran_wrappers: list[str]) -> str:
    functions = [text for entry in family.entries for routine in entry.routines for text in definitions(routine)]
    return c_file(family.includes, functions + fortran_wrappers)
