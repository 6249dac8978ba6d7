"""schemathesis, on our own description of the API. `FUZZ_EXAMPLES` makes the run longer."""

import os
import subprocess
import sys
from pathlib import Path

# Two cores would spend minutes on the largest sizes, which the benchmark `costliest` covers.
SETTINGS = """
[dictionaries.sides]
values = [2, 3, 7, 12, 16]
[dictionaries.counts]
values = [1, 2, 3]
[parameters]
"query.width" = { dictionary = "sides", probability = 0.9 }
"query.height" = { dictionary = "sides", probability = 0.9 }
"query.count" = { dictionary = "counts", probability = 0.9 }
"""


def test_no_request_gives_a_server_error(server, tmp_path):
    (tmp_path / "schemathesis.toml").write_text(SETTINGS)
    command = [
        *(Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/openapi.json"),
        *("--checks", "not_a_server_error,content_type_conformance,response_schema_conformance"),
        *("--phases", "fuzzing", "--seed", "1", "--suppress-health-check", "all"),
        *("--max-examples", os.environ.get("FUZZ_EXAMPLES", "3"), "--request-timeout", "90"),
    ]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
