"""Reads interfaces/spec/*.toml. The format is described in CONTRIBUTING.md."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Precision:
    prefix: str
    element: str
    real: str = ""
    other: str = ""  # the same field in the other precision

    @property
    def tag(self) -> str:
        return f"TYPE_{self.prefix.upper()}" if self.real else "TYPE_BYTE"


PRECISIONS = {
    "s": Precision("s", "float", "float", "double"),
    "d": Precision("d", "double", "double", "float"),
    "c": Precision("c", "magmaFloatComplex", "float", "magmaDoubleComplex"),
    "z": Precision("z", "magmaDoubleComplex", "double", "magmaFloatComplex"),
    "i": Precision("i", "magma_int_t"),
    "p": Precision("p", "magma_ptr"),
    "index": Precision("index_", "magma_index_t"),
    "uindex": Precision("uindex_", "magma_uindex_t"),
    "": Precision("", "void"),
}
GENERIC = Precision("x", "T", "real", "other")
COMPLEX_MAKERS = {"magmaFloatComplex": "MAGMA_C_MAKE", "magmaDoubleComplex": "MAGMA_Z_MAKE"}


@dataclass(frozen=True)
class Variable:
    name: str
    base: str
    const: bool
    pointer: bool
    on_device: bool
    by_reference: bool  # the address of one value
    extents: str
    is_list: bool  # of pointers

    @property
    def is_value(self) -> bool:
        return not (self.pointer or self.by_reference or self.extents)

    @property
    def c_type(self) -> str:
        listed = f"*{'const ' * self.const}" * self.is_list
        return f"{'const ' * self.const}{self.base} {listed}{'*' * (self.pointer + self.by_reference)}"

    def __str__(self) -> str:
        return self.c_type + "const " * bool(self.const and self.pointer and self.extents) + self.name + self.extents


@dataclass(frozen=True)
class Routine:
    """One C function."""

    result: Variable
    parameters: list[Variable]
    precision: Precision
    header: str
    calls: str
    body: str
    takes_call_site: bool
    modules: list[str]
    subroutine: bool
    writes: list[str]  # its outputs, for a routine that returns nothing

    @property
    def name(self) -> str:
        return self.result.name

    @property
    def names(self) -> list[str]:
        return [p.name for p in self.parameters]


@dataclass(frozen=True)
class Entry:
    """One declaration of the spec, with the functions that it stands for."""

    generic: Routine
    routines: list[Routine]
    doc: str


@dataclass(frozen=True)
class Family:
    name: str
    title: str
    doc: str
    includes: list[str]
    entries: list[Entry]


@dataclass(frozen=True)
class Constant:
    name: str
    value: int
    letters: str = ""  # that the converter accepts; Fortran's module `magma` uses the first
    lapack: str = ""


@dataclass(frozen=True)
class Enumeration:
    name: str
    constants: list[Constant]


def expand(text: str, precision: Precision) -> str:
    """Replaces {x}, {real|complex} and {s|d|c|z}."""

    def choose(match: re.Match[str]) -> str:
        options = match[1].split("|")
        place = "sdcz".find(precision.prefix) if precision is not GENERIC else 3
        return precision.prefix if options == ["x"] else options[place * len(options) // 4]

    return re.sub(r"\{(x|[\w *@&,()]*(?:\|[\w *@&,()]*)+)\}", choose, text)


def expand_code(text: str, precision: Precision) -> str:
    return re.sub(r"\bT\b", precision.element, expand(text, precision))


def parse_variable(text: str, precision: Precision) -> Variable:
    match = re.fullmatch(r"(const )?(\w+) ([*@]?|@@|\*\*)(&?)(\w+)(\[.*\])?", text)
    if not match:
        raise ValueError(f"cannot read the declaration {text!r}")
    const, base, pointer, reference, name, extents = match.groups("")
    aliases = {"int": "magma_int_t", "c_int": "int", "queue": "magma_queue_t"}
    aliases |= {"T": precision.element, "real": precision.real, "other": precision.other}
    base = aliases.get(base, base)
    return Variable(name, base, bool(const), bool(pointer), "@" in pointer, bool(reference), extents, len(pointer) == 2)


def parse_routine(table: dict[str, Any], precision: Precision) -> Routine:
    head, _, tail = " ".join(expand(table["declare"], precision).split()).removesuffix(")").partition("(")
    if precision is GENERIC and "name" in table:
        head = re.sub(r"\w+$", table["name"], head)
    parameters = [parse_variable(text.strip(), precision) for text in tail.split(",") if text]
    of_elements = [p.name for p in parameters if p.pointer and not p.const and p.base == precision.element]
    return Routine(
        result=parse_variable(head, precision),
        parameters=parameters,
        precision=precision,
        header=expand(table["header"], precision),
        calls=expand_code(" ".join(table.get("calls", "").split()), precision),
        body=expand_code(table.get("body", ""), precision),
        takes_call_site=table.get("site", False),
        modules=table.get("modules", ["magma", "magma2"]),
        subroutine=table.get("subroutine", any(p.name == "info" and p.by_reference for p in parameters)),
        writes=table["writes"].split() if "writes" in table else of_elements[-1:],
    )


def parse_entry(table: dict[str, Any]) -> Entry:
    types = table.get("types", "s d c z").split() if "{" in table["declare"] or "types" in table else [""]
    routines = [parse_routine(table, PRECISIONS[key]) for key in types]
    generic = routines[0] if len(routines) == 1 and "types" in table else parse_routine(table, GENERIC)
    return Entry(generic, routines, " ".join(table["doc"].split()))


def read_family(path: Path) -> Family:
    table = tomllib.loads(path.read_text())
    entries = [parse_entry({"header": table["header"]} | routine) for routine in table["routine"]]
    return Family(path.stem, table["title"], table.get("doc", "").strip(), table["includes"], entries)


def read_spec(folder: Path) -> tuple[list[Family], list[Enumeration]]:
    index = tomllib.loads((folder / "index.toml").read_text())
    families = [read_family(folder / f"{name}.toml") for name in index["families"]]
    return families, [Enumeration(name, [Constant(*row) for row in rows]) for name, rows in index["constants"].items()]
