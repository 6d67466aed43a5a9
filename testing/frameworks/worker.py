"""Takes a framework, a group of cases and a folder. Runs those cases, and pickles there what each has observed."""

import pickle
import re
import sys
from pathlib import Path

from cases import Observation, cases_for
from frameworks import FRAMEWORKS, enable_if_asked

CASE_MARK = "case: "  # on stderr, among the lines of Gabbro's log


def observe(case, framework):
    try:
        return case.run(framework)
    except Exception as error:
        return Observation(re.sub(r"error code: \d+", "", f"{type(error).__name__}: {error}"))  # NVIDIA's varies


def main(framework_name, group, folder):
    framework = FRAMEWORKS[framework_name]()
    for case in cases_for(framework_name):
        if case.group == group:
            print(CASE_MARK + case.name, file=sys.stderr, flush=True)
            Path(folder, case.name).write_bytes(pickle.dumps(observe(case, framework)))


if __name__ == "__main__":
    main(*enable_if_asked(sys.argv[1:]))
