"""What a checkout of MAGMA says about its testers: their sources in each precision, and the options for their runs."""

import ast
import re
import shutil
import subprocess
import sys
from pathlib import Path

# In place of the names in the table of MAGMA's run_tests.py. The sizes straddle the usual block sizes.
SIZES = {
    "n": "-n 1 -n 7 -n 33 -n 100",
    "tall": "-n 20,1 -n 100,33",
    "wide": "-n 1,20 -n 33,100",
    "mn": "-n 1 -n 33 -n 100 -n 100,20 -n 20,100",
    "nk": "-n 1 -n 33 -n 100,100,20 -n 20,20,100",
    "mnk": "-n 1 -n 33 -n 100,70,20 -n 70,100,20 -n 100,20,70 -n 20,70,100",
}
SETTINGS = {"ngpu": "--ngpu 2", "batch": "--batch 5", "nrhs": "--nrhs 3"}


def copy_sources(checkout: Path, copy: Path) -> None:
    """MAGMA's generator writes beside its input. The copy also lacks include/, so only our headers can be found."""
    for folder in ("testing", "example", "control", "tools"):
        shutil.copytree(checkout / folder, copy / folder, dirs_exist_ok=True)


def listed_in(makefile: Path, variable: str) -> list[Path]:
    lines = re.sub(r"(?m)^\s*#.*", "", makefile.read_text()).replace("\\\n", " ").splitlines()
    names = [name for line in lines if line.startswith(variable) for name in re.findall(r"\$\(cdir\)/(\S+)", line)]
    return [makefile.parent / name for name in names]


def in_precisions(copy: Path, template: Path, precisions: str) -> list[Path]:
    """Generates the template's forms in those precisions. A file that has no others stands for all."""
    declared = re.search(r"@precisions +\w+ +(\w+) +-> +([\w ]+)", template.read_text(errors="replace"))
    if not declared:
        return [template]
    others = [name for name in declared[2].split() if name[0] in precisions]
    generator = [sys.executable, "-B", str(copy / "tools/codegen.py"), *(f"-p{name}" for name in others), template.name]
    listing = copy / "generated" / f"{template.name}.{precisions}"
    if others and not (listing.exists() and listing.stat().st_mtime > template.stat().st_mtime):
        subprocess.run(generator, cwd=template.parent, check=True)
        listing.parent.mkdir(exist_ok=True)
        listing.write_bytes(subprocess.check_output([*generator, "--output"], cwd=template.parent))
    generated = [template.parent / name for name in listing.read_text().split()] if others else []
    return generated + [template] * (declared[1][0] in precisions)


def templates_by_kind(checkout: Path, copy: Path) -> dict[str, list[Path]]:
    """The copies of the checkout's programs, but for the sparse examples and the tester in CUDA Fortran."""
    patterns = {
        "examples": "example/example_[fv]*",
        "Fortran testers": "testing/testing_*.[fF]90",
        "testers": "testing/testing_*.cpp",
    }

    def is_template(path: Path) -> bool:
        return "@generated" not in path.read_text(errors="replace")

    return {
        kind: [copy / path.relative_to(checkout) for path in sorted(checkout.glob(pattern)) if is_template(path)]
        for kind, pattern in patterns.items()
    }


def support_sources(copy: Path) -> list[Path]:
    """The testers' own library, and the part of LAPACK's test suite that they call."""
    in_precisions(copy, copy / "testing/testing_z.h", "sdcz")
    templates = listed_in(copy / "testing/Makefile.src", "libtest_src")
    of_lapack = listed_in(copy / "testing/lin/Makefile.src", "liblapacktest_src")
    own = [source for template in templates for source in in_precisions(copy, template, "sdcz")]
    return own + [source for source in of_lapack if source.suffix == ".f"]


def text_of(node: ast.expr) -> str:
    if isinstance(node, ast.BinOp):
        return f"{text_of(node.left)} {text_of(node.right)}"
    if isinstance(node, ast.Name):
        return (SIZES | SETTINGS)[node.id]
    return str(ast.literal_eval(node))


def scheduled_runs(copy: Path) -> dict[str, list[str]]:
    """The arguments of each run that MAGMA's run_tests.py makes, by the tester's name."""
    runs: dict[str, list[str]] = {}
    for node in ast.walk(ast.parse((copy / "testing/run_tests.py").read_text())):
        if isinstance(node, ast.Tuple) and len(node.elts) == 4 and isinstance(node.elts[0], ast.Constant):
            name, options, sizes, _ = node.elts
            if re.fullmatch(r"testing_\w\w+", text_of(name)):
                runs.setdefault(text_of(name), []).append(" ".join(f"{text_of(options)} {text_of(sizes)}".split()))
    return runs


def unscheduled_runs(source: Path) -> list[str]:
    """For a program that run_tests.py leaves out."""
    takes_options = source.name.startswith("testing_") and source.suffix == ".cpp"
    return [f"-c {SETTINGS['batch']} -n 33 -n 100" if takes_options else ""]
