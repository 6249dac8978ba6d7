"""A run's frames, as the player shows them."""

from typing import NamedTuple

from markupsafe import Markup

from mazesheets.core.grids.square import square
from mazesheets.draw.svg import svg
from mazesheets.lessons.run import Run
from mazesheets.lessons.steps import framed, run
from mazesheets.lessons.steps_options import STEPS
from mazesheets.lessons.still import swatch
from mazesheets.options.advice import advised
from mazesheets.options.paper import translator
from mazesheets.options.schema import Options

UNIT_MM = 20


class Playing(NamedTuple):
    step: int
    last: int
    frame: dict[str, str]
    legend: list[tuple[Markup, str]]


def playing(options: Options) -> Playing:
    """The player as its page opens: at the last of the chosen steps, or else at the start."""
    return advised(_playing, options)


def _playing(options: Options) -> Playing:
    shown, _ = run(options), translator(options)
    step = framed(options, shown)[-1] if options[STEPS] else 0
    legend = [
        (Markup(svg(swatch(square(1, 1), key), _(words), UNIT_MM)), _(words))
        for key, words in shown.lesson.legend.items()
    ]
    return Playing(step, shown.last, _frame(shown, step, options), legend)


def frames(options: Options) -> dict[int, dict[str, str]]:
    shown = run(options)
    return {step: _frame(shown, step, options) for step in framed(options, shown)}


def _frame(shown: Run, step: int, options: Options) -> dict[str, str]:
    _ = translator(options)
    heading = _("Step {number}").format(number=step)
    picture = Markup(svg(shown.frame(step, _), heading, UNIT_MM))
    return {"heading": heading, "sentence": shown.sentence(step, _), "svg": picture}
