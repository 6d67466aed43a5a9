"""Draws the speed-ups of the README's problems and of the inverses against their order, as SVG."""

import math
from html import escape

from .results import Case
from .tables import HEADLINE, HEADLINE_SUITES, headline_title

Curve = dict[int, float]  # from the order to the speed-up

LABELS = HEADLINE | {"dgetri_gpu": "Inverse by LU", "dpotri_gpu": "Inverse by Cholesky"}
COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#56b4e9", "#e69f00", "#332288", "#777777"]
LEFT, RIGHT, TOP, BOTTOM = 50, 560, 45, 320


def curves_of(cases: list[Case], suites: tuple[str, ...]) -> dict[str, Curve]:
    curves: dict[str, Curve] = {label: {} for label in LABELS.values()}
    for case in cases:
        m, n, _ = case.size
        if case.ours["suite"] in suites and case.routine in LABELS and m == n and case.speedup is not None:
            curves[LABELS[case.routine]][n] = case.speedup
    return {label: curve for label, curve in curves.items() if curve}


def text(x: float, y: float, words: str, anchor: str = "start", colour: str = "#222") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" fill="{colour}">{escape(words)}</text>'


def draw(cases: list[Case]) -> str:
    curves, odd = curves_of(cases, (*HEADLINE_SUITES, "inverses")), curves_of(cases, ("odd",))
    orders = sorted({n for curve in curves.values() for n in curve})
    highest = math.ceil(2 * max(max(curve.values()) for curve in (*curves.values(), *odd.values()))) / 2

    def x(n: int) -> float:
        return LEFT + (RIGHT - LEFT) * math.log(n / orders[0]) / math.log(max(orders[-1] / orders[0], 2))

    def y(speedup: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * speedup / highest

    parts = ['<rect width="100%" height="100%" fill="white"/>', text(LEFT, 24, headline_title(cases))]
    for level in (half / 2 for half in range(int(2 * highest) + 1)):
        parts += [f'<path d="M{LEFT} {y(level):.0f}H{RIGHT}" stroke="{"#222" if level == 1 else "#ddd"}"/>']
        parts += [text(LEFT - 8, y(level) + 4, f"{level:g}", "end")]
    parts += [text(x(n), BOTTOM + 20, str(n), "middle") for n in orders]
    parts += [text((LEFT + RIGHT) / 2, BOTTOM + 40, "order n", "middle")]
    for place, ((label, curve), colour) in enumerate(zip(curves.items(), COLOURS, strict=False)):
        points = " ".join(f"{x(n):.0f},{y(curve[n]):.0f}" for n in sorted(curve))
        parts += [f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2.5"/>']
        parts += [f'<circle cx="{x(n):.0f}" cy="{y(curve[n]):.0f}" r="3.5" fill="{colour}"/>' for n in sorted(curve)]
        ring = f'r="5.5" fill="none" stroke="{colour}" stroke-width="1.5"'
        parts += [f'<circle cx="{x(n):.0f}" cy="{y(value):.0f}" {ring}/>' for n, value in odd.get(label, {}).items()]
        parts += [text(RIGHT + 12, TOP + 4 + 20 * place, label, colour=colour)]
    if odd:
        parts += [text(RIGHT + 12, BOTTOM, "Rings: odd n, with ld = n")]
    head = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 760 370" font-family="sans-serif" font-size="13">'
    return "\n".join([head, *parts, "</svg>\n"])
