import re

import pytest

from mazesheets.core.algorithms import ALGORITHMS

WANDERING = "algorithm=aldous-broder&seed=1"
REFUSED = [
    ("steps.pdf?seed=1&size=11", "width", "Make the size 10x10."),
    ("steps.svg?seed=1&size=40x2", "width", "Make the size 20x2."),
    ("steps.pdf?seed=1&size=30&steps=900", "width", "Clear “Steps”."),
    ("steps.pdf?seed=1&text=HELLO", "text", "Clear “"),
    ("steps.json?seed=1&grid=polar&rings=12", "rings", "Clear “Rings”."),
    ("steps.pdf?seed=3&steps=50", "steps", "Clear “Steps”."),
    ("steps.pdf?seed=3&steps=5&exercise=true", "steps", "Clear “Steps”."),
    (f"steps.pdf?{WANDERING}&size=10&steps=all", "steps", "Set “Steps” to 0-59."),
    ("compare.pdf?seeds=1&size=60&paper=a5&algorithms=all", "paper", "to A4."),
    ("compare.pdf?size=90&seeds=1", "width", "Make the size 60x60."),
    ("compare.pdf?size=6&seeds=1&grid=hex&algorithms=all", "algorithms", "Binary tree"),
    ("compare.json?size=6&seeds=1&grid=hex&algorithms=eller", "algorithms", "Leave out Eller."),
]


@pytest.mark.parametrize(("link", "field", "advice"), REFUSED)
def test_advice_is_in_the_forms_words_and_gives_a_sheet(client, link, field, advice):
    refused = client.get(f"/api/v1/{link}")
    [fault] = refused.json()["detail"]
    assert (fault["loc"][-1], advice in fault["msg"]) == (field, True), fault
    assert not re.search(f"(?<!Recursive )({'|'.join(ALGORITHMS)})", fault["msg"])
    mended = dict(refused.url.params) | fault["remedy"]
    assert client.get(refused.url.path, params=mended).status_code == 200


def test_the_player_gives_the_same_advice(client):
    assert "Make the size 10x10." in client.get("/learn/prim?seed=1&size=11").text
