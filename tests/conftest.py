import httpx
import pytest

from tests.support.server import running_server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A real server on loopback, started by the real command."""
    with running_server(tmp_path_factory.mktemp("server"), MAZESHEETS_WORKERS="2") as running:
        yield running


@pytest.fixture(scope="session")
def client(server):
    with httpx.Client(base_url=server.url, timeout=90, trust_env=False) as http:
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
