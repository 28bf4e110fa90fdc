"""Interpreting taps, presses and cards as steps of the game, and holding what is half done.

It is given a clock, so nothing in it ever waits and its tests never sleep.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

from companion.base.cards import Card
from companion.base.errors import CompanionError, Refused
from companion.base.sightings import Settled
from companion.engine.entries import Entry
from companion.engine.game import Game, NoLongerFits
from companion.engine.log import LogEdit, LogStep, UndoRedo, entered_by
from companion.games import plugin_of
from companion.present.presenter import (
    GATHERED,
    Pace,
    Presenter,
    Seats,
    check_joker,
    following_cards,
    ignoring,
)
from companion.present.view import (
    Draft,
    Effect,
    Ignored,
    Question,
    Ruling,
    View,
    suggested_key,
)
from companion.store.tables.settings import SettingsStore
from companion.table.correction import (
    Past,
    Revisit,
    before_dropping,
    once_checked,
)
from companion.table.rule_questions import RuleQuestions
from companion.table.scanning import Scanned, Scanner
from companion.table.table import Table
from companion.table.timing import Doubles, Timing
from companion.table.watching import Move, Watcher

PEGGING_PAUSE = 2.0  # Presses add up until there is a pause of this many seconds.


class Accepted(NamedTuple):
    """An input was taken, and any steps that it made are on the disk.

    If it changed only the draft, there are no steps and the two games are the same.
    """

    before: Game
    after: Game
    steps: tuple[LogStep, ...]

    @property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(entry for step in self.steps for entry in entered_by(step))

    @property
    def is_one_game(self) -> bool:
        """Undo can lead to another game, or to other rules. A first entry may change the date."""
        old, new = self.before.setup, self.after.setup
        return (old.info.id, old.options) == (new.info.id, new.options)

    @property
    def is_bid(self) -> bool:
        return any(entry.is_bid for entry in self.entries)

    @property
    def is_win(self) -> bool:
        return self.before.state.winner is None and self.after.state.winner is not None


class Rejected(NamedTuple):
    """An input could not be taken. There is no error if it opened a question instead."""

    error: CompanionError | None = None


Happening = Accepted | Rejected
Listener = Callable[[Happening], object]


class Interpreter:
    def __init__(self, table: Table, settings: SettingsStore, clock: Callable[[], float]) -> None:
        self.listeners: list[Listener] = []
        # This is the only open question in the app, whether a tap or a card raised it.
        self.question: Question | None = None
        self.scanner = Scanner(clock)
        self.watcher = Watcher()
        self.doubles = Doubles(clock)
        self.table = table
        self._clock = clock
        self._rules = RuleQuestions(table, settings, self._ask, self._once_the_rule_is_chosen)
        self._last_press = clock()
        self._steps: list[LogStep] = []
        self._ended_by_a_press: Game | None = None
        self._view: tuple[Game, Draft, View] | None = None
        # Under each game's id is what was left half typed in it, with the game as it then stood.
        self._typed: dict[str | None, tuple[Game, Draft]] = {}
        self.reset()

    def reset(self) -> None:
        """Forget the timings, any correction, and all of the draft but what was typed.

        An open question stays.
        """
        self._past: Past | None = None
        self._timing = Timing(self._clock)
        self.scanner.reset()
        self.last_step: LogStep | None = None
        self._left_by_a_phone: Game | None = None
        self._rules.forget()
        self._following = self.table.what_is_open
        self.draft = Draft()
        if self.table.has_game:
            self.draft = self.presenter.draft_for(self.game, self.game.deal_began())
            if typed := self._typed.get(self.game.setup.info.id):
                self.draft = self.presenter.draft_after(typed[0], self.game, typed[1])

    def follow_table(self) -> None:
        """Start afresh if the table has another game, or other rules. Otherwise keep the draft."""
        if self.table.what_is_open != self._following:
            self.reset()

    # What is on show.

    @property
    def game(self) -> Game:
        """The live game, or an earlier point in it while an entry is being corrected."""
        return self._past.game if self._past else self.table.game

    @property
    def revisit(self) -> Revisit | None:
        return self._past.revisit if self._past else None

    @property
    def presenter(self) -> Presenter[Any]:
        return plugin_of(self.game.setup.kind).presenter

    @property
    def view(self) -> View:
        if not (self._view and self._view[0] is self.game and self._view[1] == self.draft):
            self._view = self.game, self.draft, self.presenter.view(self.game, self.draft)
        return self._view[2]

    @property
    def ruling(self) -> Ruling | None:
        return self.presenter.ruling(self.game, self.draft)

    @property
    def confirming(self) -> bool:
        """Whether a press is about the trick that was just taken, and not the next."""
        return self._timing.confirming and self.draft.by_cards and not self._past

    @property
    def next_would_be_a_repeat(self) -> bool:
        """Whether Next or Enter brought up the result, and no player has pressed since.

        No time ends this, because someone who doubts that a press took may wait a long while.
        """
        return self._ended_by_a_press is self.game

    @property
    def last_came_from_a_phone(self) -> bool:
        return self._left_by_a_phone is self.game

    def note_that_next_ended_it(self) -> None:
        self._ended_by_a_press = self.game

    def refuse_a_repeat(self) -> None:
        if self.next_would_be_a_repeat:
            raise Refused("The game is over. To go on, press any player's button, and then Next")

    # Inputs.

    def tap(self, effect: LogEdit | Draft) -> None:
        """A tap on a key of the game."""
        with self._input():
            self._enter_pending_first()
            if isinstance(effect, Draft) and effect.by_cards and not self.draft.by_cards:
                self._move_on()  # Asking for cards ends any wait for a sweep.
            correcting = self._past is not None
            self._apply(effect.cleared if isinstance(effect, Draft) else effect)
            if isinstance(effect, LogEdit) and self._steps and not correcting:
                self._await_confirming()
                if self.scanner.by_camera and self.presenter.awaits_another_card(self.game):
                    # The card lies there already, so it will not be laid again.
                    self._make(Move.picking(self.presenter, self.draft))

    def pick(self, card: Card) -> None:
        """A tap on a card."""
        self.scanner.use_the_screen()
        self.watcher.picked()
        with self._input():
            self._card(card)

    def take_from(self, phone: str, step: LogStep, *, may_ask: bool) -> None:
        """A step from a phone. A refusal is raised, since it is for the phone to show."""
        before = self.table.game
        if may_ask and isinstance(step, LogEdit) and (question := self._rules.raised_by(step)):
            self.question = question
            raise Refused(f"The device asks: {question.title} Answer there, and this card goes in")
        self._steps = []
        self.draft = following_cards(self.draft, step)
        self._save(step, phone)
        self._left_by_a_phone = self.table.game
        self._keep_what_is_typed()
        self.tell(Accepted(before, self.table.game, (step,)))

    def expect(self, cards: Sequence[Card]) -> None:
        """These cards were typed in one line, and are about to be picked in turn."""
        self.draft = self.presenter.expecting(self.game, self.draft, cards)

    def scan(self, card: Card) -> None:
        self._scan(self.scanner.note(card))

    def see(self, change: Settled) -> None:
        """A change under the camera. It waits if a question or a correction is open."""
        if self.watcher.note(self.table.game, change, self.scanner.quiet) is self.question:
            self.question = None
        self._follow_the_camera()

    @property
    def held(self) -> list[Card]:
        """The cards that wait to be entered, from the reader or the camera."""
        return [*self.scanner.held, *self.watcher.held]

    def release_held(self) -> None:
        """Enter the scans that were held, until one of them raises a question of its own."""
        while not self.question and (scanned := self.scanner.release(self.draft)):
            self._scan(scanned)
        self._follow_the_camera()

    def press(self, seats: Seats, *, held: bool = False, crowded: bool = False) -> None:
        """A seat's button. `crowded` says that another seat's was already down."""
        self._ended_by_a_press = None
        with self._input():
            if self.confirming:
                if effect := self.presenter.reassign(self.game, self.draft, seats):
                    self._apply(effect)
                self._timing.trick_by_cards(confirmed=True)
                return
            if self._timing.echoing and (edit := self.presenter.echo(self.game)):
                timing = self._timing
                self._take(edit)
                self._timing = timing  # Another player may say it too.
                return
            if (pending := self.draft.pending) and pending.seat not in seats:
                self._enter_pending_first()
            if self.game.state.over:
                then = (
                    "goes back to the night" if self.game.setup.info.event else "starts a rematch"
                )
                raise Refused(f"The game is over. Next {then}")
            effect = self.presenter.press(self.game, self.draft, seats, held=held)
            if isinstance(effect, LogEdit) and (crowded or self._timing.is_rival(seats)):
                raise Refused("Two presses came together, and only one was counted")
            self._apply(effect)
            self._last_press = self._clock()
            if isinstance(effect, LogEdit) and (
                self._took_trick or any(entry.is_bid for entry in effect.new_entries)
            ):
                self._timing.trick_pressed(seats)

    def answered_by(self, seats: Seats) -> None:
        """A seat's button has answered a question, so a rival's press just after it is no trick."""
        self._timing.trick_pressed(seats)

    def next(self) -> None:
        with self._input():
            if (ruling := self.ruling) and (offer := suggested_key(ruling.keys)) and offer.effect:
                self._move_on()
                self._apply(offer.effect)
                return
            if self.game.state.over:
                self.refuse_a_repeat()
                if not self._timing.deal_just_ended:
                    self._rematch()
                return
            only_means_ready = self.scanner.is_gathering(self.draft) or self._timing.deal_just_ended
            self._move_on()  # The players have moved on from the last trick.
            if not only_means_ready:
                self._enter_pending_first()
                if not self.game.state.over:
                    self._apply(self.presenter.next(self.game, self.draft))

    def put_away_ruling(self) -> None:
        if ruling := self.ruling:
            self.draft = ruling.seen

    def rematch(self) -> None:
        with self._input():
            self._rematch()

    def undo(self) -> None:
        """Leave a correction, or clear what is half entered, or else take back the last step."""
        with self._input():
            if self._past:
                self._back_to_the_present()
            elif self.draft != self.draft.cleared:
                self.draft = self.draft.cleared
            elif (back := self.presenter.step_back(self.game, self.draft)) and back.effect:
                self._apply(back.effect)
            else:
                self._take(UndoRedo.UNDO)
                self._rules.after_an_undo()

    def redo(self) -> None:
        with self._input():
            self._take(UndoRedo.REDO)

    def go_back(self, revisit: Revisit) -> None:
        """Show the game as it stood before an entry, so that the next input corrects it."""
        with self._input():
            self._enter_pending()
            self.put_away_ruling()
            live = self.table.game
            self._past = Past(revisit, live.before(revisit.at), live.state, self.draft)
            self._move_on()
            # Use the draft that undoing this entry would give, so that the same keys are offered.
            after = live.before(revisit.at + 1)
            draft = self.presenter.draft_for(after, since=self.game.deal_began())
            draft = self.presenter.draft_after(after, self.game, draft)
            old = live.entries[revisit.at] if revisit.instead else None
            self.draft = self.presenter.draft_in_the_past(draft, old)

    @property
    def pending_is_due(self) -> bool:
        """Whether presses have stopped adding up, so that it is time to `enter_pending`."""
        return bool(self.draft.pending) and self._clock() - self._last_press >= PEGGING_PAUSE

    def enter_pending(self) -> None:
        """Enter any presses that are still adding up."""
        if self.draft.pending:
            with self._input():
                self._enter_pending()

    def tell(self, happening: Happening) -> None:
        for listener in self.listeners:
            listener(happening)

    @contextmanager
    def _input(self) -> Iterator[None]:
        """Wrap one input, and tell the listeners what came of it."""
        before, asked, self._steps = self.table.game, self.question, []
        rejected = None
        try:
            yield
        except NoLongerFits as trouble:
            self._back_to_the_present()
            self.question = before_dropping(trouble, self.game)
        except CompanionError as error:
            rejected = Rejected(error)
        if self.question is not asked:
            rejected = Rejected()
        if not self._past:
            self._keep_what_is_typed()
        # Pending presses may have been entered before the input itself was rejected.
        if self._steps or rejected is None:
            self.tell(Accepted(before, self.table.game, tuple(self._steps)))
        if rejected is not None:
            self.tell(rejected)

    def _keep_what_is_typed(self) -> None:
        if self.draft.has_typing:
            self._typed[self.game.setup.info.id] = self.game, self.draft
        else:
            self._typed.pop(self.game.setup.info.id, None)

    def _rematch(self) -> None:
        by_cards = self.draft.by_cards
        self.table.rematch()
        self.reset()
        self.draft = replace(self.draft, by_cards=by_cards)

    def _scan(self, scanned: Scanned) -> None:
        card, pace = scanned
        self.scanner.in_use = True
        if self.game.state.over:
            self.draft, _ = ignoring(self.draft, card, "came after the end of the game")
        elif self.scanner.is_sweeping(self.draft):
            self.scanner.sweep_up(card)
            self.draft, _ = ignoring(self.draft, card, GATHERED)
        else:
            with self._input():
                self._card(card, None if self._past else pace)

    def _follow_the_camera(self) -> None:
        while self.watcher.is_waiting and self.table.has_game and not (self.question or self._past):
            self.enter_pending()
            if (move := self.watcher.next_move(self.game, self.draft)) is None:
                return
            self._make(move)

    def _make(self, move: Move) -> None:
        if isinstance(move.effect, Draft):
            self.draft = move.effect
        else:
            with self._input():
                self._from_the_camera(move.effect)
        if move.by_the_picker:
            self.scanner.use_the_screen()

    def _from_the_camera(self, effect: Effect) -> None:
        game = self.game
        self.scanner.use_the_camera()
        self.draft = replace(self.draft, by_cards=True, scanned_in=game.state.deal_number)
        if isinstance(effect, LogEdit) and not effect.only_adds:
            effect = once_checked(effect, game)
        self._apply(effect)
        if self.game is not game:
            self._timing.card_entered()
            self._await_confirming()

    def _card(self, card: Card, pace: Pace | None = None) -> None:
        check_joker(self.game.setup, card)
        self._enter_pending_first()
        game, draft = self.game, replace(self.draft, by_cards=True)
        if pace:
            draft = replace(draft, scanned_in=game.state.deal_number)
            draft, effect = self.presenter.scan(game, draft, card, pace)
        else:
            effect = self.presenter.card(game, draft, card)
        self.draft, correcting = draft, self._past is not None
        if isinstance(effect, LogEdit) and not (correcting or effect.only_adds):
            effect = once_checked(effect, game)
        self._apply(effect)
        if self.question and self.game is game:
            # If the question is closed, the card is still on offer.
            self.draft = replace(
                draft, ignored=Ignored(card, "was not entered: it needs an answer", asked=True)
            )
        elif isinstance(effect, LogEdit) and not effect.new_entries:
            swept = Ignored(
                card, "and the rest seem to be gathered up. If not, tap Undo", can_be_entered=False
            )
            self.draft = replace(self.draft, ignored=swept)
        elif isinstance(effect, LogEdit) and not correcting:
            self._timing.card_entered()
            self._await_confirming()

    def _await_confirming(self) -> None:
        """The winner of a trick that was followed by its cards often presses as well."""
        if self.presenter.cards_of_last_trick(self.game):
            self.last_step = None  # Who took the trick is the news, even if a mend decided it.
            self._timing.trick_by_cards()

    @property
    def _took_trick(self) -> bool:
        return self.presenter.took_trick(self.game) is not None

    def _apply(self, effect: Effect) -> None:
        if isinstance(effect, Draft):
            self.draft = effect
            if effect.has_typing:
                self.last_step = None  # What is being typed is the news now.
        elif isinstance(effect, Question):
            self.question = effect
        else:
            assert isinstance(effect, LogEdit), "only a tapped key can open a screen"
            if self.revisit:
                live = self.table.game
                self._correct(self.presenter.completed(live, self.revisit.placed(effect, live)))
            else:
                self._take(effect)

    def _correct(self, edit: LogEdit) -> None:
        if isinstance(checked := once_checked(edit, self.table.game), Question):
            self._back_to_the_present()
            self.question = checked
        else:
            self._take(edit)

    def _enter_pending(self) -> None:
        if pending := self.draft.pending:
            # The draft is cleared first, so that a failed save is not tried again for ever.
            self.draft = self.draft.cleared
            self._apply(pending.edit)

    def _enter_pending_first(self) -> None:
        """Enter pending presses before another input, which is refused if they end a correction."""
        correcting = self._past is not None
        self._enter_pending()
        if correcting and self._past is None:
            raise Refused("Those presses put it right. You are back at the latest score")

    def _take(self, step: LogStep) -> None:
        if isinstance(step, LogEdit):
            step = self.presenter.with_what_follows(self.table.game, step)
        if isinstance(step, LogEdit) and (question := self._rules.raised_by(step)):
            self._back_to_the_present()
            self.question = question
        else:
            self.doubles.check(self.table.game, step, "")
            self._save(step, "")

    def _save(self, step: LogStep, phone: str) -> None:
        before = self.table.game
        self.table.take(step)
        self.doubles.note(self.table.game, step, phone)
        self._steps.append(step)
        if self.table.what_is_open != self._following:
            self.reset()
            return
        if self._past:
            self._back_to_the_present()
        else:
            after = self.table.game
            self.draft = self.presenter.draft_after(before, after, self.draft)
            self._expect_sweeps(step, before, after)
        self.last_step = step

    def _ask(self, question: Question) -> None:
        self.question = question

    def _once_the_rule_is_chosen(self, waiting: LogEdit | None) -> None:
        if waiting is None:
            self.reset()
        else:
            # The deal goes on, with its draft and any scans that are waiting.
            self._following = self.table.what_is_open
            self.tap(waiting)

    def _move_on(self) -> None:
        """No later press or scan is taken to be about what has just happened."""
        self._timing = Timing(self._clock)
        self.scanner.expect_no_sweep()

    def _expect_sweeps(self, step: LogStep, before: Game, after: Game) -> None:
        """Start the timings afresh, and note any cards that this step leaves to be gathered."""
        self._move_on()
        dealt_again = after.state.untouched and not before.state.untouched
        by_a_press = bool(entered_by(step)) and self.presenter.cards_of_last_trick(after) == 0
        if isinstance(step, LogEdit) and (dealt_again or after.state.just_ended):
            self._timing.deal_ended()
            self.scanner.expect_the_deal()
        elif by_a_press:
            self.scanner.expect_a_trick(len(after.state.playing))
        self.scanner.follow(step, is_a_pressed_trick=by_a_press)

    def _back_to_the_present(self) -> None:
        """End any correction. Restore the earlier draft if the deal in progress is unchanged."""
        if past := self._past:
            self.reset()
            if past.deal_is_unchanged(self.game):
                self.draft = past.live_draft
