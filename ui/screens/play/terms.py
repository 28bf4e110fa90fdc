"""The keys that change the match, the stake and the house rules after a game has begun."""

from dataclasses import replace
from functools import partial

from companion.base.errors import Refused
from companion.base.wording import spoken
from companion.engine.game import Game
from companion.engine.stakes import stake_of, with_stake
from companion.engine.state import Setup
from companion.present.view import Key, Question
from companion.table.correction import before_changing, replayed
from companion.table.table import Table
from ui.screens.common import routes
from ui.screens.common.terms_in_words import changes_in_words, match_in_words
from ui.shell.screen import Navigator

_LONGEST_IN_WORDS = 7


def term_keys(table: Table, nav: Navigator) -> list[Key]:
    game, setup = table.game, table.game.setup
    rules = routes.HouseRules(setup, closed=partial(_new_rules, table, nav, game))
    match = routes.MatchAndStake(setup, closed=partial(_new_terms, table, nav, game))

    def open_rules() -> None:
        if table.has_later_games:
            raise Refused("More games have been played since this one, so its rules cannot change")
        nav.open(rules)

    return [
        Key("House rules", open_rules, "your way of playing"),
        Key("Match and stake", match, "games and money"),
    ]


def longer_match_key(table: Table) -> Key:
    """For a match that has just been won: the losers' chance to go on."""
    setup, wins = table.game.setup, table.match.tally[0] + 1
    longer = replace(setup, info=replace(setup.info, first_to=wins))
    is_best_of = setup.seating.sides == 2 and wins <= _LONGEST_IN_WORDS
    label = f"best of {spoken(2 * wins - 1)}" if is_best_of else f"first to {wins}"
    return Key(f"Make it {label}", partial(table.change_terms, longer), "the match goes on")


def _is_a_change(table: Table, game: Game, setup: Setup) -> bool:
    # A screen is also closed when the store has been mended, and the game is then no longer open.
    return table.has_game and table.game is game and setup != game.setup


def _new_terms(table: Table, nav: Navigator, game: Game, setup: Setup) -> None:
    def for_this_game() -> None:
        table.change_terms(setup)
        nav.tell(f"Now: {match_in_words(setup)}")

    def from_the_next_game() -> None:
        table.change_terms(with_stake(setup, stake_of(game.setup)))
        table.rematch()
        table.change_terms(with_stake(table.game.setup, stake_of(setup)))
        nav.to_game()

    if not _is_a_change(table, game, setup):
        return
    old, new = stake_of(game.setup), stake_of(setup)
    has_a_next_game = not (table.has_later_games or table.is_short_of_players)
    if game.state.over and has_a_next_game and old != new and (old.amount or new.amount):
        keys = (
            Key("From the next game", from_the_next_game, "which starts now", suggested=True),
            Key("For the game just played", for_this_game, "and those after it"),
        )
        change = f"a stake of {new.in_words}" if new.amount else "no stake"
        title = f"Play for {change} from when?"
        nav.ask(Question(title, keys))
    else:
        for_this_game()


def _new_rules(table: Table, nav: Navigator, game: Game, setup: Setup) -> None:
    def go_ahead() -> None:
        table.change_rules(replayed(game, setup)[0])
        nav.to_game()
        nav.tell(changes_in_words(game.setup, setup))

    if _is_a_change(table, game, setup):
        nav.perform(before_changing(game, setup, go_ahead) or go_ahead)
