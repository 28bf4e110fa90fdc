"""The saved players: rename, merge, retire, and give one a tag."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from companion.store.players import Player
from companion.view import Choice
from ui import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.base import Screen
from ui.screens.naming import NamingScreen
from ui.widgets.keys import Pager, does

if TYPE_CHECKING:
    from ui.shell import Shell

_COLUMNS, _ROWS = 4, 5


class PlayersScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._pager = Pager()
        self._merging: Player | None = None
        self._tagging: Player | None = None

    def paint(self, pen: Pen, box: Box) -> None:
        cancel = [does("Cancel", self._cancel, gold=True)]
        if self._merging:
            body = self.bar(pen, box, f"{self._merging.name} is the same person as…", keys=cancel)
        elif self._tagging:
            body = self.bar(pen, box, f"Show the reader {self._tagging.name}'s tag", keys=cancel)
        else:
            body = self.bar(pen, box, "Players", "History follows any change")
        players = [p for p in self.shell.store.players.all() if p != self._merging]
        if not players:
            pen.text(body, "Names are saved as games are played.", 20, theme.SOFT, align="centre")
        shown, body = self._pager.beside(pen, body, players, _COLUMNS * _ROWS)
        for cell, player in zip(body.grid(_COLUMNS, _ROWS), shown, strict=False):
            tone = theme.QUIET if player.retired else theme.PLAIN
            pen.key(
                cell, player.name, partial(self._tapped, player), "retired" * player.retired, tone
            )

    def _cancel(self) -> None:
        self._merging = self._tagging = None

    def _tapped(self, player: Player) -> None:
        shell, merging = self.shell, self._merging
        self._cancel()
        if merging:
            keys = (
                does("Keep both", lambda: None),
                does("Merge", partial(self._merge, merging, player)),
            )
            note = f"{merging.name}'s games become {player.name}'s. There is no undo for this."
            shell.choice = Choice(f"Merge {merging.name} into {player.name}?", keys, note)
            return
        rename = partial(self._rename, player)
        retire = partial(shell.store.players.retire, player.id, retired=not player.retired)
        shell.choice = Choice(
            player.name,
            (
                does(
                    "Rename",
                    partial(
                        shell.visit, NamingScreen, f"Rename {player.name}", rename, (), player.name
                    ),
                ),
                does("Merge", partial(setattr, self, "_merging", player), "two spellings"),
                does("Bring back" if player.retired else "Retire", retire, "games are kept"),
                does("Own tag", partial(setattr, self, "_tagging", player), "acts as their button"),
            ),
        )

    def _rename(self, player: Player, name: str) -> None:
        self.shell.store.players.rename(player.id, name)
        self.shell.table.reload()

    def _merge(self, player: Player, into: Player) -> None:
        self.shell.store.players.merge(player.id, into.id)
        self.shell.table.reload()

    def tagged(self, tag: str) -> bool:
        if player := self._tagging:
            self.shell.store.tags.give(player.id, tag)
            self._tagging = None
            self.shell.choice = Choice(f"That tag is now {player.name}'s", ())
        return player is not None
