"""The API reference."""

import textwrap

from .spec import Entry, Family
from .text import BANNER, WIDTH, call_lines


def section(entry: Entry) -> str:
    generic = entry.generic
    prototype = call_lines(str(generic.result), [*map(str, generic.parameters)] or ["void"], ";")
    parts = [f"### {generic.name}", f"```c\n{prototype}\n```", textwrap.fill(entry.doc, WIDTH)]
    facts = []
    if len(entry.routines) > 1:
        facts += ["Names: " + ", ".join(f"`{r.name}`" for r in entry.routines) + "."]
    if on_device := [p.name for p in generic.parameters if p.on_device]:
        facts += ["On the device: " + ", ".join(f"`{name}`" for name in on_device) + "."]
    if not generic.header:
        facts += [f"Only in the Fortran module `{generic.modules[0]}`."]
    return "\n\n".join(parts + textwrap.fill(" ".join(facts), WIDTH).split("\n\n")).rstrip()


def page(families: list[Family]) -> str:
    parts = [
        f"<!-- {BANNER} -->\n# API reference",
        "`x` is s, d, c or z. `T` is the element type and `real` its real type. Matrices are column-major.\n"
        "[Usage](usage.md) has the rules that all routines share, and their names in Fortran.",
        "\n".join(f"- [{f.title}](#{f.title.lower().replace(' ', '-')})" for f in families),
    ]
    for family in families:
        parts += [f"## {family.title}", family.doc, *map(section, family.entries)]
    return "\n\n".join(filter(None, parts)) + "\n"
