import pytest


@pytest.fixture
def post(client):
    def send(source, status=200, lang="en", **fields):
        files = {"file": ("q", source) if isinstance(source, bytes) else (None, source)}
        answer = client.post("/api/v1/questions", params={"lang": lang}, files=files, data=fields)
        assert answer.status_code == status, answer.text
        return answer.json()

    return send
