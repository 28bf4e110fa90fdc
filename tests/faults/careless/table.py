"""People at a table who know the true game, and are careless with the reader.

They scan through the virtual reader and press the mock pins. When the screen disagrees with the
table, they tap only keys that the game's screen draws.
"""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from companion import replay
from companion.engine.log import add
from companion.present.aloud import aloud
from companion.present.calls import the_ending
from companion.store.tables.settings import Sounds
from companion.table import captions
from hw.config import Config
from hw.events import Control
from tests.tables import NAMES
from tests.ui.drawn import gold_keys
from tests.ui.harness import App

MISSED, REPEATED, SWEPT = 1 / 20, 1 / 20, 1 / 4
GLANCE = 1 / 4  # After a card, someone looks at the screen this often.
MOST_TRIES = 12
SIX_BUTTONS = Config(buttons=replace(Config().buttons, seats=(*Config().buttons.seats, 7, 8)))


class Sitting(NamedTuple):
    """A game, the kind of `Careless` table that plays it, and what else its header says."""

    game: str
    table: type
    players: int
    rules: tuple[str, ...] = ()  # These are lines such as "benny: yes".

    @property
    def header(self):
        players = ", ".join(NAMES[: self.players])
        return "\n".join((f"game: {self.game}", f"players: {players}", *self.rules, ""))

    def __str__(self):
        return ", ".join((f"{self.game} for {self.players}", *self.rules))


class Careless:
    def __init__(self, header, chance):
        self.chance, self.tally = chance, Counter()
        self.truth = replay(header)
        self.app = App(size=None, buttons=True, config=SIX_BUTTONS).load(header)
        self.app.set(sounds=Sounds.EVERY_CALL)
        self.interpreter = self.app.shell.interpreter
        # Working out the lights and the bottom line after every scan would double the run's time.
        self.app.shell.stack.top.lights = self.app.shell.stack.top.live = tuple
        self.names = self.truth.setup.seating.names
        self.story = [header]

    def play(self):
        with self.app:
            while not self.truth.state.over:
                self.deal()
            self.pause(2)
            self.look()
            assert self.screen.scores == self.truth.state.scores, self.report()
            assert self.screen.drawn == self.truth.state.drawn, self.report()
            assert self.screen.winner == self.truth.state.winner, self.report()
            heard = self.app.hears()
            assert all(aloud(call) in heard for call in the_ending(self.truth.state)), heard[-9:]
        return self.tally + Counter(games=1)

    def report(self):
        return "\n".join(self.story[:1] + self.story[1:][-70:])

    @property
    def screen(self):
        return self.interpreter.game.state

    def happens(self, entry):
        self.story.append(f"TRUE {self.truth.after(add(entry)).tell(len(self.truth.entries))}")
        self.truth = self.truth.after(add(entry))

    def sometimes(self, share):
        return self.chance.random() < share

    def pause(self, least, most=None):
        self.app.clock.now += self.chance.uniform(least, most or least)
        self.app.wait(0.1)

    def think(self):
        self.pause(*((5, 12) if self.sometimes(0.05) else (1, 4)))

    # Play, with its slips.

    def show(self, card):
        self.app.sim.lay(card)
        self.app.wait(0.2)
        self.app.sim.lift()
        self.app.wait(0.6)
        self.after(f"scan {card}")

    def lay(self, card):
        if self.sometimes(MISSED):
            self.tally["missed"] += 1
            return
        self.show(card)
        if self.sometimes(REPEATED) and not self.interpreter.question:
            self.tally["repeated"] += 1
            self.show(card)

    def sweep(self, cards):
        self.tally["swept"] += 1
        for card in self.chance.sample(cards, len(cards)):
            if not self.sometimes(MISSED):
                self.show(card)

    def press(self, seat, **how):
        button = seat if seat is Control.NEXT else self.app.shell.controls.buttons[seat]
        self.app.press(button, then=0.7, **how)
        self.after(f"press {seat}")

    def after(self, what):
        """Nobody at this table cheats, so no penalty may ever be the gold key."""
        interpreter = self.interpreter
        said = self.app.shell.stack.notice or captions.news(interpreter).what
        self.story.append(f"  {what}: {said} {self.screen.scores} {captions.remark(interpreter)}")
        if self.flag:
            assert not {"Call the renege", "Adjust the score"} & {*gold_keys(self.app)}, (
                self.report()
            )

    @property
    def flag(self):
        return self.interpreter.presenter.flag(self.interpreter.game, self.interpreter.draft)

    # Putting the screen right. Every tap, and every card that is shown again, is counted.

    def tap(self, *labels):
        for label in labels:
            assert label in self.app.keys, f"{self.report()}\nno {label!r} in {self.app.keys}"
            self.tally["touches"] += 1
            self.app.tap((label, 0))
            self.after(f"tap {label}")

    def show_again(self, card):
        self.tally["shown again"] += 1
        self.pause(3, 5)
        self.show(card)

    def glance(self, share=GLANCE):
        """A question, a flag or a winner's screen catches someone's eye at once."""
        if self.interpreter.question or self.flag or self.screen.over or self.sometimes(share):
            self.look()

    def look(self):
        before = self.tally["touches"]
        for tries in range(MOST_TRIES):
            if self.interpreter.question:
                self.answer(self.interpreter.question)
            elif self.agrees() and not (self.flag and not self.screen.over):
                break
            elif self.agrees():
                self.tap("Let it go")
            elif tries > MOST_TRIES / 2 or not self.mend():
                self.tally["undone"] += 1
                self.story.append("UNDOING")
                self.undo_and_enter_again()
        assert self.agrees(), self.report()
        if touches := self.tally["touches"] - before:
            self.tally["mends"] += 1
            self.tally[f"mends of {min(touches, 4)}"] += 1
