import gc

import httpx
import pytest

from mazesheets.export.pdf import PdfUnavailable, has_pango
from tests.support.quick import LEFT_OUT, quick_tier
from tests.support.server import running_server

PATIENCE_SECONDS = 300  # speed is for the benchmarks, so a slow machine fails no test

gc.set_threshold(50_000)  # as in a worker: mazes are many small objects, with no cycles


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="a sample of the tests, with no browser")


def pytest_ignore_collect(collection_path, config):
    # None leaves the decision to pytest's own rules.
    return (config.getoption("quick") and collection_path.name in LEFT_OUT) or None


def pytest_collection_modifyitems(items, config):
    if config.getoption("quick"):
        items[:] = quick_tier(items)


def pytest_terminal_summary(terminalreporter, exitstatus):
    if exitstatus and not has_pango():
        terminalreporter.write_line(f"The tests of PDFs cannot pass here. {PdfUnavailable()}")


def pytest_collection_finish():
    gc.freeze()  # modules and test cases last for the whole run, so no sweep need visit them


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A real server on loopback, started by the real command."""
    settings = {"MAZESHEETS_WORKERS": "2", "MAZESHEETS_JOB_SECONDS": str(PATIENCE_SECONDS)}
    with running_server(tmp_path_factory.mktemp("server"), **settings) as running:
        yield running


@pytest.fixture(scope="session")
def client(server):
    with httpx.Client(base_url=server.url, timeout=PATIENCE_SECONDS, trust_env=False) as http:
        yield http


@pytest.fixture(scope="session")
def api(client):
    """`api("maze.json", seed=3)`: the response, which must be a success."""

    def get(route, **parameters):
        response = client.get(f"/api/v1/{route}", params=parameters or None)
        assert response.status_code == 200, response.text
        return response

    return get


@pytest.fixture(scope="session")
def refusal(client):
    """`refusal("maze.json", width=1)`: the sentences of the 422 response, by parameter."""

    def get(route, **parameters):
        response = client.get(f"/api/v1/{route}", params=parameters or None)
        assert response.status_code == 422
        return {fault["loc"][-1]: fault["msg"] for fault in response.json()["detail"]}

    return get
