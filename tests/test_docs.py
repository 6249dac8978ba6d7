"""The docs' examples run, their links lead somewhere, and they name every parameter."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from mazesheets.booklets.options import BOOKLET_SCHEMA
from mazesheets.documents.class_options import CLASS_SCHEMA
from mazesheets.kinds import KINDS
from tests.support.programs import posix_only
from tests.support.silhouettes import letter_l, saved
from tests.support.workbooks import xlsx

ROOT = Path(__file__).parents[1]
DOCS = {path: path.read_text() for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
# Blocks that install or serve are left to test_install.py and test_proxy.py.
EXAMPLE = re.compile(r"```(sh|python)\n((?:curl|import|mazesheets (?!serve)).*?)```", re.DOTALL)
EXAMPLES = {path.name: found for path, text in DOCS.items() if (found := EXAMPLE.findall(text))}
STRICT_CURL = """curl() { command curl --silent --fail-with-body --noproxy '*' "$@"; }\n"""


@posix_only
@pytest.mark.parametrize("page", EXAMPLES)
def test_examples_run(server, tmp_path, page):
    (tmp_path / "4b.xlsx").write_bytes(xlsx([["Name"], ["Ida Voss"], ["Tom Berg"]]))
    (tmp_path / "cat.png").write_bytes(saved(letter_l()))
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    for language, example in EXAMPLES[page]:
        code = example.replace("http://127.0.0.1:8000", server.url)
        command = ["sh", "-ec", STRICT_CURL + code] if language == "sh" else ["python", "-c", code]
        subprocess.run(command, cwd=tmp_path, env=os.environ | {"PATH": path}, check=True)
        for name in re.findall(r'(?:-o |save\(")(\w[\w.-]+)', code):
            assert (tmp_path / name).stat().st_size > 500, name


def test_links_lead_to_files():
    for path, text in DOCS.items():
        for target in re.findall(r"\]\((?!https:)([^)#]+)", text):
            assert (path.parent / target).exists(), f"{path.name}: {target}"


def test_every_parameter_is_named():
    named = set(re.findall(r"`(\w+)[`=]", "".join(DOCS.values())))
    for schema in (BOOKLET_SCHEMA, CLASS_SCHEMA, *(kind.schema for kind in KINDS.values())):
        assert not schema.options.keys() - named
