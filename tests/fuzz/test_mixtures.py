"""Values that are each valid, in seeded mixtures. `FUZZ_EXAMPLES` makes the run longer."""

import os
import random

import pytest

from mazesheets.documents.class_options import CLASS_SCHEMA
from mazesheets.export.formats import FORMATS
from mazesheets.kinds import KINDS
from mazesheets.options.option import as_text

ROUNDS = 3 * int(os.environ.get("FUZZ_EXAMPLES", "3"))
SIDES = [2, 3, 5, 9, 14, 21]
VALUES = {
    "width": SIDES,
    "height": SIDES,
    "rings": [2, 3, 7],
    "count": [2, 5],
    "start": [0, 1, "1,1"],
    "finish": [0, 3, "1,0"],
    "text": ["I", "Ž 7", "ANA"],
    "logo": ["I", "42"],
    "mask": ["4x4.__8", "8x2.8PA", "6x6.4AAAAHA"],
    "title": ["W" * 120, "שלום"],
    "instructions": ["W" * 300],
    "wall_colour": ["red", "777"],
    "solution_colour": ["blue"],
    "word": ["ab", "čačkalica, šuma", "迷宫"],
    "operations": ["/", "- x"],
    "numbers": ["0", "1000", "0-3"],
    "second": ["0", "7"],
    "rows": ["Why?;Because;No", "A;1;2;3;4\nB;5;6"],
    "steps": ["0", "1-3"],
    "seeds": ["0", "5-6"],
    "algorithms": ["eller", "wilson,prim"],
}


def choices(name, option):
    schema = option.values.schema()
    if name in VALUES or "enum" in schema:
        return VALUES.get(name) or schema["enum"]
    if schema["type"] == "integer":
        return [schema["minimum"], schema["minimum"] + 1, schema["maximum"]]
    return [True, False] if schema["type"] == "boolean" else [0, "šuma"]


def mixtures(schema, **always):
    chance, options = random.Random(schema.name), schema.options
    for _ in range(ROUNDS):
        names = chance.sample(sorted(options), chance.randint(1, 5))
        link = {name: as_text(chance.choice(choices(name, options[name]))) for name in names}
        yield chance, {name: text for name, text in always.items() if name in options} | link


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_a_sheet_is_made_or_refused_and_its_link_gives_it_again(client, kind):
    made = 0
    for chance, link in mixtures(kind.schema, seed=1, seeds=1, pixels=400):
        route = f"/api/v1/{kind.name}.{chance.choice(list(FORMATS))}"
        file = client.get(route, params=link)
        page = client.get(f"/{kind.name}", params=link, follow_redirects=True)
        assert {file.status_code, page.status_code} <= {200, 422}, file.url
        if file.is_success:
            made += 1
            assert client.get(file.headers["Content-Location"]).content == file.content, file.url
    assert made


def test_a_class_set_is_made_or_refused(client):
    names, made = "Ida Voss, 1\n李明\nČedo O’Neil, 4", 0
    for chance, link in mixtures(CLASS_SCHEMA, seed=1):
        link["sheet"] = chance.choice(choices("sheet", CLASS_SCHEMA.options["sheet"]))
        route = chance.choice(["/api/v1/class-set.json", "/api/v1/class-set.pdf", "/class"])
        response = client.post(route, params=link, data={"names": names})
        assert response.status_code in (200, 422), response.url
        made += response.is_success
    assert made
