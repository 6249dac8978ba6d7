"""An option whose value can be a group of pictures, from which each puzzle is dealt one."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from mazesheets.options.option import Option
from mazesheets.options.schema import Options
from mazesheets.options.seed import stream


class Suit(Protocol):
    @property
    def members(self) -> Sequence[str]: ...


class Deck(NamedTuple):
    option: Option[str | None]
    groups: Mapping[str, Suit]

    def on_offer(self, options: Options) -> Sequence[str]:
        """The members of the chosen group, if a group is chosen."""
        group = self.groups.get(options[self.option] or "")
        return group.members if group else ()

    def least_used(self, options: Options, used: Sequence[str | None]) -> str:
        """The seed's favourite among those of the group that occur least in `used`."""
        shuffled = stream(options, self.option.name).shuffled(self.on_offer(options))
        return min(shuffled, key=used.count)

    def dealt(self, options: Options, earlier: Sequence[Options]) -> Options:
        """In place of a group, one of its members that `earlier` puzzles have used least."""
        if not self.on_offer(options):
            return options
        member = self.least_used(options, [each[self.option] for each in earlier])
        return options.patched(**{self.option.name: member})
