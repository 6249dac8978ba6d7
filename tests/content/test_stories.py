import pytest

from mazesheets.content.stories import GROUPS, STORIES
from mazesheets.content.stories.things import COUNTING
from mazesheets.draw.pictures import PICTURES


def test_there_are_enough_for_a_class_and_each_is_in_one_group():
    assert len(STORIES) >= 100
    assert len(GROUPS["animals"].members) >= 40
    grouped = [name for key, group in GROUPS.items() if key != "mixed" for name in group.members]
    assert sorted(grouped) == sorted(STORIES)
    assert not GROUPS.keys() & STORIES.keys()


@pytest.mark.parametrize("told", [lambda s: s.title, lambda s: s.sentence, lambda s: s[:2]])
def test_no_two_are_alike(told):
    assert len(set(map(told, STORIES.values()))) == len(STORIES)


def test_each_picture_exists_and_has_one_meaning_in_its_story():
    for name, story in STORIES.items():
        meant = [*{story.character, story.goal}, story.thing, *story.dead_ends, *story.scenery]
        assert set(meant) <= PICTURES, name
        assert len(set(meant)) == len(meant), name
        assert len(story.scenery) >= 4, name
        assert story.thing in COUNTING, name
