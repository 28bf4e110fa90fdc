"""What setup's top bar says of the match that a game would go on with."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from companion.engine.state import Setup
from companion.evening.match import has_same_sides
from companion.evening.next_game import afresh
from companion.present.view import Key
from companion.table.table import Table


class Heading(NamedTuple):
    title: str
    detail: str = ""
    keys: tuple[Key, ...] = ()


class Continuing:
    """It remembers the setup that the screen opened on, so that its match can be gone back to."""

    def __init__(self, table: Table, at_first: Setup, change: Callable[[Setup], None]) -> None:
        self._table, self._at_first, self._change = table, at_first, change
        self.had_a_score = table.place_of(at_first).match.has_a_score

    def heading(self, setup: Setup) -> Heading:
        """Say whether this game goes on with a match, and offer the other choice."""
        game, match = setup.kind.title, self._table.place_of(setup).match
        if match.has_a_score:
            anew = Key("Start afresh", partial(self._change, afresh(setup, self._table.tonight)))
            what = "the same match" if setup.info.first_to else "another game tonight"
            return Heading(f"{game}: {what}", match.words, (anew,))
        if not (setup.info.first_to and self.had_a_score):
            return Heading(game)
        title, old_match = f"{game}: a new match", self._at_first.info.match
        if setup.info.match != old_match:
            same = replace(setup, info=replace(setup.info, match=old_match))
            return Heading(title, "", (Key("Keep the match", partial(self._change, same)),))
        if has_same_sides(self._at_first, setup):
            return Heading(title)
        return Heading(title, "The sides have changed", self._substitute_keys(setup))

    def _substitute_keys(self, setup: Setup) -> tuple[Key, ...]:
        """If one seat has changed hands, its new player can take over the match instead."""
        old, new = self._at_first.seating.names, setup.seating.names
        changed = {seat: name for seat, name in enumerate(old) if new[seat : seat + 1] != (name,)}
        if len(changed) != 1 or len(old) != len(new):
            return ()
        taken_over = replace(setup, info=replace(setup.info, substitutes=changed))
        return (Key("As a substitute", partial(self._change, taken_over), "takes over the match"),)
