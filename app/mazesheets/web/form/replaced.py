"""What the latest change to a form replaced, as the redirect tells it to the next page."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, Self
from urllib.parse import urlencode

from mazesheets.options.option import as_text
from mazesheets.options.schema import Schema
from mazesheets.options.values import Choice, Values
from mazesheets.words import N_, Translate

# On the form, these options' labels begin with "Or", or are unclear away from their fields.
_NAMES = {
    "scene": N_("Ready-made picture"),
    "text": N_("Your name or number"),
    "mask": N_("Your own picture"),
    "rows": N_("Your own questions"),
    "right": N_("Items on the path"),
}


class Replaced(NamedTuple):
    choices: Mapping[str, str] = {}  # by option: what was chosen, if it is one of a list
    # Where Back should lead, if her words were replaced before any address held them.
    before: Mapping[str, str] = {}

    @classmethod
    def of(cls, schema: Schema, gone: Mapping[str, str]) -> Self:
        """Typed text is left out, since it can be long."""
        return cls(
            {
                name: text if text in _choice_labels(schema.options[name].values) else ""
                for name, text in gone.items()
                if name in schema.options
            }
        )

    @classmethod
    def read(cls, parameters: Mapping[str, str]) -> Self:
        entries = (entry.partition(":") for entry in parameters.get("replaced", "").split())
        return cls({name: choice for name, _, choice in entries})

    def appended_to(self, query: str, longest: int) -> str:
        """`query` with as much of this as fits in `longest` characters."""
        entries = " ".join(f"{name}:{choice}" for name, choice in self.choices.items())
        for name, text in ("replaced", entries), ("before", urlencode(self.before)):
            if text and len(longer := f"{query}&{urlencode({name: text})}") <= longest:
                query = longer
        return query

    def described(self, schema: Schema, _: Translate) -> Iterator[str]:
        for name, option in schema.options.items():
            if name in self.choices:
                label = _(_NAMES.get(name, option.label))
                choice = _choice_labels(option.values).get(self.choices[name])
                yield f"{label} ({_(choice)})" if choice else label


NOTHING = Replaced()


def _choice_labels(values: Values) -> dict[str, str]:
    labels = values.labels if isinstance(values, Choice) else {}
    return {as_text(value): label for value, label in labels.items()}
