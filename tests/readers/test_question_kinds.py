"""Each kind of file gives the questions that its writer meant, or names the row and the cause."""

import pytest

from tests.support.workbooks import xlsx

RED, BEES = "1. The red planet?\n", "2. What do bees make?\n"
PLANETS, FOODS = "A. Venus\nB. Mars\n", "A. Honey\nB. Milk\n"
UNKEYED = f"{RED}{PLANETS}\n{BEES}{FOODS}\n"
SECOND = f"\n{BEES}{FOODS}ANSWER: A"
TWO = "The red planet?|Mars|Venus\nWhat do bees make?|Honey|Milk"
PARTS = f"Part A\n{UNKEYED}Part B\n1. A fish?\nA. Trout\nB. Seal\n2. A bird?\nA. Bat\nB. Wren\n\n"
FOUR = f"{TWO}\nA fish?|Trout|Seal\nA bird?|Wren|Bat"
KENYA = "Kenya?|Nairobi|Mombasa|Kisumu|Nakuru"
CARBON = "1. Carbon?\na) C\nb) Ca\nc) Co\nAnswer: C\n"
TWELVE = "|".join("abcdefghijkl").upper().replace("|", "x|") + "x"


def keyed(key):
    return f"{RED}{PLANETS}{key}\n{SECOND}"


def above(*choices, key):
    lines = (f"{letter}) {choice}" for letter, choice in zip("abcde", choices, strict=False))
    return "\n".join(["Pets?", *lines, f"Answer: {key}"])


# Each question as its text, its right answer and its wrong answers, between bars.
READ = {
    **{
        f"key {key!r}": (keyed(key), TWO)
        for key in [
            "Answer: B) Mars",
            "Answer: B (Mars)",
            "Ans. - mars.",
            "The correct answer is B.",
            "**Correct answer:** B – it is rusty",
            "Answer: B. Mars is rusty.",
            "Answer:\nB",
            "Answer:\nB. Mars",
            "(Answer: B)",
            "\nANSWER: B\n\nExplanation: it is rusty.\nVery rusty.",
            "Feedback: it is rusty,\nand cold.\nANSWER: B\nPoints: 1",
        ]
    },
    **{
        f"list {keys!r}": (UNKEYED + keys, TWO)
        for keys in [
            "1. B) Mars\n2. A) Honey",
            "Answers: 1. B) Mars 2. A) Honey",
            "Answer key\n1. Mars\n2. Honey\n\nGood luck!",
            "Answers\n1. Mars, 2. Honey",
            "---\n### Teacher's answer key\n1. **B** - it is rusty\n2. **A** - from nectar",
            "Key: 1-B, 2-A",
            "Answers\n1\tB\n2\tA",
            "Respuestas\n1) b\n2) a",
            "Space quiz – Answers\nQ1. Answer: B\nQ2. Answer: A",
        ]
    },
    "parts": (f"{PARTS}Answers\nPart A\n1. B 2. A\nPart B\n1. A 2. B", FOUR),
    "parts, reversed": (f"{PARTS}Answers\nPart B: 1. A 2. B\nPart A: 1. B 2. A", FOUR),
    "parts, unnamed": (f"{PARTS}1. B 2. A\n1. A 2. B", FOUR),
    "parts, titled": (
        f"{PARTS}Key\nZoo\n1. A\n2. B\nMix\n1. B\n2. A".replace("Part A", "Mix").replace(
            "Part B", "Zoo"
        ),
        FOUR,
    ),
    "parts, each keyed": (
        PARTS.replace("Part B", "Answers: 1. B 2. A\nPart B") + "Answers: 1. A 2. B",
        FOUR,
    ),
    "unnumbered, listed": (f"The red planet?\n{PLANETS}What do bees make?\n{FOODS}1. B 2. A", TWO),
    "paragraphs": (
        "Quiz\n\nChoose the best answer.\n\nSam has 5.\n\nHe eats 3.\n\nHow many?\nA. 2\nB. 8\n"
        "ANSWER: A\n\n2. Read this.\n\nWhy?\n\nA. So\n\nB. No\n\nANSWER: A",
        "Sam has 5. He eats 3. How many?|2|8\nRead this. Why?|So|No",
    ),
    "wrapped": (
        "1. Why?\nA. It is\nMars\n*B. It is far from\nEarth\n"
        "Geography\n2. How?\n*A. So\nB. Not\n so",
        "Why?|It is far from Earth|It is Mars\nHow?|So|Not so",
    ),
    "no gaps": (
        f"The red planet?\n{PLANETS}ANSWER: B\nExplanation: rust.\n"
        f"What do\nbees make?\n{FOODS}Key: A",
        TWO,
    ),
    "statements": (
        "1. Which are true?\n1. Ice floats.\n2. Lead floats.\nA. The first\nB. Each\nANSWER: A\n"
        "2. And these?\nI. Ice sinks.\nII. Lead sinks.\nA. I\nB. II\nANSWER: B",
        "Which are true? (1) Ice floats. (2) Lead floats.|The first|Each\n"
        "And these? I. Ice sinks. II. Lead sinks.|II|I",
    ),
    **{
        f"columns {choices!r}": (f"1.\tKenya?{choices}\nANSWER: C", KENYA)
        for choices in [
            "\nA. Mombasa     C. Nairobi\nB. Kisumu     D. Nakuru",
            "\nA. Mombasa C. Nairobi\nB. Kisumu D. Nakuru",
            "\nA.\tMombasa\tC.\tNairobi\nB.\tKisumu\tD.\tNakuru",
            "\na) Mombasa\tb) Kisumu\nc) Nairobi\td) Nakuru",
            " (a) Mombasa (b) Kisumu (c) Nairobi (d) Nakuru",
            "\nA - Mombasa\nB - Kisumu\nC - Nairobi\nD - Nakuru",
            "\n**A)** Mombasa\n**B)** Kisumu\n**C)** Nairobi\n**D)** Nakuru",
        ]
    },
    "one line each": (
        "1. The red planet? A. Venus B. Mars Answer: B\n2. What do bees make? a) Honey* b) Milk",
        TWO,
    ),
    "number alone": (f"Question 1\nThe red planet?\n{PLANETS}Answer: B\n{SECOND}", TWO),
    "initials": (
        "C. S. Lewis knew whom?\nA. John F. Kennedy\nB. Arthur C. Clarke\nC. Ford\n"
        "D. Robert E. Lee\nANSWER: B\nE. coli is what?\nA. A germ\nB. A fish\nANSWER: A",
        "C. S. Lewis knew whom?|Arthur C. Clarke|John F. Kennedy|Ford|Robert E. Lee\n"
        "E. coli is what?|A germ|A fish",
    ),
    "F to J": ("2. 9 x 8?\nF. 81\nG. 64\nH. 63\nJ. 72\n\nAnswers\n2. J", "9 x 8?|72|81|64|63"),
    "twelve choices": (
        "Last?\n" + "".join(f"{x[0]}. {x}\n" for x in TWELVE.split("|")) + "ANSWER: L",
        f"Last?|Lx|{TWELVE[:-3]}",
    ),
    "twelve columns": (
        f"Question|{'|'.join(f'Option {n}' for n in range(1, 13))}|Correct\nLast?|{TWELVE}|12",
        f"Last?|Lx|{TWELVE[:-3]}",
    ),
    "answers alone": (
        "1. Ice is hot.\nAnswer: False\n2. So is tea.\nAnswer: True",
        "Ice is hot.|False|True\nSo is tea.|True|False",
    ),
    "keys are answers": (
        f"{CARBON}2. Red?\n{PLANETS}Answer: Mars",
        "Carbon?|C|Ca|Co\nRed?|Mars|Venus",
    ),
    "keys are letters": (
        f"Cobalt?\nA. C\nB. Ca\nC. Co\nANSWER: C\nRed?\n{PLANETS}ANSWER: B",
        "Cobalt?|Co|C|Ca\nRed?|Mars|Venus",
    ),
    "examview": (
        "____\t1.\tThe red planet?\na.\tVenus\tb.\tMars\n____\t2.\tWhat do bees make?\n"
        "a.\tHoney\tb.\tMilk\n\nAnswer Section\n1.\tANS:\tB\tPTS:\t1\n2.\tANS:\tA\tPTS:\t1",
        TWO,
    ),
    "no letters": (f"{RED}○ Venus\n○ Mars\nAnswer: Mars\n{BEES}1) Honey\n2) Milk\nAnswer: 1", TWO),
    "Q and A": ("Q: Red?\nA: Mars\n\nQ: Big?\nA: Sun", "Red?|Mars|Sun\nBig?|Sun|Mars"),
    "a part of statements": (
        f"Part 1\n{UNKEYED}Part 2: true or false\n1. Ice is hot.\n\nKey\n1. b\n2. a\nPart 2\n1. F",
        f"{TWO}\nIce is hot.|False|True",
    ),
    "first starred": ("The red planet?;*Mars;Venus\nWhat do bees make?;*Honey;Milk", TWO),
    "key and star": ("The red planet?;Venus;*Mars;B\nWhat do bees make?;*Honey;Milk;A", TWO),
    "lettered cells": (
        "The red planet?;A) Venus;B) Mars;B\nWhat do bees make?;A) Honey;B) Milk;A",
        TWO,
    ),
    "numbered rows": ("1. The red planet?;Mars;Venus\n2. What do bees make?;Honey;Milk", TWO),
    "stars as text": (
        "Top grade?;A*;A\nAny number?;*args;**kw",
        "Top grade?|A*|A\nAny number?|*args|**kw",
    ),
    "entities": (
        "Tom &amp; Jerry&#039;s?;&quot;Cat&quot;;R&D;3 &lt; 5\n<p>5<sup>2</sup>?</p>;<p>25</p>;10\n"
        "Which HTML entity?;&lt;;<b>",
        'Tom & Jerry\'s?|"Cat"|R&D|3 < 5\n5²?|25|10\nWhich HTML entity?|&lt;|<b>',
    ),
    **{
        f"row for each choice {number}": (text.format("The red planet?", "What do bees make?"), TWO)
        for number, text in enumerate(
            [
                "Question,Choice,Correct\n{0},Venus,0\n{0},Mars,1\n{1},Honey,1\n{1},Milk,0",
                "Quiz\nID,Question,Letter,Answer,Is correct,Points\n1,{0},A,Venus,FALSE,0\n"
                "1,{0},B,Mars,TRUE,1\n2,{1},A,Honey,TRUE,1\n2,{1},B,Milk,FALSE,0",
                "{0}\tVenus\n\tMars\tx\n{1}\tHoney\tx\n\tMilk",
                "Question;Option;Correct?\n{0};;\n;Venus;no\n;Mars;yes\n{1}\n;Honey;yes\n;Milk;no",
                "Correct,Choice,Question\n0.0,Venus,{0}\n1.0,Mars,{0}\n1.0,Honey,{1}\n0.0,Milk,{1}",
                "{0};Venus\n{0};*Mars\n{1};*Honey\n{1};Milk",
            ]
        )
    },
    "gift": (
        "// space\n$CATEGORY: a\n\n::Q1:: The red planet? {~Venus #No =Mars #Yes ####Rust}\n\n"
        "::Q2::[html]<p>What do bees make?</p>{\n\t=Honey\n\t~%-50%Milk\n\t~%50%Wax\n}\n"
        "Ice is hot.{F}\n\n1 + 1 \\= {~3 ~%100%2} in \\{N\\}.",
        f"{TWO}\nIce is hot.|False|True\n1 + 1 = _____ in {{N}}.|2|3",
    ),
    "braces as text": ("True set?;{T};{F}", "True set?|{T}|{F}"),
    "all above": (above("Cat", "Dog", "All of the above", key="c"), "Pets?|Cat and Dog|Cat|Dog"),
    "all above, wrong": (
        above("Cat", "Ox", "Elk", "All of the above", "None of the above", key="a"),
        "Pets?|Cat|Ox|Elk|Cat, Ox and Elk|None of these",
    ),
    "all above, long": (
        above("c" * 40, "d" * 40, "All of the above.", key="c"),
        f"Pets?|All of these|{'c' * 40}|{'d' * 40}",
    ),
    "both": (
        above("Cat", "Elk", "Dog", "Both A and C", "Neither A nor B", key="d"),
        "Pets?|Both Cat and Dog|Cat|Elk|Dog|Neither Cat nor Elk",
    ),
    "both, in a row": ("Pets?;Both A and B;Cat;Dog", "Pets?|Both Cat and Dog|Cat|Dog"),
    "todas": ("¿Cuál?;Todas las anteriores;Sol;Mar", "¿Cuál?|Sol y Mar|Sol|Mar"),
    "letters as text": (
        above("A and B", "B and C", "C only", key="a"),
        "Pets?|A and B|B and C|C only",
    ),
}

WORDS = [("le chien", "the dog"), ("il y a", "there is"), ("le cheval", "horse, pony")]
LISTS = {
    f"{top}{line}": top + "\n".join(line.format(n, *pair) for n, pair in enumerate(WORDS, 1))
    for top, line in [
        ("", "{}.\t{} - {}"),
        ("", "{}.\t{}\t{}"),
        ("", "{}) {} = {}"),
        ("", "•\t{1} – {2}"),
        ("", "{1} : {2}"),
        ("", "{1}\u00a0: {2}"),
        ("", '"{}","{} - {}"'),
        ("By: me\nFor: you\n", "{}. {} - {}"),
        ("", "{1}:{2}"),
        ("", "{1}     {2}"),
        ("", "{1}\t-\t{2}"),
        ("French: animals\n\n", "{1} - {2}"),
        ("", "{1} → {2}"),
        ("", "{1} / {2}"),
        ("Animals\n\n", "{1} - {2}"),
        ("Unit 3: Animals\n", "{1}: {2}"),
        ("French - animals\n", "{}. {} - {}"),
        ("Français / Anglais\n", "{1} - {2}"),
        ("Français - Anglais\n", "{1} - {2}"),
        ("Francais\tAnglais\n", "{1}\t{2}"),
        ("Mot;Traduction\n", "{1};{2}"),
        ("French word\tEnglish meaning\n", "{1}\t{2}"),
    ]
}
SUMS = [
    [("7 x 8", "56"), ("9 - 4", "5"), ("12 : 4", "3")],
    [("9 - 4", "5"), ("8 - 1", "7")],
    [("1,5 + 1", "2,5"), ("0,5 + 1", "1,5")],
]

# The row that is left out, or that refuses the file, and the cause.
FAULTS = {
    "forgotten star": ("A?;a;*b\nB?;c;d\nC?;*e;f", "Row 2 does not say which"),
    "stars under headings": ("Question;Correct;Wrong\nA?;a;*b\nB?;*c;d", "Head the columns"),
    "stray star": ("A?;a;b\nB?;c;*d\nC?;e;f", "Row 2 marks an answer"),
    "lettered cells": ("A?;a) x;b) y\nB?;a) z;b) w", "Row 1 does not say which"),
    "letter or answer": (CARBON, "In row 1, “C” is both a choice and"),
    "letter in another case": (f"{CARBON}2. Red?\na) x\nb) y\nAnswer: b", "In row 1, “C” is both"),
    "mixed keys": ("Question;A;B;C;Key\nC?;C;Ca;Co;C\nD?;x;y;z;B\nE?;xx;yy;zz;yy", "In row 2, “C”"),
    "letter and answer differ": (keyed("Answer: A) Mars"), "In row 1, “A) Mars” names none"),
    "two letters": (keyed("Answer: A, B"), "Row 1 has more than one"),
    "star and key differ": (f"{RED}*{PLANETS}ANSWER: B\n{SECOND}", "Row 1 has keys or marks"),
    "one key for two parts": (f"{PARTS}Answers\n1. B 2. A", "Row 19 has a key for question 1"),
    "key without question": (f"{UNKEYED}1. B 2. A 3. C", "no such question"),
    "skipped letter": (f"{RED}{PLANETS}D. Sun\nANSWER: B\n{SECOND}", "row 1 skip or repeat"),
    "lost question": (f"{RED}{PLANETS}{FOODS}ANSWER: B\n{SECOND}", "row 1 skip or repeat"),
    "word without meaning": ("a1 - x\nb1 - y\nlonely\nc1 - z", "Row 3 needs"),
    "numbered words": ("1.\tbecause\n2.\tfriend\n3.\tpeople", "Row 1 starts with its number"),
    "two verdicts": ("Question,Choice,Correct\nA,a,1\nA,b,0\nB,c,1\nB,d,1", "Row 4 has more than"),
    "error in a cell": ("A?;a;b\nB?;#REF!;c", "Row 2 has a spreadsheet’s error"),
    "gift essay": ("A?{=a ~b}\n\nWrite.{}", "Row 3 is not a multiple-choice"),
    "gift brace": ("A?{=a ~b}\n\nB?{=a ~b", "row 3 needs one pair of braces"),
    "unknown order": ("Pets?;Both A and B;Cat;Dog;Elk", "points at other choices"),
}

EQUAL = [
    ["1/2", "2/4", "0.5", "0,50", "50%", "½", r"\(\frac{1}{2}\)", ".5"],
    ["1 1/2", "3/2", "1½", r"\(1\frac{1}{2}\)"],
    ["1,000", "1000", "1 000", "10³"],
    ["−4", "-4", "x = -4"],
    ["2(x + 1)", "2x + 2"],
    ["1 m", "100 cm"],
    ["£0.50", "50p"],
    ["the dog", "Dog", "hound, dog"],
]


def shown(answer):
    return "\n".join("|".join([q["text"], q["right"], *q["wrong"]]) for q in answer["questions"])


def pairs(answer):
    return [(each["text"], each["right"]) for each in answer["questions"]]


@pytest.mark.parametrize(("text", "expected"), READ.values(), ids=READ)
def test_questions_are_read_as_they_were_meant(post, text, expected):
    answer = post(text)
    assert shown(answer) == expected
    assert all("looks like a title" in each["reason"] for each in answer["skipped"])
    assert post(answer["text"])["rows"] == answer["rows"]


@pytest.mark.parametrize("text", LISTS.values(), ids=LISTS)
def test_a_word_list_loses_its_numbers_title_and_headings(post, text):
    assert pairs(post(text)) == WORDS


@pytest.mark.parametrize("sums", SUMS)
def test_sums_are_parted_at_the_equals_sign(post, sums):
    assert pairs(post("\n".join(map(" = ".join, sums)))) == sums


def test_a_list_of_languages_has_no_headings(post):
    assert len(post("français\tFrench\nanglais\tEnglish")["questions"]) == 2


def test_a_test_with_its_letters_in_a_column_of_a_workbook(post):
    rows = [line.split(" ", 1) for line in keyed("ANSWER: B").split("\n")]
    assert shown(post(xlsx(rows))) == TWO


@pytest.mark.parametrize(("text", "cause"), FAULTS.values(), ids=FAULTS)
def test_what_is_left_over_is_named_with_its_row(client, refusal, text, cause):
    answer = client.post("/api/v1/questions", data={"text": text})
    assert cause in answer.text
    assert "rows" in refusal("quiz.json", rows=text)


@pytest.mark.parametrize("equal", EQUAL, ids=lambda answers: answers[0])
def test_no_borrowed_answer_equals_the_right_one(post, equal):
    text = "\n".join(f"Why {n}?\t{answer}" for n, answer in enumerate([*equal, "7"]))
    *questions, _ = post(text)["questions"]
    assert [each["wrong"] for each in questions] == [["7"]] * len(equal)


def test_no_printed_choice_points_at_another(api):
    rows = above("Cat", "Elk", "Dog", "Both A and C", "All of the above", key="d")
    for seed in range(4):
        [question] = api("quiz.json", rows=rows, seed=seed, solution=True).json()["questions"]
        assert question["answer"] == "Both Cat and Dog"
        assert "All of the above" not in question["choices"].values()
