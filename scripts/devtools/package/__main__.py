"""scripts/package."""

import argparse
import subprocess
import sys

from ..environments import ROOT
from .installing import try_installs
from .release import PackageError, write_release


def main() -> None:
    """Write the files, and try them if asked."""
    parser = argparse.ArgumentParser(prog="scripts/package")
    parser.add_argument(
        "--try",
        dest="trial",
        action="store_true",
        help="then install them, and the last commit by git, into fresh environments and use them",
    )
    options = parser.parse_args()
    try:
        release = write_release(ROOT, ROOT / "dist")
        for path in (release.integration, release.wheel, release.sdist):
            print(path.relative_to(ROOT), flush=True)
        if options.trial:
            try_installs(release)
    except PackageError as error:
        sys.exit(str(error))
    except subprocess.CalledProcessError as error:
        sys.exit(f"This failed, for the reason above: {' '.join(map(str, error.cmd))}")


main()
