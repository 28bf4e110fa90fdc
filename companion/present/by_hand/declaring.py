"""Making a whole game from a declaration: its calls, standings, review and simulated players."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import NamedTuple

from companion.base.errors import Refused
from companion.base.wording import dotted, plural, spoken
from companion.engine.by_hand import HANDS, WINS, Hand, HandState, Score, hands_in
from companion.engine.entries import Entry
from companion.engine.game import Game
from companion.engine.log import add
from companion.engine.options import TARGET
from companion.engine.state import Kind, Mark, Setup
from companion.present.by_hand.form import Form, Forming
from companion.present.by_hand.pad import HandDraft
from companion.present.by_hand.presenter import HandPresenter
from companion.present.by_hand.words import how_it_ends
from companion.present.calls import Calls, points
from companion.present.plugin import NEXT, Act, Look, NamedRules, Plugin, Push
from companion.present.reference import Section
from companion.present.review.records import Record
from companion.present.review.reviewer import Breakdown, Reviewer, other_points, source
from companion.present.review.tallies import Column, Tallies, Tally, counted

_HANDS_IN_A_DEMO = 4  # A game that has no end of its own is finished after this many.


class Count(NamedTuple):
    """A column of the standings: how often a player has scored by one cause."""

    what: str
    title: str
    shared: bool = False  # It counts for both partners.

    @property
    def key(self) -> str:
        return self.title.lower().replace(" ", "_")


def declared(
    kind: Kind,
    form: Forming,
    rules: Callable[[Setup], Sequence[str]],
    *,
    reminder: Callable[[HandState], str] = lambda state: "",
    note: Callable[[HandState, int], str] = lambda state, side: "",
    counts: Sequence[Count] = (),
    sources: Mapping[str, Sequence[str]] | None = None,
    ending: Entry | None = None,
    other_names: Sequence[str] = (),
) -> Plugin:
    """Make the `PLUGIN` of a game that is scored a hand at a time.

    `rules` gives a few sentences for the Rules page. `reminder` is said before each hand, and
    `note` goes under a side's score. `sources` names the review's groups of causes. `ending` is the
    entry with which the table can end the game at any time.
    """
    presenter = HandPresenter(form, reminder, note, ending)
    return Plugin(
        kind=kind,
        presenter=presenter,
        calls=_Calls(presenter),
        tallies=_tallies(counts),
        reference=lambda setup: (Section("Scoring", (*rules(setup),)), _the_end(setup, ending)),
        demo=partial(_play_a_hand, presenter),
        reviewer=_Reviewer(sources or {}),
        rules_in_brief=_in_brief,
        other_names=tuple(NamedRules(name, {}) for name in other_names),
    )


def _in_brief(setup: Setup) -> str:
    """Who wins and when, and how many other rules are not the usual ones."""
    others = (o for o in setup.kind.options if o.name not in (TARGET, HANDS, WINS))
    changes = sum(o.is_a_house_rule and setup[o] != o.default for o in others)
    return dotted(how_it_ends(setup), plural(changes, "change") if changes else "")


def _the_end(setup: Setup, ending: Entry | None) -> Section:
    lines = [f"The {'lowest' if setup.lowest_wins else 'highest'} score wins."]
    if setup.target:
        lines.append(
            f"The game ends with the hand in which a score reaches {setup.target}. "
            "If the best score is then shared, another hand is played."
        )
    if hands := hands_in(setup):
        lines.append(f"It ends after {plural(hands, 'hand')}, when a shared best is a draw.")
    if ending:
        lines.append("Finish, in the menu, ends it as the scores stand.")
    return Section("The end", (*lines, "Tap any number on the sheet to correct it."))


@dataclass(frozen=True)
class _Calls(Calls[HandDraft]):
    presenter: HandPresenter

    def of_entry(self, game: Game) -> Iterator[str]:
        state, entry = game.state, game.entries[-1]
        if state.call:
            yield from state.call.split(". ")
        elif isinstance(entry, Score):
            yield f"This hand: {', '.join(state.seating.each_side([*map(points, entry.points)]))}"
        elif entry != self.presenter.ending:
            yield from super().of_entry(game)

    def cue(self, game: Game, draft: HandDraft) -> str:
        """Someone who presses a button may not see the screen, so their count is said."""
        pad = self.presenter.pad(game, draft)
        if not pad.row.by_presses:
            return self.presenter.reminder(game.state)
        place = pad.row.earlier[-1][1]
        ask, value = pad.form.asks[place], pad.row.given[place]
        said = ask.words.get(value) or spoken(value)
        return f"{ask.question if ask.seats else ask.caption}: {said}"


def _average_score(tally: Tally) -> float | None:
    scored = tally["games"] - tally["unscored"]
    return round(tally["points"] / scored, 2) if scored else None


def _tallies(counts: Sequence[Count]) -> Tallies:
    def of_seat(state: HandState, seat: int) -> Tally:
        found = Tally(points=state.score_of(seat))
        side = state.seating.members(state.seating.side(seat))
        for count in counts:
            seats = side if count.shared else (seat,)
            found[count.key] = sum(m.what == count.what and m.seat in seats for m in state.marks)
        return found

    def best_game(lowest: bool) -> Record:
        # Games of one name can be played both ways, and each way has its own best.
        def of_seat(state: HandState, seat: int) -> int | None:
            counts = state.setup.lowest_wins == lowest and not state.unscored
            return state.score_of(seat) if counts else None

        key = "lowest" if lowest else "highest"
        return Record(key, "Best game", of_seat, rare=True, is_a_score=True, lowest=lowest)

    columns = (counted(count.key, count.title) for count in counts)
    average = Column("average_score", "Average score", _average_score, ("points",))
    return Tallies(of_seat, (average, *columns), records=(best_game(False), best_game(True)))


@dataclass(frozen=True)
class _Reviewer(Reviewer[Hand]):
    sources: Mapping[str, Sequence[str]]

    def headline(self, game: Game, at: int, marks: Sequence[Mark]) -> str:
        return f"Hand {game.states[at].deal_number}"

    def breakdown(self, game: Game) -> Breakdown | None:
        every = [source(game.state, title, *causes) for title, causes in self.sources.items()]
        if not (used := tuple(each for each in every if any(each.points))):
            return None
        return Breakdown(used, notes=other_points(game.state, used, "Adjusted"))


def _play_a_hand(presenter: HandPresenter, look: Look, chance: Random) -> Iterator[Act]:
    """Each player presses their own number in, and then someone presses Next."""
    state: HandState = look()
    has_an_end = state.setup.target or hands_in(state.setup)
    if presenter.ending and not has_an_end and state.deal_number > _HANDS_IN_A_DEMO:
        yield add(presenter.ending)
        return
    form, numbers = _any_row(presenter.forming, state, chance)
    for ask, number in zip(form.asks, numbers, strict=True):
        if not ask.seats:
            yield Push(number)
            continue
        holds, presses = divmod(number, ask.held_press)
        yield from [Push(ask.seats[0], held=True)] * holds + [Push(ask.seats[0])] * presses
    while look() is state:
        yield NEXT


def _any_row(forming: Forming, state: HandState, chance: Random) -> tuple[Form, tuple[int, ...]]:
    """Numbers at random, until the rules take them with no doubt."""
    while True:
        form = forming(state, {})
        places = range(len(form.asks))
        if form.total:
            shares = chance.choices(places, k=form.total)
            numbers = tuple(map(shares.count, places))
        else:
            likely = ([n for n in ask.likely if n in ask.values] for ask in form.asks)
            numbers = tuple(map(chance.choice, likely))
            form = forming(state, dict(enumerate(numbers)))
        try:
            state.after(form.entry(numbers))
        except Refused:
            continue
        if any(numbers) and not form.doubt(numbers):
            return form, numbers
