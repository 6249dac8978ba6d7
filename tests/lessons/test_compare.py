from statistics import fmean

import pytest

from mazesheets.core.algorithms import ALGORITHMS
from tests.support.pdf import ink_margin, page_text, pages

ENCLOSED = 2  # dead ends inside the 2, which the published table leaves out


def test_the_published_table(api):
    link = {"size": "20x15", "seeds": "1-100", "logo": 42, "algorithms": "backtracker,kruskal,prim"}
    backtracker, kruskal, prim = (
        e["dead_ends"] for e in api("compare.json", **link).json()["algorithms"]
    )
    assert (backtracker["min"], backtracker["max"]) == (24 + ENCLOSED, 37 + ENCLOSED)
    assert kruskal["mean"] == pytest.approx(82 + ENCLOSED, abs=3)
    assert prim["mean"] == pytest.approx(87 + ENCLOSED, abs=3)


def test_the_figures_are_those_of_the_mazes_and_stand_on_the_paper(api):
    link = {"size": 9, "grid": "hex"}
    mazes = [
        api("maze.json", algorithm="wilson", endpoints=True, seed=s, **link).json()
        for s in (2, 3, 4, 9)
    ]
    link |= {"algorithms": "Wilson", "seeds": "2 to 4, 9"}
    [entry] = api("compare.json", **link).json()["algorithms"]
    text = page_text(pages(api("compare.pdf", **link).content)[0])
    assert entry["passages"] == mazes[0]["passages"]
    for measure in "dead_ends", "route_length", "decisions":
        figures = [maze["stats"][measure] for maze in mazes]
        assert entry[measure] == {"min": min(figures), "mean": fmean(figures), "max": max(figures)}
        assert f"Wilson {min(figures)} {fmean(figures):.1f} {max(figures)}" in text


@pytest.mark.parametrize(
    "paper", [{"paper": "letter"}, {"paper": "a5", "orientation": "landscape"}]
)
def test_all_algorithms_fit_any_paper(api, paper):
    sheets = pages(api("compare.pdf", algorithms="all", seeds=1, size=8, **paper).content)
    text = " ".join(map(page_text, sheets))
    assert all(text.count(algorithm.label) >= 3 for algorithm in ALGORITHMS.values())
    assert min(map(ink_margin, sheets)) >= 10


def test_limits(refusal):
    assert "at most 79 seeds" in refusal("compare.json", size=60, seeds="1-1000")["seeds"]
    assert "1000 seeds" in refusal("compare.json", seeds="1-99999999999")["seeds"]
    assert (
        "Leave out Eller, Sidewinder, Binary tree"
        in refusal("compare.json", algorithms="all", logo=42)["algorithms"]
    )


def test_the_menu_opens_it_on_the_browsers_paper_with_its_measures_explained(client):
    page = client.get(
        "/compare?lang=en", headers={"Accept-Language": "en-US"}, follow_redirects=True
    )
    assert page.url.params["paper"] == "letter"
    assert "Decisions are the side branches" in page.text
