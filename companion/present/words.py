"""What the screens and the board both say of a game: the roles, the result and the log."""

from itertools import groupby
from typing import Any, NamedTuple

from companion.base.wording import capital, dotted
from companion.engine.entries import Adjust, Play
from companion.engine.game import Game
from companion.engine.state import GameInfo, State, deal_of
from companion.present.presenter import Presenter
from companion.present.view import News, Role, SeatView

ONE_TO_WIN = "1 to win"
# A plate with room for only some of these shows the first that apply.
ROLE_WORDS = {
    Role.ALONE: "Alone",
    Role.MAKER: "Maker",
    Role.BIDDER: "Bidder",
    Role.DEALER: "Dealer",
    Role.CRIB: "Crib",
    Role.SITTING_OUT: "Sits out",
    Role.GONE: "Gone",
    Role.TO_LEAD: "To lead",
}
SKUNKS = {0: "", 1: "A skunk", 2: "A double skunk"}
_SKUNKED = {1: "Skunked", 2: "Double skunked"}


def roles_in_order(seat: SeatView) -> tuple[Role, ...]:
    return tuple(role for role in ROLE_WORDS if role in seat.roles)


def place_in_words(info: GameInfo) -> str:
    """A record may give a game's round, its table, both or neither."""
    parts = {"round": info.round, "table": info.table}
    return capital(", ".join(f"{word} {number}" for word, number in parts.items() if number))


def result_tags(state: State[Any], side: int) -> tuple[str, ...]:
    """How a side finished, if there is more to say than that it lost."""
    if side == state.winner:
        return ("★ Won",)
    if side in state.gone:
        return (ROLE_WORDS[Role.GONE],)
    if state.drawn and side in state.setup.leaders(state.scores):
        return ("Drew",)
    return (_SKUNKED[state.skunks[side]],) if side in state.skunks else ()


def skunk_in_words(state: State[Any]) -> str:
    return SKUNKS[max(state.skunks.values(), default=0)]


class LogRow(NamedTuple):
    """One entry, or a run of cards that were played to the same trick or the same play."""

    deal: str
    part: str
    places: tuple[int, ...]  # These are the entries' places in the log, earliest first.


def log_rows(game: Game, presenter: Presenter[Any], most_cards: int) -> list[LogRow]:
    """The rows in the order of play, with no more than `most_cards` cards in any."""
    rows: list[LogRow] = []
    for at, entry in enumerate(game.entries):
        state = deal_of(_once_players_have_left(game, at), entry)
        row = LogRow(presenter.deal_title(state), presenter.part_of_deal(state, entry), (at,))
        follows_a_card = (
            at > 0 and isinstance(entry, Play) and isinstance(game.entries[at - 1], Play)
        )
        if follows_a_card and rows[-1][:2] == row[:2] and len(rows[-1].places) < most_cards:
            rows[-1] = row._replace(places=(*rows[-1].places, at))
        else:
            rows.append(row)
    return rows


class LogDeal(NamedTuple):
    number: int
    title: str
    rows: tuple[LogRow, ...]
    brief: News | None  # A deal that has this can be folded into one row.


def log_deals(game: Game, presenter: Presenter[Any], most_cards: int) -> list[LogDeal]:
    """The same rows, deal by deal."""

    def deal_at(row: LogRow) -> tuple[int, str]:
        at = row.places[0]
        return deal_of(game.states[at], game.entries[at]).deal_number, row.deal

    deals = []
    for (number, title), grouped in groupby(log_rows(game, presenter, most_cards), deal_at):
        rows = tuple(grouped)
        first, so_far = rows[0].places[0], game.before(rows[-1].places[-1] + 1)
        brief = presenter.deal_in_brief(so_far) if so_far.state.just_ended else None
        # Folded away, an adjustment would leave the score beside it unexplained.
        if brief and any(isinstance(entry, Adjust) for entry in so_far.entries[first:]):
            brief = brief._replace(why=dotted(brief.why, "Adjusted"))
        deals.append(LogDeal(number, title, rows, brief))
    return deals


def _once_players_have_left(game: Game, at: int) -> State[Any]:
    """A dealer who leaves before the deal never dealt it, and must not be named in its title."""
    while at < len(game.entries) and game.states[at + 1].gone != game.states[at].gone:
        at += 1
    return game.states[at]
