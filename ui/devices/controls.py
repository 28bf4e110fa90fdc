"""Buttons and tags in, lights and tones out. This is where hardware meets seats and cards."""

from collections.abc import Mapping

from companion.base.cards import Card
from companion.base.errors import Refused
from companion.engine.state import Setup
from companion.present.presenter import Seats
from companion.store import Store
from companion.table.interpreter import Happening, Interpreter, Rejected
from companion.table.newcomers import chosen_buttons
from hw.events import ButtonId, Control, Press, Scan
from hw.gpio.buzzer import Tone
from ui.devices.hardware import Devices


class Controls:
    def __init__(self, interpreter: Interpreter, devices: Devices, store: Store) -> None:
        self._interpreter, self._devices = interpreter, devices
        self._store = store
        self._players, self._tags, self._settings = store.players, store.tags, store.settings
        self._matched: tuple[Setup, object, list[int | None]] | None = None

    @property
    def buttons(self) -> list[int | None]:
        """Each seat's button, in the game in progress."""
        return self._buttons_of(self._interpreter.game.setup)

    def _buttons_of(self, setup: Setup) -> list[int | None]:
        # Matching reads the store, so it is done again only when the seats or the choices change.
        devices, saved = self._devices, self._settings.now.buttons
        keys = len(devices.config.keys.seats) if devices.is_a_laptop else devices.rig.keyboard.seats
        fitted = max(len(devices.config.buttons.seats), keys)
        if not (
            self._matched and self._matched[0] is setup and self._matched[1] == (saved, fitted)
        ):
            self._matched = setup, (saved, fitted), self._match(setup, fitted)
        return self._matched[2]

    def _match(self, setup: Setup, fitted: int) -> list[int | None]:
        seating = setup.seating
        # Unless people chose, each place has its button. If there are too few, teams share.
        own = seating.side if seating.in_teams and len(seating) > fitted else seating.place
        wanted = chosen_buttons(self._store, setup) or map(own, range(len(seating)))
        return [None if button is None or button >= fitted else button for button in wanted]

    def match_buttons(self, buttons: Mapping[str, int | None]) -> None:
        ids = {str(self._players.ensure(name)): button for name, button in buttons.items()}
        self._settings.change(buttons=ids)

    def seats_of(self, button: ButtonId, setup: Setup | None) -> Seats:
        """Everyone whose button this is."""
        buttons = self._buttons_of(setup) if setup else []
        return tuple(seat for seat, theirs in enumerate(buttons) if theirs == button)

    def card_of(self, scan: Scan) -> Card | None:
        if scan.tag is None:
            return scan.card
        simulator = self._devices.simulator
        if simulator and not self._tags.owner(scan.tag):
            return self._tags.card(scan.tag) or simulator.card_of(scan.tag)
        return self._tags.card(scan.tag)

    def owner_of(self, scan: Scan, setup: Setup | None) -> Seats:
        """The seat of the player whose own tag this is. Such a tag acts as their button."""
        owner = self._tags.owner(scan.tag or "")
        if owner is None:
            raise Refused(f"The tag {scan.tag} is not known. Enrol its deck in Settings")
        seat = setup.seating.find(owner) if setup else None
        if seat is None:
            raise Refused(f"That tag is {owner}'s, who is not playing")
        return (seat,)

    def describe(self, tag: str) -> str:
        """What a tag is known as, for someone who is trying the reader."""
        card, owner = self.card_of(Scan(tag)), self._tags.owner(tag)
        return card.name if card else f"{owner}'s own" if owner else "not enrolled"

    def press(self, press: Press) -> None:
        interpreter = self._interpreter
        if press.button is Control.NEXT:
            interpreter.next()
        elif press.button is Control.UNDO:
            interpreter.undo()
        elif seats := self.seats_of(press.button, interpreter.game.setup):
            interpreter.press(seats, held=press.held, crowded=press.crowded)
        else:
            what = "key" if self._devices.is_a_laptop else "button"
            raise Refused(f"That {what} is nobody's in this game")

    def scan(self, scan: Scan) -> None:
        if card := self.card_of(scan):
            self._interpreter.scan(card)
        else:
            self._interpreter.press(self.owner_of(scan, self._interpreter.game.setup))

    def sound(self, happening: Happening) -> None:
        if isinstance(happening, Rejected):
            tone = Tone.REFUSED
        elif happening.is_win:
            tone = Tone.WON
        else:
            tone = Tone.MAKER if happening.is_bid else Tone.ACCEPTED
        self._devices.rig.sound(tone)

    @property
    def lit(self) -> set[int]:
        """The buttons of whoever is on turn, or of the winners."""
        state = self._interpreter.game.state
        if state.over:
            seats = () if state.winner is None else state.seating.members(state.winner)
        else:
            seats = tuple(seat.seat for seat in self._interpreter.view.seats if seat.on_turn)
        return {button for seat in seats if (button := self.buttons[seat]) is not None}
