"""Programs of the system's that some tests need."""

import os
import shutil
import sys

import pytest

# Where installers put programs without adding them to the PATH.
FOLDERS = [
    "/usr/sbin",
    "/Applications/Firefox.app/Contents/MacOS",
    "/Applications/Google Chrome.app/Contents/MacOS",
    "/Applications/Microsoft Edge.app/Contents/MacOS",
    r"C:\Program Files\Google\Chrome\Application",
    r"C:\Program Files\Mozilla Firefox",
    r"C:\Program Files (x86)\Microsoft\Edge\Application",
]

posix_only = pytest.mark.skipif(
    sys.platform == "win32", reason="The test itself needs what Windows lacks."
)


def program(*names):
    """The first that is installed. With none the test is skipped, or in CI it fails."""
    places = os.pathsep.join([os.environ["PATH"], *FOLDERS])
    for name in names:
        if path := shutil.which(name, path=places):
            return path
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    return give_up(f"This needs {' or '.join(names)}.")
