"""Rewrites the table of docs/magma.md that lists the functions of MAGMA's dense headers which Gabbro lacks."""

import argparse
import re
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parents[2]
BEGIN, END = "<!-- begin absent -->\n", "<!-- end absent -->\n"

# A name is in the first family that matches it.
FAMILIES = {
    "HIP and OpenCL": r"hip|opencl|clblas|_cl_",
    "Host LAPACK and CBLAS": r"lapackf77|^cblas_",
    "Block sizes and tuning": r"_get_|_use_|recommend|sm_size",
    "Integer vectors, pointers and checks for batches": r"ivec|imax|isum|prefix|checker|pointer|_const$|_setup$|_jb$",
    "Band matrices": r"_zgb|_gbtrf",
    "Half and mixed precision": r"_hget|_hlaswp|hsget|shget|shpo|fgmres|gmres|gelatrs|_hpd$|diag_sqrt|dimv|_zc[ghal]",
    "Indefinite systems": r"(he|sy)(trf|trs|sv)|inertia|sidi|lahef|_sym(_|$)|lascl_",
    "Two-stage and tridiagonal reductions": r"bulge|findVT|hetrd|trdtype|hbtype|2stage|latrd|larfy|cmp_vals|yield",
    "Eigenproblems and SVDs": r"laex|stedx|range$|move_eig|evj|svj|sort|labrd|lahr|laln2|laqtrs|latrsd|trevc",
    "Several devices": r"mgpu|htod|dtoh",
    "Steps of LU": r"get[rf]|gesv|piv|swp|swap|rbt|amax|ger[fu]|computecolumn",
    "Steps of Cholesky": r"pot[rf]",
    "Steps of QR": r"geqr|larf|unm2r|laqps|nrm2|panel",
    "Steps of BLAS, and copies": r"",
}


def declared_in(folder: Path) -> set[str]:
    text = "".join(path.read_text(errors="replace") for path in sorted(folder.glob("*.h")))
    code = re.sub(r"(?ms)/\*.*?\*/|//[^\n]*|^\s*#(?:[^\n]*\\\n)*[^\n]*|\breturn\b[^;]*", "", text)
    return set(re.findall(r"\w[\s*]+(\w+)\s*\([^(){};]*\)\s*;", code))


def table(checkout: Path) -> str:
    """The checkout has its headers in the precision z alone."""
    theirs = declared_in(checkout / "include")
    ours = set(re.findall(r"\w+", "".join(path.read_text() for path in (ROOT / "include").glob("*.h"))))
    absent: dict[str, list[str]] = defaultdict(list)
    for name in sorted(theirs - ours):
        absent[next(family for family, pattern in FAMILIES.items() if re.search(pattern, name))].append(name)
    rows = [
        f"| {family} | {' '.join(f'`{name}`' for name in absent[family])} |" for family in FAMILIES if absent[family]
    ]
    count = f"Gabbro lacks {len(theirs - ours)} of the {len(theirs)} functions, counting each once for all precisions."
    return "\n".join([count, "", "| Family | Names |", "|---|---|", *rows, ""])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m testing.magma.absent", description=__doc__)
    parser.add_argument("checkout", type=Path, help="of MAGMA")
    checkout = parser.parse_args().checkout
    if not (checkout / "include/magma_z.h").exists():
        parser.error(f"{checkout} is no checkout of MAGMA")
    page = ROOT / "docs/magma.md"
    head, _, rest = page.read_text().partition(BEGIN)
    page.write_text(head + BEGIN + table(checkout) + END + rest.partition(END)[2])


if __name__ == "__main__":
    main()
