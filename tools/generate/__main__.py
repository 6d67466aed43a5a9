"""Writes the generated files, or with --check lists those that are out of date."""

import argparse
import sys
from pathlib import Path

from . import c_api, constants, fortran, host_lapack, lapack_layer, reference, typeless
from .fortran_forms import read_forms
from .spec import read_spec

ROOT = Path(__file__).parents[2]


def generated_files() -> dict[str, str]:
    families, enumerations = read_spec(ROOT / "interfaces/spec")
    routines = {f.name: [r for entry in f.entries for r in entry.routines] for f in families}
    of_lapack = host_lapack.read_declarations(ROOT / "interfaces/spec/host_lapack.toml")
    of_suite = host_lapack.read_declarations(ROOT / "interfaces/spec/lapack_suite.toml")
    of_layer = of_lapack + host_lapack.read_declarations(ROOT / "interfaces/spec/lapack_layer.toml")
    files = c_api.headers(families) | {
        "include/magma_constants.h": constants.header(enumerations),
        "include/magma_lapack.h": host_lapack.header(of_lapack),
        "include/magma_lapack_suite.h": host_lapack.suite_header(of_suite),
        "interfaces/lapack/entries.c": lapack_layer.source(of_layer),
        "interfaces/generated/constants.c": constants.source(enumerations),
        "testing/generated/typeless.h": typeless.header(families),
        "docs/api.md": reference.page(families),
    }
    forms = read_forms(ROOT / "interfaces/spec/fortran.toml", [r for group in routines.values() for r in group])
    for family in families:
        for_fortran = fortran.c_functions(forms, routines[family.name])
        files[f"interfaces/generated/{family.name}.c"] = c_api.entries(family, for_fortran)
    for module in forms:
        files[f"interfaces/generated/{module}.F90"] = fortran.module_source(module, forms[module], enumerations)
    return files


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    check = parser.parse_args().check
    files = {ROOT / name: text for name, text in generated_files().items()}
    stale = [path for path, text in files.items() if not path.exists() or path.read_text() != text]
    for path in stale:
        print(f"{path.relative_to(ROOT)} {'is out of date: run make generate' if check else 'written'}")
        if not check:
            path.parent.mkdir(exist_ok=True)
            path.write_text(files[path])
    return int(check and bool(stale))


if __name__ == "__main__":
    sys.exit(main())
