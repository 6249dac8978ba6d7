"""What a form leaves enabled gives a sheet. `FUZZ_EXAMPLES` makes the run longer."""

import os
import random

import pytest

from mazesheets.puzzles.table import PUZZLES
from tests.support.form import Form, choose

ROUNDS = int(os.environ.get("FUZZ_EXAMPLES", "3"))


def opened(client, path, **link):
    return Form(client.get(path, params=link).raise_for_status())


def pdf_of(client, kind, link, **more):
    return client.get(f"/api/v1/{kind.name}.pdf", params=link | more)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("kind", PUZZLES.values(), ids=PUZZLES)
def test_any_one_choice_at_any_level_prints_for_any_seed(client, kind, paper):
    chance = random.Random(kind.name + paper)
    for level in range(1, 8):
        form = opened(client, kind.path, level=level, paper=paper, seed=1)
        for choice in chance.sample(form.choices, min(ROUNDS // 2, len(form.choices))):
            link = Form(choose(client, kind.path, form, *choice)).link
            response = pdf_of(client, kind, link, seed=chance.randrange(1000))
            assert response.status_code == 200, (response.url, response.text)


def test_few_mixtures_are_refused_and_their_advice_leads_to_a_sheet(client):
    chance, refused, tried = random.Random(1), [], 0
    for kind in list(PUZZLES.values()) * (2 * ROUNDS):
        form = opened(client, kind.path, seed=chance.randrange(1000))
        for _ in range(chance.randint(2, 5)):
            name = chance.choice(sorted({name for name, _ in form.choices}))
            value = chance.choice([value for own, value in form.choices if own == name])
            form = Form(choose(client, kind.path, form, name, value))
        tried += 1
        if (response := pdf_of(client, kind, form.link)).status_code != 200:
            refused.append(f"{response.url} {response.text}")
            remedy = response.json()["detail"][0].get("remedy")
            assert remedy, refused[-1]
            assert pdf_of(client, kind, form.link | remedy).status_code == 200, refused[-1]
    print(f"{len(refused)} of {tried} refused", *refused, sep="\n")
    assert len(refused) < 0.03 * tried, refused
