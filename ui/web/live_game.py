"""What the page says of the current game. The screens have the same words."""

from itertools import groupby
from typing import NamedTuple

from companion.base.cards import Card, Trumps
from companion.base.limits import TYPED_NAME_CHARACTERS
from companion.base.short_names import with_short_names
from companion.base.wording import capital, dotted
from companion.engine.entries import Play
from companion.engine.game import Game
from companion.engine.log import Log
from companion.engine.setup import is_placeholder
from companion.engine.shared_tuple import SharedTuple
from companion.engine.state import Setup
from companion.evening.match import story_of, title_of
from companion.evening.nights.night import CardNight
from companion.games import chances_of, plugin_of
from companion.present.review.timeline import per_cent
from companion.present.tricks.calls import are_trumps
from companion.present.view import (
    CountedHand,
    News,
    OnTable,
    Pegboard,
    Progress,
    Role,
    SheetRow,
    SideView,
    View,
)
from companion.present.words import (
    ONE_TO_WIN,
    ROLE_WORDS,
    log_rows,
    place_in_words,
    result_tags,
    roles_in_order,
)
from companion.table.captions import correction
from ui.web.scene import Current

LOG_ENTRIES = 60  # The log shows no more than this many, from its end.
_LONGEST_IN_A_CROWD = 14  # This is for a name at a table of more than three.
_LONGEST_CAPTION = 10  # This is for a name under a card.
_LETTERS_ACROSS_A_SHEET = 24
_MOST_SIDES_ON_A_SHEET = 4  # With more, the log is shown in its place.
_BIDDING = Role.MAKER, Role.BIDDER, Role.ALONE


class Side(NamedTuple):
    number: int
    name: str
    score: int | str
    tags: tuple[str, ...]
    note: str = ""
    tricks: Progress | None = None
    has_won: bool = False
    is_gone: bool = False
    chance: str = ""
    colour: int = 0
    heading: str = ""  # This is its name, as short as its column of a sheet needs it.


class ShownCard(NamedTuple):
    card: Card | None  # None is a card that was missed.
    player: str = ""
    side: int | None = None
    is_winning: bool = False
    was_led: bool = False
    is_starter: bool = False


class LogLine(NamedTuple):
    words: str
    call: str
    # Each side whose score moved has its colour, its name, and the change with the new score.
    scored: list[tuple[int, str, str]]


class LiveGame(NamedTuple):
    title: str
    details: list[str]
    sides: list[Side]
    news: News
    running_score: str  # This is for a screen reader, when the score is news.
    entries: int
    trumps: Trumps | None
    bid: str
    cards: list[ShownCard]
    running_total: int  # This is what the cards of the play add up to, at Cribbage.
    hand: str  # This is the whole call of a hand that has just been counted by its cards.
    pegboard: Pegboard | None
    sheet: list[SheetRow] | None  # These are its latest rows, newest first.

    @property
    def trumps_in_words(self) -> str:
        assert self.trumps
        return are_trumps(self.trumps)

    @property
    def pegboard_in_words(self) -> str:
        assert self.pegboard
        pegs = zip(self.sides, self.pegboard.pegs, strict=True)
        each = "; ".join(f"{side.name} at {at.front}, back peg at {at.back}" for side, at in pegs)
        return f"The board, of {self.pegboard.target} holes: {each}"


def live_game(current: Current, *, with_chances: bool = False) -> LiveGame:
    game, last_step, match = current
    state, presenter = game.state, plugin_of(game.setup.kind).presenter
    draft = presenter.draft_for(game, game.deal_began())
    if game.entries:
        draft = presenter.draft_after(game.before(len(game.entries) - 1), game, draft)
    view, ruling = presenter.view(game, draft), presenter.ruling(game, draft)
    corrected = correction(game, last_step)
    details = [place_in_words(game.setup.info), "" if state.over else view.stage]
    details += ["Lowest wins"] if game.setup.lowest_wins else []
    if state.over:
        news = News(title_of(game, match), dotted(*story_of(game, match)))
        sides = [_finished(game, side.side) for side in view.sides]
    else:
        news = corrected or view.news
        sides = [_playing(game, view, side) for side in view.sides]
        if with_chances and (chances := chances_of(state)):
            sides = [_with_its_chance(side, chances[side.number]) for side in sides]
        details += view.how_far, "" if game.setup.info.event else match.words
    hand = ruling.hand if ruling and not corrected else None
    sheet = view.sheet if len(sides) <= _MOST_SIDES_ON_A_SHEET else None
    is_bid = any({*_BIDDING} & {*seat.roles} for seat in view.seats)

    def brief(text: str) -> str:
        names = game.setup.seating.names
        longest = _LONGEST_IN_A_CROWD if names[3:] else TYPED_NAME_CHARACTERS
        return with_short_names(text, names, longest)

    return LiveGame(
        title=game.setup.kind.title,
        details=[brief(detail) for detail in details if detail],
        sides=[
            side._replace(
                colour=colour,
                name=brief(side.name),
                tags=(*map(brief, side.tags),),
                heading=_heading(game, side) if sheet else "",
            )
            for side, colour in zip(sides, game.setup.seating.colours, strict=True)
        ],
        news=News(*map(brief, news)),
        running_score=brief(_running_score(game, is_corrected=bool(corrected))),
        entries=len(game.entries),
        trumps=None if state.over else view.trumps,
        bid=brief(view.trumps_note) if is_bid and not state.over else "",
        cards=_counted(hand) if hand else [] if state.over else _on_the_table(game, view),
        running_total=0 if hand or state.over else view.total,
        hand=capital(hand.call) if hand else "",
        pegboard=None if state.reported else view.pegboard,
        sheet=[*reversed(sheet[-LOG_ENTRIES:])] if sheet else None,
    )


def with_team_numbers(live: LiveGame, setup: Setup, night: CardNight) -> LiveGame:
    """A night's team that has no names goes by its number."""

    def called(side: Side) -> Side:
        names = setup.seating.names_of(side.number)
        return side._replace(name=night.called(names)) if all(map(is_placeholder, names)) else side

    return live._replace(sides=[*map(called, live.sides)])


def _heading(game: Game, side: Side) -> str:
    seating = game.setup.seating
    return with_short_names(side.name, seating.names, _LETTERS_ACROSS_A_SHEET // seating.sides)


def _running_score(game: Game, *, is_corrected: bool) -> str:
    now, before = game.state, game.states[-2:][0]
    has_moved = (now.scores, now.deal_number) != (before.scores, before.deal_number)
    is_news = not now.unscored and (has_moved or is_corrected)
    return f"The score is {', '.join(now.seating.each_side(now.scores))}" if is_news else ""


def _playing(game: Game, view: View, side: SideView) -> Side:
    seats = [seat for seat in view.seats if seat.side == side.side]
    tags = [ONE_TO_WIN] if side.one_to_win else []
    # People look for the leader at the highest number.
    tags += ["Leads"] if side.leads and game.setup.lowest_wins else []
    if seats[1:]:
        # The words beside the trumps already say which of the partners bid.
        roles = ((role, seat) for role in ROLE_WORDS if role not in _BIDDING for seat in seats)
        tags += [f"{ROLE_WORDS[role]}: {seat.name}" for role, seat in roles if role in seat.roles]
    else:
        tags += [ROLE_WORDS[role] for role in roles_in_order(seats[0])]
    is_gone = all(Role.GONE in seat.roles for seat in seats)
    return Side(side.side, side.name, side.score, (*tags,), side.note, side.tricks, is_gone=is_gone)


def _with_its_chance(side: Side, chance: float) -> Side:
    return side if side.is_gone else side._replace(chance=per_cent(chance))


def _finished(game: Game, side: int) -> Side:
    state = game.state
    name, tags = state.seating.team(side), result_tags(state, side)
    has_won = side == state.winner
    is_gone = side in state.gone and not has_won
    score = "–" if state.unscored else state.scores[side]
    return Side(side, name, score, tags, has_won=has_won, is_gone=is_gone)


def _counted(hand: CountedHand) -> list[ShownCard]:
    *held, starter = hand.cards
    return [ShownCard(starter, is_starter=True), *map(ShownCard, held)]


def _on_the_table(game: Game, view: View) -> list[ShownCard]:
    """The cards in the order in which they were played."""
    seating = game.setup.seating

    def shown(laid: OnTable) -> ShownCard:
        seat, card, was_led = laid
        name = with_short_names(seating[seat], seating.names, _LONGEST_CAPTION)
        colour = seating.colours[seating.side(seat)]
        return ShownCard(card, name, colour, view.seats[seat].winning, was_led)

    starter = [ShownCard(view.starter, is_starter=True)] if view.starter else []
    return [*starter, *map(shown, view.on_table)]


def latest_log(game: Game) -> list[tuple[str, list[LogLine]]]:
    """The end of the log under the title of each deal, newest first."""
    entries, states = game.entries[-LOG_ENTRIES:], game.states[-LOG_ENTRIES - 1 :]
    end = Game(Log(SharedTuple(entries)), SharedTuple(states))
    rows = reversed(log_rows(end, plugin_of(game.setup.kind).presenter, LOG_ENTRIES))
    deals = groupby(rows, lambda row: row.deal)
    return [(title, [_line(end, row.places) for row in deal]) for title, deal in deals]


def _line(game: Game, places: tuple[int, ...]) -> LogLine:
    before, after = game.states[places[0]], game.states[places[-1] + 1]
    scored = [
        (after.seating.colours[side], after.seating.team(side), f"{now - was:+}\xa0→\xa0{now}")
        for side, (was, now) in enumerate(zip(before.scores, after.scores, strict=True))
        if now != was and not after.unscored
    ]
    return LogLine(", ".join(_told(game, at) for at in places), after.call, scored)


def _told(game: Game, at: int) -> str:
    """A card is told as briefly as can be, since a whole trick shares one line."""
    entry = game.entries[at]
    if isinstance(entry, Play) and entry.card and (seat := game.player_at(at)) is not None:
        return f"{game.setup.seating[seat]}\xa0{entry.card.face}"
    return game.tell(at)
