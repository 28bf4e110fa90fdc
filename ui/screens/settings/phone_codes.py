"""The codes with which a phone can write: the players', and those of a card night."""

from collections.abc import Callable
from functools import partial

from companion.base.errors import Refused
from companion.present.view import Key, Question
from companion.store.phone_keys import Job, NightKeys
from companion.table.host import Host
from hw.events import Clock
from hw.system.network import addresses
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.printing.chart import Chart
from ui.screens.common import routes
from ui.screens.common.keys import at_the_door_key
from ui.screens.settings.addresses import AddressScreen, Standing
from ui.services.board import BoardSwitch
from ui.services.tasks import Tasks
from ui.shell.screen import Navigator
from ui.widgets.badges import NEITHER, WELL
from ui.widgets.web_address import Address

_QUICK_TO_TURN = 6  # With more codes than this, any one can be picked from a list.
_AT_A_TIME = 20
_USES = {
    Job.DOOR: ("Add your name", "Players scan this, and put their own names down."),
    Job.TABLE: ("Table {}", "Whoever sits there scans this, and sends the result."),
    Job.HOST: ("The host", "Scan this with your own phone, and run the night from there."),
}
_GIVES = {
    Job.DOOR: "It can only ask. Nobody plays until you accept the name.",
    Job.TABLE: "It opens only this table. A second result comes to you, and replaces nothing.",
    Job.HOST: "It can correct any result and end the night, so keep it from the players.",
}


class _SwitchedScreen(AddressScreen):
    """Turning its own switch on turns the board on too."""

    def flip(self, switch: Callable[[bool], None]) -> None:
        on = not self.is_on
        self.board.is_on |= on

        def work() -> None:
            switch(on)
            self.board.save()

        if not self.is_changing:
            self.change(work, f"It could not be turned {'on' if on else 'off'}")


class PlayersCodeScreen(_SwitchedScreen):
    @property
    def is_on(self) -> bool:
        return self.board.is_on and self.board.players_may_score

    def read_secret(self) -> str:
        return self.board.playing_key()

    def paint(self, pen: Pen, box: Box) -> None:
        body = self.bar(pen, box, "Score by phone", "The game's own keys, from any seat")
        flip = partial(self.flip, self.board.let_players_score)
        gives = "Anyone on this network who has this address can score the open game, and undo."
        note = "The old one stops working. The address for watching stays as it is."
        keys = [self.renewing(self.board.renew_playing_key, note), *self.network_keys()]
        self.draw_code(pen, body, "Let phones score", flip, self._standing(), gives, keys)

    def _standing(self) -> Standing:
        if not self.is_on:
            return NEITHER, "Off", "Turn it on, and the players can score on their own phones."
        return self.hindrance() or (WELL, "For players", "Scan the code, and go back to the game.")


class NightCodesScreen(_SwitchedScreen):
    """With no name, they are for the night that is being set up."""

    def __init__(
        self,
        nav: Navigator,
        name: str,
        host: Host,
        board: BoardSwitch,
        tasks: Tasks,
        clock: Clock,
        *,
        on_a_pi: bool,
    ) -> None:
        super().__init__(nav, board, tasks, clock, on_a_pi=on_a_pi)
        self._name, self._host = name, host
        self._place, self._shows_the_hosts = 0, False

    @property
    def is_on(self) -> bool:
        return self.board.is_on and self._host.has_phones(self._name)

    def read_secret(self) -> str:
        return self.board.night_secret()

    def key_from(self, secret: str) -> str:
        return NightKeys(secret).key(*self._shown)

    @property
    def _codes(self) -> list[tuple[Job, int]]:
        if progress := self._name and self._host.find(self._name):
            tables = max(len(round.tables) for round in progress.night.rounds)
        else:
            setup = self._host.setting_up
            tables = len(Chart(setup.night).sizes) if setup else 0
        door = [] if self._name else [(Job.DOOR, 0)]
        return [*door, *((Job.TABLE, table) for table in range(1, max(1, tables) + 1))]

    def paint(self, pen: Pen, box: Box) -> None:
        codes, is_on = self._codes, self.is_on
        self._place = min(self._place, len(codes) - 1)
        title, detail = "Phones at the night", "Each table sends its own result"
        body = self.bar(pen, box, title, detail, self._bar_keys() if is_on else ())
        gives = _GIVES[self._shown[0]] if is_on else "The codes end with the night."
        keys = self._foot_keys(codes)
        self.draw_code(pen, body, "Use phones", self._flip_or_ask, self._standing(), gives, keys)

    def _flip_or_ask(self) -> None:
        """Only one night has codes at a time."""
        flip = partial(self.flip, partial(self.board.open_night, self._name))
        other = self._host.under_way
        if other and other.name != self._name and self._host.has_phones(other.name):
            keys = Key("Keep them", lambda: None), Key("End them", flip)
            note = "It has not ended, and its tables' codes would stop working."
            self.nav.ask(Question(f"End the codes of {other.name}?", keys, note))
        else:
            flip()

    @property
    def _shown(self) -> tuple[Job, int]:
        tables_begin = 1 if self._name else 0
        if self._shows_the_hosts:
            return Job.HOST, 0
        return (Job.TABLE, table) if (table := self._place + tables_begin) else (Job.DOOR, 0)

    def _standing(self) -> Standing:
        if not self.is_on:
            return NEITHER, "Off", "Turn it on, and nobody need queue to give a result."
        job, table = self._shown
        title, words = _USES[job]
        return self.hindrance() or (WELL, title.format(table), words)

    def _bar_keys(self) -> list[Key]:
        flip = partial(self._show, self._place, not self._shows_the_hosts)
        return [
            Key("Table cards", routes.PrintNight(self._name, True), "to print", rare=True),
            Key("Host's code", flip, on=self._shows_the_hosts, rare=True),
        ]

    def _foot_keys(self, codes: list[tuple[Job, int]]) -> list[Key]:
        if self._shows_the_hosts:
            note = "Every code of this night stops working, the printed ones too."
            renew = self.renewing(partial(self.board.renew_night_keys, self._name), note)
            return [renew._replace(label="New codes"), *self.network_keys()]
        waiting = [] if self._name else at_the_door_key(self._host)
        turning = (
            Key(sign, partial(self._show, (self._place + step) % len(codes), False))
            for sign, step in (("◀", -1), ("▶", 1))
        )
        picking = [self._picking_key(codes)] if len(codes) > _QUICK_TO_TURN else []
        return [*turning, *picking, *(waiting or self.network_keys())]

    def _picking_key(self, codes: list[tuple[Job, int]]) -> Key:
        """A hall's tables would be too small to touch all at once, so their run is asked first."""
        keys = [
            Key(str(table), partial(self._show, place, False), on=place == self._place)
            for place, (_, table) in enumerate(codes)
            if table
        ]
        runs = [tuple(keys[at : at + _AT_A_TIME]) for at in range(0, len(keys), _AT_A_TIME)]
        asked = [Question("Which table?", run) for run in runs]
        labels = (" to ".join(dict.fromkeys((run[0].label, run[-1].label))) for run in runs)
        which_run = Question("Which tables?", tuple(map(Key, labels, asked)))
        return Key("Go to", which_run if asked[1:] else asked[0], "a table")

    def _show(self, place: int, shows_the_hosts: bool) -> None:
        self._place, self._shows_the_hosts = place, shows_the_hosts


def table_addresses(board: BoardSwitch) -> Callable[[int], str]:
    """The address for each table's card, and for table 0 the door's. The host's is on no card."""
    keys, hosts = NightKeys(board.night_secret()), [h for h in addresses() if ":" not in h]
    if not hosts:
        raise Refused("The codes for phones need a network. Connect to it, or turn phones off")
    host = board.chosen_host if board.chosen_host in hosts else hosts[0]
    return lambda table: Address.text_of(host, keys.key(Job.TABLE if table else Job.DOOR, table))
