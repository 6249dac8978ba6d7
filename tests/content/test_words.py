"""The word lists, against the CMU Pronouncing Dictionary and the spelling of each language."""

import re
from importlib.resources import files

import pytest

from mazesheets.content.words import lists
from mazesheets.content.words.categories import CATEGORIES
from mazesheets.content.words.offensive import offences
from mazesheets.content.words.pictured import LANGUAGES, pictured
from mazesheets.draw.pictures import PICTURES
from tests.support.phonics import dictionary

CONSONANTS = {"h": "HH", "j": "JH"}
VOWELS = {
    "a": "AE", "e": "EH", "i": "IH", "o": "(AA|AO)", "u": "AH", "uu": "UH", "ah": "AE",
    "aw": "(AO|AA)", "ai": "EY", "ee": "IY", "igh": "AY", "oa": "OW", "oo": "UW", "ow": "AW",
    "oi": "OY", "ur": "ER",
}  # fmt: skip
WITH_R = {"ar": "AA", "or": "AO", "air": "EH", "ear": "(IH|IY)"}
# Britons say these so, and the dictionary is American.
BRITISH = {"vase v.ar.z", "sloth s.l.o.th", "parrot", "parachute"}
NOT_IN_IT = {"aeroplane", "cockerel", "spaceman", "sweetcorn", "thumbtack", "toadstool"}
# A second way to count these words' syllables, which only keeps them off a sheet.
OTHER_CLAPS = {
    *("strawberry s.t.r.aw.b.r.ee", "battery b.a.t.r.ee", "owl ow.uh.l"),
    *("chocolate ch.o.k.uh.l.uh.t", "diamond d.igh.uh.m.uh.n.d"),
}


def as_arpabet(sound):
    """A pattern. Weak vowels differ from one speaker to the next, so any may stand for another."""
    weak = "(AH|IH|IY|UH)0"
    if sound in WITH_R:
        return f"{WITH_R[sound]}. R"
    if sound in VOWELS:
        return f"({VOWELS[sound]}.|{weak})"
    return {"uh": weak, "er": "ER0"}.get(sound) or CONSONANTS.get(sound, sound.upper())


def english_names():
    table = (files("mazesheets.content.words") / "pictured.txt").read_text(encoding="utf-8")
    rows = [row.split(" | ") for row in table.splitlines() if "|" in row and row[0] != "#"]
    return {name.strip("~ |") for row in rows for name in row[1].split(", ")}


def test_every_english_name_has_the_dictionarys_sounds():
    def is_right(name):
        word, sounds = name.rsplit(" ", 1)
        pattern = " ".join(map(as_arpabet, sounds.replace("'", "").split(".")))
        said = [
            " ".join(each) for each in dictionary(word) if re.fullmatch(pattern, " ".join(each))
        ]
        return said and ("'" not in sounds or re.search(r"[12]\D*$", said[0]))

    names = english_names()
    excused = BRITISH | NOT_IN_IT | OTHER_CLAPS
    assert len(names) > 400
    assert [n for n in names if not ({n, n.split()[0]} & excused or is_right(n))] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_names_300_pictures_of_the_library(language):
    pictures = [each.picture for each in pictured(language)]
    assert len(set(pictures)) == len(pictures) >= 300
    assert set(pictures) <= set(PICTURES)
    groups = {each.group for each in pictured(language)}
    for category in CATEGORIES.values():
        assert category.right | category.wrong <= groups
        assert not category.right & category.wrong


NUCLEI = {
    "es": r"(?:(?<=[qg])u(?=[eiéí]))?[iuü]?[aeoáéó][iuy]?(?![aeo])|[iu]?[aeoáéó]|[iu][iuy]|[iuíú]",
    "hr": r"[aeiou]|(?<![aeiou])r(?![aeiou])",
}


@pytest.mark.parametrize("language", NUCLEI)
def test_syllables_follow_from_the_spelling(language):
    def counted(each):
        return {said.syllables for name in each.names for said in name.sayings}

    sure = [each for each in pictured(language) if len(counted(each)) == 1]
    assert [p.word for p in sure if {len(re.findall(NUCLEI[language], p.word))} != counted(p)] == []


def test_real_words_are_in_the_dictionary_and_made_up_ones_are_not():
    graded = lists.REAL + lists.SIGHT + lists.NOUNS + lists.VERBS + lists.ADJECTIVES
    real = [word for words in (*graded, *lists.GRAPHEMES.values()) for word in words]
    assert [word for word in real if not dictionary(word)] == []
    made_up = [word for words in lists.MADE_UP for word in words]
    assert [word for word in made_up if dictionary(word) or offences("en", word)] == []


SOUND_OF_GRAPHEME = {
    "sh": "SH", "ch": "CH", "th": "TH|DH", "ng": "NG", "ai ay a-e": "EY", "ee ea": "IY",
    "igh ie i-e": "AY", "oa o-e": "OW", "oo ue ew u-e": "UW", "ar": "AA. R", "or": "AO. R",
    "ur er ir": "ER", "ow ou": "AW", "oi oy": "OY", "ear": "I[HY]. R", "air": "EH. R",
    "aw": "A[OA]",
}  # fmt: skip


def test_each_grapheme_has_its_usual_sound():
    sounds = {each: sound for alike, sound in SOUND_OF_GRAPHEME.items() for each in alike.split()}
    for grapheme, words in lists.GRAPHEMES.items():
        for word in words:
            assert re.search(grapheme.replace("-", "."), word)
            assert any(re.search(sounds[grapheme], " ".join(s)) for s in dictionary(word)), word
