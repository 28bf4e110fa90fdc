"""Each game's part of the screen. A new game adds a line here."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from companion.cribbage.check import Check
from companion.view import Detour
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens import cribbage, euchre, twentyfive
from ui.screens.base import Screen
from ui.screens.count import CheckScreen, CountScreen
from ui.screens.discard import DiscardScreen
from ui.screens.which_wins import WhichWinsScreen

if TYPE_CHECKING:
    from ui.shell import Shell


class Layout(NamedTuple):
    paint: Callable[[Shell, Pen, Box, Any], None]
    tools: Mapping[str, Callable[..., Screen]]  # for the menu; each is given the game's setup


_TRICK_TOOLS = {"Which card wins?": WhichWinsScreen}

LAYOUTS = {
    "25": Layout(twentyfive.paint, _TRICK_TOOLS),
    "euchre": Layout(euchre.paint, _TRICK_TOOLS),
    "cribbage": Layout(
        cribbage.paint, {"Count a hand": CountScreen, "Review a discard": DiscardScreen}
    ),
}

DETOURS: dict[type[Detour], Callable[..., Screen]] = {Check: CheckScreen}
