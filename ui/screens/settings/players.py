"""The saved players: rename, merge, retire, delete, respell for the voice, and give one a tag."""

from collections.abc import Callable
from functools import partial

from companion.present.view import Key, Question
from companion.store.tables.games import Games
from companion.store.tables.players import Player, Players
from companion.store.tables.settings import SettingsStore
from companion.store.tables.standings import Standings
from companion.store.tables.tags import Tags
from ui.devices.hardware import Devices
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.common.keys import before_deleting
from ui.screens.settings.saying import SayingNames
from ui.shell.screen import Navigator, Screen
from ui.widgets.keys import draw_key
from ui.widgets.lists import Pager, empty_state

_COLUMNS, _ROWS = 4, 5
_MOST_SEATS = 12  # A question has room for this many keys.


class PlayersScreen(Screen):
    def __init__(
        self,
        nav: Navigator,
        route: routes.Players,
        players: Players,
        tags: Tags,
        settings: SettingsStore,
        standings: Standings,
        games: Games,
        devices: Devices,
        saying: SayingNames,
        reload_game: Callable[[], None],
    ) -> None:
        super().__init__(nav)
        self._games = games
        self._players, self._tags, self._reload_game = players, tags, reload_game
        self._to_say, self._saying = route.to_say, saying
        self._settings, self._standings, self._devices = settings, standings, devices
        self._pager = Pager()
        self._merging: Player | None = None
        self._tagging: Player | None = None
        self._unnamed = players.unnamed_seats()

    def closed(self) -> None:
        self._saying.finish()

    def paint(self, pen: Pen, box: Box) -> None:
        people = self._players.people()
        with pen.naming([player.name for player in people]):
            self._list(pen, box, [player for player in people if player != self._merging])

    def _list(self, pen: Pen, box: Box, players: list[Player]) -> None:
        cancel = [Key("Cancel", self._cancel, suggested=True)]
        if self._merging:
            body = self.bar(pen, box, f"{self._merging.name} is the same person as…", keys=cancel)
        elif self._tagging:
            body = self.bar(pen, box, f"Show the reader {self._tagging.name}'s tag", keys=cancel)
        elif self._to_say:
            body = self.bar(pen, box, "How to say a name", "Tap one to hear it, and to respell it")
        else:
            keys = [Key("Unnamed", self._which_seat(), "seats", rare=True)] if self._unnamed else []
            body = self.bar(
                pen, box, "Players", "Tap a name to see their results, or to change it", keys
            )
        if not players:
            empty_state(
                pen, body, "No players yet", "A name is saved as soon as it is given to a seat."
            )
        shown, body = self._pager.beside(pen, body, players, _COLUMNS * _ROWS)
        for cell, player in zip(body.grid(_COLUMNS, _ROWS), shown, strict=False):
            note = "retired" if player.retired else self._saying.note(player.name)
            key = Key(player.name, partial(self._tapped, player), note, rare=player.retired)
            draw_key(pen, cell, key, self.nav.perform, theme.KEY_LABEL)

    def _which_seat(self) -> Question:
        keys = (
            Key(seat.name, partial(self._who_sat_there, seat))
            for seat in self._unnamed[:_MOST_SEATS]
        )
        note = "If one person always sat there, those games can be given to them."
        return Question("Which seat would you like to name?", tuple(keys), note)

    def _who_sat_there(self, seat: Player) -> None:
        def named(name: str) -> None:
            found = self._players.ensure(name)
            person = next(p for p in self._players.all() if p.id == found)
            self.nav.back()
            self._ask_to_merge(seat, person)

        self.nav.open(routes.Naming(f"Who was {seat.name}?", named))

    def _ask_to_merge(self, player: Player, into: Player) -> None:
        keys = (Key("Keep both", lambda: None), Key("Merge", partial(self._merge, player, into)))
        note = f"{player.name}'s games become {into.name}'s. You cannot undo this."
        self.nav.ask(Question(f"Merge {player.name} into {into.name}?", keys, note))

    def _cancel(self) -> None:
        self._merging = self._tagging = None

    def _tapped(self, player: Player) -> None:
        if self._to_say:
            self._saying.ask(player.name)
            return
        merging = self._merging
        self._cancel()
        if merging:
            self._ask_to_merge(merging, player)
            return
        rename = partial(self._rename, player)
        retire = partial(self._players.retire, player.id, retired=not player.retired)
        keys = [
            *self._results_key(player.name),
            Key("Rename", routes.Naming(f"Rename {player.name}", rename, text=player.name)),
            Key("Merge", partial(setattr, self, "_merging", player), "one person, listed twice"),
            Key("Bring back", retire, "plays again")
            if player.retired
            else Key("Retire", retire, "games are kept"),
            Key("Say it as", partial(self._saying.ask, player.name), "for spoken calls"),
        ]
        if self._devices.has_reader and not self._devices.has_camera:
            tagging = partial(setattr, self, "_tagging", player)
            keys.append(Key("Own tag", tagging, "a sticker to scan, as a button"))
        self.nav.ask(Question(player.name, (*keys, self._removing(player))))

    def _results_key(self, name: str) -> list[Key]:
        """It leads to their page for the game that they have played most, if they have one."""
        played = [
            (standing.tally["games"], kind)
            for kind in self._games.kinds()
            for standing in self._standings.of(kind)
            if standing.player == name
        ]
        if not played:
            return []
        _, kind = max(played, key=lambda pair: pair[0])
        return [Key("Results", routes.Player(kind, name), f"at {kind.title}")]

    def _removing(self, player: Player) -> Key:
        """Someone who has played is in other people's games too, so only their name can go."""
        name, players = player.name, self._players
        if not players.has_played(player.id):
            delete = partial(self._remove, player, players.delete)
            note, labels = f"{name} has played no game.", (f"Keep {name}", "Delete for good")
            question = before_deleting(f"Delete {name}?", note, delete, labels)
            return Key("Delete", question, "has no games", rare=True)
        hide = partial(self._remove, player, players.make_anonymous)
        note = f"The games stay, with {players.unused_anonymous_name()} in place of {name}."
        labels = "Keep the name", "Remove the name"
        question = before_deleting(f"Make {name} anonymous?", note, hide, labels)
        return Key("Make anonymous", question, "removes the name", rare=True)

    def _remove(self, player: Player, remove: Callable[[int], None]) -> None:
        buttons = self._settings.now.buttons
        self._settings.change(
            buttons={id: button for id, button in buttons.items() if id != str(player.id)}
        )
        self._saying.forget(player.name)
        remove(player.id)
        self._reload_game()

    def _rename(self, player: Player, name: str) -> None:
        self._players.rename(player.id, name)
        self._saying.carry_over(player.name, name)
        self._reload_game()

    def _merge(self, player: Player, into: Player) -> None:
        self._players.merge(player.id, into.id)
        self._unnamed = self._players.unnamed_seats()
        self._saying.carry_over(player.name, into.name)
        self._reload_game()

    def tagged(self, tag: str) -> bool:
        if player := self._tagging:
            self._tags.give(player.id, tag)
            self._tagging = None
            self.nav.ask(Question(f"That tag is now {player.name}'s", ()))
        return player is not None
