"""Write the tables of topics in docs/topics.md again: `python -m scripts.topics`."""

from pathlib import Path

from mazesheets.content.topics import TOPICS
from mazesheets.content.topics.topic import Step, Strand, Topic

PAGE = Path(__file__).parents[1] / "docs" / "topics.md"
MARK = "<!-- The rest is written by python -m scripts.topics -->\n"
HEADINGS = "| `topic` | Title | Has | Steps: level, year, grade, standard |\n|---|---|---|---|"


def page() -> str:
    pictured = sum(topic.pictured for topic in TOPICS.values())
    parts = [f"There are {len(TOPICS)} topics, of which {pictured} are pictured."]
    for strand in Strand:
        members = [topic for topic in TOPICS.values() if topic.strand is strand]
        rows = map(_row, sorted(members, key=lambda topic: topic.steps[0].year))
        parts += [f"### {strand.value}", "\n".join([HEADINGS, *rows])] if members else []
    prose = PAGE.read_text(encoding="utf-8").partition(MARK)[0]
    return prose + MARK + "".join(f"\n{part}\n" for part in parts)


def _row(topic: Topic) -> str:
    has = [
        topic.pictured and "pictures",
        topic.of and f"`of` {topic.of[0]}–{topic.of[-1]}",
        topic.regional and "`region`",
    ]
    listed, steps = ", ".join(map(str, filter(None, has))), "<br>".join(map(_step, topic.steps))
    return f"| `{topic.name}` | {topic.label} | {listed} | {steps} |"


def _step(step: Step) -> str:
    classes = f"{step.level}: Y{step.year or 'R'}, G{step.grade or 'K'}"
    return f"{classes}, {step.standard}" if step.standard else classes


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
