"""Draws Gabbro's speed-up over cuSOLVER as SVG: python3 tools/plot.py < benchmark.csv > speedup.svg"""

import csv
import math
import sys
from collections.abc import Iterable
from html import escape

Curve = dict[int, float]  # from the order to the speed-up

LABELS = {"dgetrf_gpu": "LU", "dgeqrf2_gpu": "QR", "dpotrf_gpu": "Cholesky", "dheevd_gpu": "Eigenpairs"}
COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#56b4e9"]
LEFT, RIGHT, TOP, BOTTOM = 50, 560, 45, 320


def read_curves(rows: Iterable[dict[str, str]]) -> dict[str, Curve]:
    """Takes the square problems at default settings."""
    curves: dict[str, Curve] = {}
    for row in rows:
        plain = row["library"] == "cuSOLVER" and not row["settings"] and row["m"] == row["n"]
        if plain and row["routine"] in LABELS and row["gabbro_speedup"]:
            curves.setdefault(LABELS[row["routine"]], {})[int(row["n"])] = float(row["gabbro_speedup"])
    return curves


def text(x: float, y: float, words: str, anchor: str = "start", colour: str = "#222") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" fill="{colour}">{escape(words)}</text>'


def draw(curves: dict[str, Curve], title: str) -> str:
    orders = sorted({n for curve in curves.values() for n in curve})
    highest = math.ceil(2 * max(max(curve.values()) for curve in curves.values())) / 2

    def x(n: int) -> float:
        return LEFT + (RIGHT - LEFT) * math.log(n / orders[0]) / math.log(max(orders[-1] / orders[0], 2))

    def y(speedup: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * speedup / highest

    parts = ['<rect width="100%" height="100%" fill="white"/>', text(LEFT, 24, title)]
    for level in (half / 2 for half in range(int(2 * highest) + 1)):
        parts += [f'<path d="M{LEFT} {y(level):.0f}H{RIGHT}" stroke="{"#222" if level == 1 else "#ddd"}"/>']
        parts += [text(LEFT - 8, y(level) + 4, f"{level:g}", "end")]
    parts += [text(x(n), BOTTOM + 20, str(n), "middle") for n in orders]
    parts += [text((LEFT + RIGHT) / 2, BOTTOM + 40, "order n", "middle")]
    for place, ((label, curve), colour) in enumerate(zip(curves.items(), COLOURS, strict=False)):
        points = " ".join(f"{x(n):.0f},{y(curve[n]):.0f}" for n in sorted(curve))
        parts += [f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2.5"/>']
        parts += [text(RIGHT + 12, TOP + 4 + 20 * place, label, colour=colour)]
    head = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 700 370" font-family="sans-serif" font-size="13">'
    return "\n".join([head, *parts, "</svg>"])


def main() -> None:
    rows = list(csv.DictReader(sys.stdin))
    curves = read_curves(rows)
    if not curves:
        sys.exit("plot: the CSV compares no square FP64 problem with cuSOLVER")
    version = dict(part.split(" ", 1) for part in rows[0]["versions"].split(", "))
    title = f"Speed-up over cuSOLVER {version['cuSOLVER']} in FP64, on an {rows[0]['gpu']} with CUDA {version['CUDA']}"
    print(draw(curves, title))


if __name__ == "__main__":
    main()
