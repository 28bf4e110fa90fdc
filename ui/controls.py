"""Buttons and tags in, lights and tones out. This is where hardware meets seats and cards."""

from collections.abc import Mapping

from companion.cards import Card
from companion.errors import Refused
from companion.scorer import Outcome, Scorer
from companion.setup import Setup
from hw.buzzer import Tone
from hw.events import Control, Press, Scan
from ui.devices import Devices

_TONES = {
    Outcome.ACCEPTED: Tone.ACCEPTED,
    Outcome.BID: Tone.MAKER,
    Outcome.WON: Tone.WON,
    Outcome.REFUSED: Tone.REFUSED,
}


class Controls:
    def __init__(self, scorer: Scorer, devices: Devices) -> None:
        self._scorer = scorer
        self._store = scorer.table.store
        self._devices = devices
        self._matched: tuple[Setup, object, list[int | None]] | None = None
        scorer.listeners.append(self.sound)

    @property
    def buttons(self) -> list[int | None]:
        """Each seat's button."""
        setup, saved = self._scorer.table.game.setup, self._store.settings.now.buttons
        if not (self._matched and self._matched[0] is setup and self._matched[1] is saved):
            self._matched = setup, saved, self._buttons_for(setup, saved)
        return self._matched[2]

    def _buttons_for(self, setup: Setup, saved: Mapping[str, int | None]) -> list[int | None]:
        seating, fitted = setup.seating, len(self._devices.config.buttons.seats)
        matched = []
        for seat, name in enumerate(seating.names):
            names = (name, setup.occasion.substitutes.get(seat, name))
            ids = (str(self._store.players.find(each)) for each in names)
            matched += [saved[id] for id in ids if id in saved][:1]
        users = {(b, seating.side(seat)) for seat, b in enumerate(matched) if b is not None}
        if len(matched) == len(seating) and len(users) == len({button for button, _ in users}):
            return matched
        # Buttons go round the table in order. If there are too few, each team shares one.
        shared = len(seating) > fitted
        wanted = (seating.side(seat) if shared else seat for seat in range(len(seating)))
        return [button if button < fitted else None for button in wanted]

    def match_buttons(self, buttons: Mapping[str, int | None]) -> None:
        ids = {str(self._store.players.ensure(name)): button for name, button in buttons.items()}
        self._store.settings.change(buttons=ids)

    def press(self, press: Press) -> None:
        if press.button is Control.NEXT:
            self._scorer.next()
        elif press.button is Control.UNDO:
            self._scorer.undo()
        elif seats := tuple(s for s, button in enumerate(self.buttons) if button == press.button):
            self._scorer.press(seats, held=press.held, crowded=press.crowded)
        else:
            raise Refused("That button is nobody's in this game")

    def card_of(self, scan: Scan) -> Card | None:
        if scan.tag is None:
            return scan.card
        simulator, tags = self._devices.simulator, self._store.tags
        if simulator and not tags.owner(scan.tag):
            return tags.card(scan.tag) or simulator.card_of(scan.tag)
        return tags.card(scan.tag)

    def scan(self, scan: Scan) -> None:
        if card := self.card_of(scan):
            self._scorer.scan(card)
            return
        owner = self._store.tags.owner(scan.tag or "")
        if owner is None:
            raise Refused(f"The tag {scan.tag} is not known. Enrol its deck in Settings")
        seat = self._scorer.game.setup.seating.find(owner)
        if seat is None:
            raise Refused(f"That tag is {owner}'s, who is not playing")
        self._scorer.press((seat,))

    def sound(self, outcome: Outcome | None) -> None:
        if outcome:
            self._devices.rig.sound(_TONES[outcome])

    @property
    def lit(self) -> set[int]:
        """The buttons of whoever is on turn, or of the winners."""
        state = self._scorer.game.state
        if state.over:
            seats = () if state.winner is None else state.seating.members(state.winner)
        else:
            seats = tuple(seat.seat for seat in self._scorer.view.seats if seat.on_turn)
        return {button for seat in seats if (button := self.buttons[seat]) is not None}
