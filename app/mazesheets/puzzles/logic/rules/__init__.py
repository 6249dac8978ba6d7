"""The rules. Each is a module beside this one with a `RULE`, and a last line in this table."""

from mazesheets.puzzles.logic.rules import alternate, jump, keys, no_left_turn

RULES = {
    "jump": jump.RULE,
    "no-left-turn": no_left_turn.RULE,
    "alternate": alternate.RULE,
    "keys": keys.RULE,
}
