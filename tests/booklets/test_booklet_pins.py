"""A booklet's link gives the same puzzles for ever. Never change a row; add new ones.

A code stands for one puzzle, which `tests/codes.tsv` holds it to.
"""

import pytest

# The query, the class list, and the code of each puzzle.
PINS = [
    (
        "part=maze?level=1%26to_level=3%26seed=7&part=sorting?level=2%26rule=even%26seed=8",
        "",
        "1W8W-62 1E12-M3E8-GBA9 1V7N-RRBG-RFKN 1G27-N07X-GR",
    ),
    (
        "seed=5"
        "&part=maze?size=6"
        "&part=steps"
        "&part=maze?level=1%26scene=animals%26count=2"
        "&part=tracing",
        "",
        "1EXV-TW0H-MC1H-G20Q-NH 12ND-W103-E852-V 153T-PECF-0VE8-VPB 1GXD-K05G-PG",
    ),
    (
        "part=maze?level=2%26count=2%26seed=7&part=boxes?topic=add%26seed=8",
        "Name,Level\nIda Voss,1\nIda Voss,1\nTom Berg,\n",
        "1QZE-GWVW-8AZK 16MQ-FYEC-8B0F 16HA-T4GN-0VPE-5E4 1B0S-M9K8-80K0 19JD-QT9R-8G4G "
        "147Q-EZHA-0VPE-XG4 1TC8-AB4W-GWZY 1QFY-XV2W-GBKF 11RA-VD75-0VP6-NBV",
    ),
]


@pytest.mark.parametrize(("query", "names", "codes"), PINS)
def test_a_link_gives_its_puzzles_whatever_the_binding(client, query, names, codes):
    for binding in "", "&paper=a3&fold=true&lang=hr&cover=false", "&paper=8x10&answers=none":
        link = f"/api/v1/booklet.json?{query}{binding}"
        response = client.post(link, files={"file": names}) if names else client.get(link)
        assert [puzzle["code"] for puzzle in response.json()["puzzles"]] == codes.split()
