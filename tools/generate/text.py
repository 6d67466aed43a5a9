"""Laying out generated text."""

import textwrap

WIDTH = 120
BANNER = "This file is generated from interfaces/spec by `make generate`. Do not edit it."


def filled_lines(head: str, items: list[str], tail: str, continuation: str = "") -> str:
    """The items between `head` and `tail`, broken after commas."""
    indent = " " * (len(head) - len(head.lstrip()) + 8)
    lines = [head]
    for number, item in enumerate(items, 1):
        piece = item + ("," if number < len(items) else "")
        if len(lines[-1]) + len(piece) + len(tail) + 3 > WIDTH:
            lines.append(indent + piece)
        else:
            lines[-1] += piece if number == 1 else " " + piece
    return (continuation + "\n").join(lines) + tail


def call_lines(head: str, items: list[str], tail: str, continuation: str = "") -> str:
    return filled_lines(f"{head}(", items, f"){tail}", continuation)


def comment(text: str) -> str:
    return textwrap.fill(text, WIDTH - 3, initial_indent="/* ", subsequent_indent=" * ") + " */"


def c_file(includes: list[str], parts: list[str]) -> str:
    top = "\n".join([comment(BANNER), *(f'#include "{name}"' for name in includes)])
    return "\n\n".join([top, *parts]) + "\n"


def c_header(name: str, includes: list[str], parts: list[str]) -> str:
    guard = name.upper().replace(".", "_")
    top = "\n".join([comment(BANNER), f"#ifndef {guard}", f"#define {guard}", *(f'#include "{i}"' for i in includes)])
    opening, closing = '#ifdef __cplusplus\nextern "C" {\n#endif', "#ifdef __cplusplus\n}\n#endif\n#endif\n"
    return "\n\n".join([top, opening, *parts, closing])


def c_function(signature: str, statements: list[str]) -> str:
    return "\n".join([signature, "{", *statements, "}"])
