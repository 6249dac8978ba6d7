"""What the first release (88dea57) kept in browsers and files, and the puzzles that it printed.

The files in `tests/stored` were made with that release. Never change them; add those of later ones.
"""

import hashlib
import json
import re
from pathlib import Path
from textwrap import wrap

STORED = Path(__file__).parents[1] / "stored"
CLASSES = ["animals", "initials", "hidden-names"]
_UNBROKEN_CODE = re.compile(r'(?<=")1[0-9A-Z]{12,15}(?=")')


def stored(name):
    """Its codes get today's hyphens, which are no part of a code."""
    text = (STORED / f"{name}.json").read_text(encoding="utf-8")
    return json.loads(_UNBROKEN_CODE.sub(lambda code: "-".join(wrap(code[0], 4)), text))


def digest(maze):
    """Of a puzzle's JSON."""
    shape = [maze[part] for part in ("passages", "start", "finish")]
    return hashlib.sha256(json.dumps(shape).encode()).hexdigest()[:12]


def sheets_of(client, saved_class, query):
    """As a stored class lists them."""
    response = client.post(f"/api/v1/class-set.json?{query}", files={"file": saved_class})
    sheets = response.raise_for_status().json()["sheets"]
    return [sheet | {"maze": digest(sheet["maze"])} for sheet in sheets]
