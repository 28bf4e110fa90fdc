"""The app without its window. Every touch, press and scan comes through `Shell.act`."""

import logging
from collections.abc import Callable
from functools import partial

from companion.base.errors import CompanionError, Refused, StoreError
from companion.base.seating import Seating
from companion.base.sightings import Settled
from companion.engine.state import Setup
from companion.present.presenter import Seats
from companion.present.view import Question
from companion.store.safety.caretaker import News
from companion.store.tables.settings import SettingsStore
from companion.table import captions
from companion.table.answers import answer_by_next, answer_by_seat, asks_who, buttons_for, keys_for
from companion.table.host import Host
from companion.table.interpreter import Happening, Interpreter, Rejected
from companion.table.table import Table
from hw.events import Clock, Control, Event, Press, Scan, Trouble
from hw.gpio.buzzer import Tone
from ui.devices.controls import Controls
from ui.devices.dimmer import Dimmer
from ui.devices.hardware import Devices
from ui.paint import theme
from ui.paint.box import FILL, Box, Point
from ui.paint.pen import Pen
from ui.paint.shapes import Action, Asked
from ui.shell.highlight import HINT_HEIGHT, Highlight, draw_highlight, draw_hint
from ui.shell.stack import ScreenStack
from ui.shell.steering import Steering
from ui.shell.typed import Typed
from ui.widgets.bar import draw_camera_on
from ui.widgets.keys import is_a_number
from ui.widgets.sheet import Sheet

IGNORED_SECONDS = 1.5
_MOST_NAMED = 10  # A question has room to name this many cards that are waiting.

log = logging.getLogger(__name__)


def draw_ignored(pen: Pen, screen: Box, spot: Point, why: str) -> None:
    """It goes above the finger, where the hand does not hide it, and stays on the screen."""
    room = screen.inset(theme.GAP)
    w = min(room.w, pen.measure(why, theme.STRONG) + 2 * theme.WIDE)
    h = theme.STRONG.line + theme.PAD
    x = max(room.x, min(spot[0] - w / 2, room.right - w))
    above = spot[1] - theme.TARGET - h
    box = Box(x, above if above >= room.y else spot[1] + theme.TARGET, w, h)
    pen.disc(box.inset(-theme.HAIR), theme.DEEP)
    pen.disc(box, theme.ALERT)
    pen.centred(box.inset(theme.PAD, 0), why, theme.STRONG, theme.INK)


class Shell:
    def __init__(
        self,
        table: Table,
        host: Host,
        interpreter: Interpreter,
        controls: Controls,
        devices: Devices,
        settings: SettingsStore,
        stack: ScreenStack,
        clock: Clock,
    ) -> None:
        self.table, self.interpreter, self.stack = table, interpreter, stack
        self.controls, self.devices, self.settings = controls, devices, settings
        self.dimmer = Dimmer(clock)
        self.on_change: Callable[[], object] = lambda: None
        # The window replaces this with a pen that has its own measure of text.
        self.new_pen: Callable[[], Pen] = lambda: Pen(lambda text, size, _: len(text) * size / 2)
        # Each is asked every frame for anything to do, such as work that a thread has finished.
        self.chores: list[Callable[[], Action | None]] = []
        # This one is asked once the frame is drawn, so that no input's picture waits for it.
        self.last_chore: Callable[[], Action | None] = lambda: None
        self.highlight = Highlight(stack, interpreter, self.picture_now)
        self.highlighted = ""  # This is the label of the key that it was last drawn on.
        self.steering = Steering(self.highlight, stack, interpreter, clock)
        self.typed = Typed(stack, interpreter, self.asked, self.key_meaning)
        self._box = Box(0, 0, theme.WIDTH, theme.HEIGHT)
        self._host, self._clock = host, clock
        self._last_drawn: object = None
        self._ignored: tuple[Point, str] | None = None
        self._ignored_until = 0.0
        self._news: News | None = None
        interpreter.listeners += [self._show_rejection, controls.sound]

    def start(self, *warnings: str, title: str = "Before you play") -> None:
        """Go back into the last game if it is unfinished, and show any warnings over it."""
        try:
            if not self.table.has_game:
                self._host.resume()
            if self.table.has_game and not self.table.game.state.over:
                self.stack.to_game()
                self.devices.rig.light(self.controls.lit)
        except Exception as error:  # Whatever is wrong with one game, the app must still start.
            log.exception("The last game cannot be opened")
            self._close_the_game()
            reason = error.reason if isinstance(error, CompanionError) else "It cannot be opened"
            warnings += (f"The last game is kept in History. {reason}.",)
        if words := " ".join(filter(None, warnings)):
            self.stack.ask(Question(title, (), words))
        self._update_devices()

    def act(self, action: Action | None, *, by_a_person: bool = True) -> None:
        """Run one input, show why if it is refused, and ask for the picture to be drawn again."""
        if by_a_person:
            self.stack.clear_notice()
            self._ignored = None
            self.dimmer.wake()
        try:
            try:
                if action:
                    action()
                self.interpreter.release_held()
            except CompanionError as error:
                self.interpreter.tell(Rejected(error))
            self.stack.drop_a_closed_game()
            self.typed.drop_if_stale()
            self._update_devices()
        except Exception:
            self.recover()
        self.on_change()

    def poll(self) -> None:
        """Take any input from the hardware. It is called every frame, and is cheap when idle."""
        for chore in (*self.chores, self.stack.top.chore):
            if action := chore():
                self.act(action, by_a_person=False)
        self._tend_the_store()
        for event in self.devices.rig.poll():
            is_laid = isinstance(event, Settled) and bool(event.laid)
            by_a_person = is_laid or isinstance(event, Press | Scan)
            self.act(partial(self._event, event), by_a_person=by_a_person)
        if action := self.steering.poll(next_is_down=Control.NEXT in self.devices.rig.down):
            self.act(action)
        if self.interpreter.pending_is_due:
            self.act(self.interpreter.enter_pending, by_a_person=False)
        if self._changes_with_time() != self._last_drawn:
            self.act(None, by_a_person=False)

    def after_the_frame(self) -> None:
        if action := self.last_chore():
            self.act(action, by_a_person=False)
            self.devices.rig.on_input()  # What it changed is drawn without a frame's sleep.

    def paint(self, pen: Pen, box: Box) -> None:
        self._box = box
        room = self._paint_screen(pen, box)
        key = self.highlight.key_in(pen, room) if self.highlight.is_shown else None
        self.highlighted = key.label if key else ""
        if key:
            draw_highlight(pen, box, key)
        if hint := self.steering.hint(on_a_laptop=self.devices.is_a_laptop):
            draw_hint(pen, box, hint)
        self.typed.draw(pen, box)
        if ignored := self._just_ignored:
            draw_ignored(pen, box, *ignored)
        self.dimmer.paint(pen, box)
        if self.devices.camera_is_on:
            draw_camera_on(pen, box)

    def _paint_screen(self, pen: Pen, box: Box) -> Box:
        """Draw the top screen and any question over it, and give the room that they have."""
        stack, steered = self.stack, self.highlight.by_buttons
        room = box.split_rows(FILL, HINT_HEIGHT, gap=0)[0] if steered else box
        pen.glow(box, theme.FELT, theme.FELT_EDGE)
        seating = self.table.game.setup.seating if self.table.has_game else Seating((), 0)
        with pen.naming(seating.names, seating.colours):
            # The game has its own line about the buttons, and the hint takes the place of that.
            stack.top.paint(pen, box if stack.game_is_on_top else room)
        with pen.naming(tuple(pen.named), seating.colours):
            if question := self.interpreter.question:
                buttons = "" if steered else self._how_to_answer(question)
                if held := self.interpreter.held:
                    faces = " ".join(card.face for card in held[:_MOST_NAMED])
                    more = " …" if len(held) > _MOST_NAMED else ""
                    buttons = f"Waiting to be entered: {faces}{more}"
                close, pager = stack.close_question, stack.question_pager
                Sheet(question, stack.notice, buttons, stack.perform, close, pager).draw(pen, room)
        return room

    def _how_to_answer(self, question: Question) -> str:
        if not (self.devices.has_buttons or self.devices.is_a_laptop):
            return ""
        if self.devices.digits_can_type and sum(map(is_a_number, question.keys)) > 1:
            return "Type one of these, and then Enter"
        return keys_for(question) if self.devices.is_a_laptop else buttons_for(question)

    def picture_now(self) -> tuple[Pen, Box]:
        """Several keys can come in one frame, and each must act on what the last one left."""
        pen = self.new_pen()
        return pen, self._paint_screen(pen, self._box)

    def asked(self) -> Asked:
        """What a keyboard can type just now."""
        return self.picture_now()[0].asked

    def ignore(self, spot: Point, why: str) -> None:
        """Say, beside the finger, why a touch did nothing."""
        self._ignored, self._ignored_until = (spot, why), self._clock() + IGNORED_SECONDS
        self.act(None, by_a_person=False)

    @property
    def _just_ignored(self) -> tuple[Point, str] | None:
        return self._ignored if self._clock() < self._ignored_until else None

    def key_meaning(self) -> object:
        """Identify what the keys mean now, so that a bounce cannot land on a key that is new."""
        question = self.interpreter.question
        return id(self.stack.top), question and question.title, self.stack.top.key_meaning()

    def go_on(self, action: Action) -> None:
        """Do what Next or Enter asks. If that ends the game, the same again must not leave it."""
        before = self._result
        action()
        if self._result not in (None, before):
            self.interpreter.note_that_next_ended_it()
            self.highlight.hide()

    @property
    def _result(self) -> object:
        """Something that tells one result from another. It is None until the game has one."""
        interpreter = self.interpreter
        if not (self.stack.in_game and interpreter.game.state.over) or interpreter.ruling:
            return None
        return interpreter.game, interpreter.draft

    # Input from the hardware.

    def _event(self, event: Event) -> None:
        match event:
            case Trouble(reason):
                self.steering.trouble()
                raise Refused(reason)
            case Press(button=Control.NEXT):
                self.go_on(partial(self._press, event))
            case Press():
                self._press(event)
            case Scan():
                self._scan(event)
            case Settled():
                self._see(event)

    def _press(self, press: Press) -> None:
        question = self.interpreter.question
        if self.steering.takes(press):
            return
        if question is None:
            self._press_on_screen(press)
        elif press.button is Control.UNDO:
            self.stack.close_question()
        elif press.button is Control.NEXT:
            self.stack.perform(answer_by_next(question))
        elif not asks_who(question):
            self.steering.begin()
        else:
            seats = self.controls.seats_of(press.button, self._setup_named_by(question))
            self._answer(question, seats)

    def _press_on_screen(self, press: Press) -> None:
        screen = self.stack.top
        if screen.pressed(press):
            return
        if press.button is Control.UNDO and not screen.shows_the_game:
            self.stack.back()
        elif screen.is_menu or not self.stack.in_game:
            self.steering.begin()
        else:
            self.controls.press(press)
            self._say_if_unseen()

    def _say_if_unseen(self) -> None:
        """Play can go on while someone reads another page, so that page says what was scored."""
        if not (self.stack.top.shows_the_game or self.stack.notice):
            is_over = self.table.game.state.over
            self.stack.tell("The game is over" if is_over else captions.news(self.interpreter).what)

    def _scan(self, scan: Scan) -> None:
        self.steering.scanned()
        screen, card = self.stack.top, self.controls.card_of(scan)
        if question := self.interpreter.question:
            if card and self.stack.game_is_on_top:
                # Play goes on while one person answers, so the cards wait their turn.
                self.interpreter.scanner.hold(card)
                return
            if card:
                raise Refused(f"{card.face} was not entered. Answer this, and then show it again.")
            seats = self.controls.owner_of(scan, self._setup_named_by(question))
            self._answer(question, seats)
        elif (scan.tag and screen.tagged(scan.tag)) or (card and screen.scanned(card)):
            self.devices.rig.sound(Tone.ACCEPTED)
        elif self.stack.in_game:
            self.controls.scan(scan)
            self._say_if_unseen()

    def _see(self, change: Settled) -> None:
        """A screen that takes scans has the sure cards. Otherwise the game has the whole change."""
        screen, is_taken = self.stack.top, False
        for sighting in () if self.interpreter.question else change.laid:
            if sighting.sure and screen.scanned(sighting.card):
                is_taken = True
            elif not (sighting.sure or self.stack.game_is_on_top) and screen.takes_scans:
                is_taken = True
                self.stack.tell(f"Is that {sighting.card.face}? Move it a little, or pick it")
        if is_taken:
            self.devices.rig.sound(Tone.ACCEPTED)
        elif self._game_has_the_camera:
            before = self.table.game
            self.interpreter.see(change)
            if self.table.game is not before:
                self._say_if_unseen()

    @property
    def _game_has_the_camera(self) -> bool:
        return self.stack.in_game and (self.stack.game_is_on_top or not self.stack.top.takes_scans)

    def _answer(self, question: Question, seats: Seats) -> None:
        self.stack.perform(answer_by_seat(question, seats))
        self.interpreter.answered_by(seats)

    def _setup_named_by(self, question: Question) -> Setup | None:
        return question.setup or (self.table.game.setup if self.stack.in_game else None)

    # After each input.

    def _show_rejection(self, happening: Happening) -> None:
        if isinstance(happening, Rejected) and (error := happening.error):
            # A failed save stays on the screen, because nobody must miss it.
            self.stack.say(error.reason, until_next_input=isinstance(error, StoreError))

    def _update_devices(self) -> None:
        self.devices.follow(self.settings.now)
        state = self.table.game.state if self.stack.in_game else None
        playing = state is not None and state.setup.kind.takes_cards and not state.over
        shown = self.stack.top.wants_a_picture()
        self.devices.use_camera(playing=playing, shown=shown)
        if not (playing or self.interpreter.question):
            self.interpreter.watcher.stop()
        elif shown or not self._game_has_the_camera:
            self.interpreter.watcher.look_away()
        if self.stack.top.is_watched():
            self.dimmer.wake()
        self.dimmer.follow(self.settings.now)
        lit = self.stack.top.lights()
        if lit is None:
            lit = self.controls.lit if self.stack.in_game else ()
        self.devices.rig.light(lit)
        self._last_drawn = self._changes_with_time()

    def _changes_with_time(self) -> object:
        """Everything on the screen that can change with no input at all."""
        said = self.stack.notice, self._just_ignored, self.highlight.is_shown, self.steering.reminds
        return said, self.dimmer.is_idle, self.stack.top.live()

    # Recovering from damage to the stored games, or from a fault in the app itself.

    def _tend_the_store(self) -> None:
        self._news = self.table.tend_the_store() or self._news
        is_busy = self.interpreter.question or self.interpreter.draft.pending
        if (news := self._news) and (news.replaced or not is_busy):
            self._news = None
            self.act(partial(self._tell, news), by_a_person=False)

    def _tell(self, news: News) -> None:
        if news.replaced:
            self.stack.clear_notice()
            self._close_the_game()
            self.start(news.words, title=news.title)
        else:
            self.stack.ask(Question(news.title, (), news.words))

    def recover(self) -> None:
        """After an input has failed, go back to the game as it is on the disk."""
        log.exception("Something went wrong")
        self._close_the_game()
        self.start()
        self.stack.say("Something went wrong, and has been logged. The game is as it was saved")

    def give_up_screen(self, error: Exception) -> None:
        """Step back from a screen that cannot be drawn: to the game, or from the game to home."""
        if self.stack.in_game and not self.stack.game_is_on_top:
            self.stack.to_game()
        else:
            self._close_the_game()
        unknown = "That screen could not be shown, which has been logged. Every game is kept"
        self.stack.say(error.reason if isinstance(error, CompanionError) else unknown)

    def _close_the_game(self) -> None:
        self.table.close()
        self.interpreter.reset()
        self.stack.to_home()
