"""What a tap on a table offers: its result, scoring it here, or its game."""

from functools import partial
from typing import NamedTuple

from companion.evening.nights.progress import Progress, Sitting
from companion.evening.nights.results import which_result
from companion.evening.nights.words import who_plays
from companion.present.view import Effect, Key, Question
from companion.table.host import Host
from ui.screens.common import routes
from ui.screens.night.base import has_a_chart
from ui.shell.screen import Navigator


def score_here(nav: Navigator, host: Host, sitting: Sitting) -> None:
    host.score_here(sitting)
    nav.to_game()


class TableKeys(NamedTuple):
    nav: Navigator
    host: Host
    progress: Progress

    def tapped(self, sitting: Sitting) -> Effect | None:
        """A table of a round that is still to come offers nothing."""
        night, game = self.progress.night, sitting.game
        if game and not (has_a_chart(night) and game.setup.seating.sides == 2):
            return routes.PastGame(game)
        if not (game := sitting.scored):
            return routes.TableResult(sitting) if sitting.round <= night.round else None
        typing = routes.TableResult(sitting)
        # A finished game with only one entry is a result that was typed.
        if sitting.is_live or game.entries > 1:
            note = "It was scored hand by hand. The result that you type will replace its log."
            keys = (Key("Keep the game", lambda: None), Key("Type the result", typing))
            correct: Effect = Question(f"Replace the game at table {sitting.table}?", keys, note)
        else:
            correct = typing
        go_on = Key(
            "Go on scoring", partial(score_here, self.nav, self.host, sitting), suggested=True
        )
        offered = (
            *([go_on] if sitting.is_live else []),
            Key("Enter result" if sitting.is_live else "Correct it", correct),
            Key("See the game", routes.PastGame(game), "and its log"),
            Key("Withdraw it", self._withdrawing(sitting), rare=True),
        )
        return Question(f"Round {sitting.round}, table {sitting.table}", offered, game.score_line)

    def _withdrawing(self, sitting: Sitting) -> Question:
        keys = (Key("Keep it", lambda: None), Key("Withdraw", partial(self.host.withdraw, sitting)))
        note = "Its game is deleted, and the table has no result until it gives another."
        return Question(f"Withdraw the score of table {sitting.table}?", keys, note)

    def query_keys(self) -> list[Key]:
        """A key for the first table that has sent a second result, if any has."""
        queries = self.host.queries
        if not (sitting := next(iter(queries.queried(self.progress)), None)):
            return []
        sent = queries.of(sitting)

        def use(scores: tuple[int, ...]) -> Effect:
            return lambda: self.host.report(self.host.unchanged(sitting), scores, sent)

        def keep() -> None:
            queries.drop(self.host.unchanged(sitting), sent)

        which = which_result(sitting, sent, keep, use)
        return [Key(f"Check table {sitting.table}", which, "two results", suggested=True)]

    def scoring_key(self) -> Key:
        """It asks which table only if there is a choice."""
        waiting = self.progress.waiting_for(self.progress.night.round)
        score = partial(score_here, self.nav, self.host)
        if live := self.host.scored_here(self.progress):
            return Key(f"Back to table {live.table}", partial(score, live))
        keys = tuple(Key(f"Table {s.table}", partial(score, s), who_plays(s)) for s in waiting)
        which = Question("Which table is scored here?", keys)
        effect = which if keys[1:] else keys[0].effect if keys else None
        return Key("Score a table here", effect, rare=True, why_not="Every table has its result")
