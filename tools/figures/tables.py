"""The Markdown of each generated block, by the name in its marker."""

import re

from .results import Case

# The suite `published` is divided by routine, and the first match counts. Any other suite is one table.
PUBLISHED_TABLES = {
    "batches": r"_batched",
    "factorizations": r"getrf|geqrf|potrf|sytrf",
    "eigensolvers": r"heevd|hegvd",
    "svd": r"gesdd",
    "solvers": r"gesv|posv",
    "kernels": r"gemm|herk|trsm",
}
HEADLINE = {
    "dgetrf_gpu": "LU",
    "dgeqrf2_gpu": "QR",
    "dpotrf_gpu": "Cholesky",
    "dheevd_gpu": "Symmetric eigenpairs",
    "dgesdd_gpu": "SVD with vectors",
    "dgeev_gpu": "Nonsymmetric eigenpairs",
}
HEADLINE_SUITES = ("published", "nonsymmetric")
COUNTED_SUITES = (*HEADLINE_SUITES, "inverses", "odd", "solves", "batched_blas")  # whose losses the README counts
HEADLINE_ORDERS = [1024, 4096, 8192, 16384]
VARIANTS = {"_values": ", values only", "_tenth": ", lowest tenth", "_upper": ", Upper", "_adjoint": ", adjoint"}


def table_of(case: Case) -> str:
    if case.ours["suite"] != "published":
        return case.ours["suite"]
    return next((name for name, pattern in PUBLISHED_TABLES.items() if re.search(pattern, case.routine)), case.routine)


def headline_cases(cases: list[Case]) -> list[Case]:
    published = [case for case in cases if case.ours["suite"] in HEADLINE_SUITES and case.routine in HEADLINE]
    return [case for case in published if case.peer and case.size[0] == case.size[1]]


def counted_cases(cases: list[Case]) -> list[Case]:
    """Those whose peer is NVIDIA's, and not another routine of ours."""
    counted = [case for case in cases if case.ours["suite"] in COUNTED_SUITES]
    return [case for case in counted if case.peer and not case.peer["library"].startswith("Gabbro")]


def markdown(header: list[str], rows: list[list[str]]) -> str:
    lines = ["| " + " | ".join(cells) + " |" for cells in [header, *rows]]
    return "\n".join([lines[0], "|" + "---|" * len(header), *lines[1:]])


def milliseconds(text: str) -> str:
    value = float(text)
    return f"{value:.0f} ms" if value >= 100 else f"{value:.3g} ms"


def times(speedup: float) -> str:
    return f"{speedup:.{2 if speedup < 10 else 1 if speedup < 100 else 0}f}x"


def routine_cell(case: Case) -> str:
    """The benchmark gives all precisions the complex routine's name."""
    name = re.sub(r"^([sd])he", r"\1sy", case.routine)
    suffix = next((suffix for suffix in VARIANTS if name.endswith(suffix)), "")
    return f"`{name.removesuffix(suffix)}`{VARIANTS.get(suffix, '')}"


def size_cell(case: Case) -> str:
    m, n, k = case.size
    if "_vbatched" in case.routine:
        return f"{k} up to {m}, a few of order {n}"
    if "gbsv" in case.routine:
        return (f"{k} of order {m}" if k else f"n = {m}") + f", kl = ku = {n}"
    if "_batched" in case.routine:
        return f"{k} of order {m}" if n in (m, 1) else f"{k} of {m} x {n}"
    if "gemm" in case.routine:
        return f"{m} x {n}, k = {k}"
    if "herk" in case.routine:
        return f"n = {n}, k = {k}"
    return f"n = {n}" if m == n else f"{m} x {n}"


def settings_cell(case: Case) -> str:
    text = re.sub(r"(arithmetic|geometric)=(\S+)", r"\1 values, condition \2", case.ours["settings"])
    text = re.sub(r"matrix=(\S+)", lambda kind: kind[1].replace("_", " "), text)
    text = text.replace("ld=n", "ld = n")
    return re.sub(r"[A-Z_]+=\S+", r"`\g<0>`", text) or "defaults"


def time_cell(case: Case) -> str:
    if case.ours["status"] != "ok":
        return "**failed its check**"
    iterations = int(case.ours["iterations"] or 0)
    return milliseconds(case.ours["ms"]) + (f", `iter` = {iterations}" if iterations else "")


def peer_cell(case: Case) -> str:
    if not case.peer:
        return ""
    time = [milliseconds(case.peer["ms"])] if case.peer["ms"] else []
    warning = ["failed its check"] if case.peer["status"] != "ok" else []
    return ", ".join([case.peer["library"], *time, *warning])


def speedup_cell(case: Case) -> str:
    if case.speedup is None:
        return ""
    return f"**{times(case.speedup)}, a loss**" if case.is_loss else times(case.speedup)


def table(cases: list[Case]) -> str:
    """A row for each case, and then where they were measured."""
    routines = list(dict.fromkeys(case.routine for case in cases))
    cases = sorted(cases, key=lambda case: (routines.index(case.routine), case.size))
    columns = {"Routine": routine_cell, "Size": size_cell}
    if any(case.ours["settings"] for case in cases):
        columns["Case"] = settings_cell
    columns["Gabbro"] = time_cell
    if any(case.peer for case in cases):
        columns |= {"Compared with": peer_cell, "Speed-up": speedup_cell}
    rows = [[cell(case) for cell in columns.values()] for case in cases]
    machines = dict.fromkeys("GPU: {gpu}. CPU: {cpu}. Versions: {versions}.".format_map(case.ours) for case in cases)
    return "\n\n".join([markdown(list(columns), rows), *machines])


def headline_title(cases: list[Case]) -> str:
    first = headline_cases(cases)[0]
    return f"Speed-up over cuSOLVER {first.version_of('cuSOLVER')} in FP64, on an {first.ours['gpu']}"


def headline(cases: list[Case]) -> str:
    cells = {(case.routine, case.size[1]): speedup_cell(case) for case in headline_cases(cases)}
    rows = [[label, *(cells.get((routine, n), "") for n in HEADLINE_ORDERS)] for routine, label in HEADLINE.items()]
    compared = counted_cases(cases)
    losses = sum(case.is_loss for case in compared)
    batches = [case.speedup for case in compared if table_of(case) == "batches" and case.speedup is not None]
    summary = f"Gabbro is slower than NVIDIA's libraries in {losses} of the {len(compared)} published cases."
    if batches:
        summary += f" On batched solvers its speed-up ranges from {times(min(batches))} to {times(max(batches))}."
    header = ["Problem", *(f"n = {n}" for n in HEADLINE_ORDERS)]
    return "\n\n".join([headline_title(cases) + ":", markdown(header, rows), summary])


def blocks(cases: list[Case]) -> dict[str, str]:
    if not headline_cases(cases):
        raise ValueError("the suite `published` compares no square FP64 problem with cuSOLVER")
    losses = [case for case in counted_cases(cases) if case.is_loss]
    tables = {name: table([c for c in cases if table_of(c) == name]) for name in {table_of(case) for case in cases}}
    return tables | {"headline": headline(cases), "losses": table(losses) if losses else "No published case is a loss."}
