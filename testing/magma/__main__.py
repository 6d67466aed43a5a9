"""Builds MAGMA's testers and examples, unedited, against an installation of Gabbro. Runs each tester with all the
options that MAGMA's run_tests.py gives it, at small sizes, and prints why each that does not pass does not."""

import argparse
import os
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from . import checkout
from .build import Builder, BuildError
from .verdict import fault_of_runs


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python3 -m testing.magma", description=__doc__)
    parser.add_argument("checkout", type=Path, help="of MAGMA, which is only read")
    parser.add_argument("prefix", type=Path, help="of the installation")
    parser.add_argument("--precisions", default="dz", help="some of the letters sdcz (default: dz)")
    parser.add_argument("--only", default="", metavar="REGEX", help="the programs whose files' names match")
    parser.add_argument("--folder", type=Path, default=Path("build/magma"), help="for what is built")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--keep-objects", action="store_true", help="even if the installed headers are newer")
    parser.add_argument("--no-gpu", action="store_true", help="run on the host back end, with a stand-in for cuBLAS")
    options = parser.parse_args()
    if not (options.checkout / "testing/run_tests.py").exists():
        parser.error(f"{options.checkout} is no checkout of MAGMA")
    if not any(options.prefix.glob("**/pkgconfig/magma.pc")):
        parser.error(f"{options.prefix} holds no magma.pc")
    if not re.fullmatch("[sdcz]+", options.precisions):
        parser.error("--precisions takes the letters s, d, c and z")
    return options


def fault_of(builder: Builder, source: Path, runs: list[str]) -> str:
    try:
        return fault_of_runs(builder.link(source), runs or checkout.unscheduled_runs(source), source.parent)
    except BuildError as error:
        return f"{source.stem} does not build: {error}"


def main() -> int:
    options = parse_options()
    copy = options.folder.resolve() / "source"
    checkout.copy_sources(options.checkout, copy)
    builder = Builder(options.prefix.resolve(), options.folder.resolve() / "programs", options.keep_objects)
    scheduled = checkout.scheduled_runs(copy)

    def first_fault(template: Path) -> str | None:
        """None if the template has none of the precisions."""
        faults = []
        for source in checkout.in_precisions(copy, template, options.precisions):
            runs = scheduled.get(template.stem, []) + scheduled.get(source.stem, []) * (source != template)
            faults.append(fault_of(builder, source, runs))
        return next(filter(None, faults), "") if faults else None

    support = checkout.support_sources(copy)
    os.environ.setdefault("GABBRO_DEVICES", "2")
    if options.no_gpu:
        os.environ.setdefault("GABBRO_BACKEND", "host")
        support.append(Path(__file__).resolve().with_name("host_cublas.c"))

    all_passed = True
    with ThreadPoolExecutor(options.jobs) as pool:
        try:
            builder.precompile()
            builder.archive(list(pool.map(builder.compile, support)))
        except BuildError as error:
            sys.exit(f"The testers' library does not build: {error}")
        for kind, templates in checkout.templates_by_kind(options.checkout, copy).items():
            passed = total = 0
            for fault in pool.map(first_fault, [path for path in templates if re.search(options.only, path.name)]):
                passed, total = passed + (fault == ""), total + (fault is not None)
                if fault:
                    print(fault, flush=True)
            if total:
                print(f"{passed} of {total} {kind} pass", flush=True)
            all_passed &= passed == total
    return int(not all_passed)


if __name__ == "__main__":
    sys.exit(main())
