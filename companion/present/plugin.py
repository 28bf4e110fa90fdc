"""Everything that a game's folder offers to the rest of the program."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from companion.base.cards import Card
from companion.engine.state import Kind, Setup
from companion.present.demo import DemoPlayer
from companion.present.presenter import Presenter
from companion.present.reference import Section
from companion.present.tallies import Tallies


@dataclass(frozen=True, kw_only=True)
class Plugin:
    kind: Kind
    presenter: Presenter[Any]
    tallies: Tallies
    reference: Callable[[Setup], tuple[Section, ...]]
    demo: DemoPlayer
    # The home screen shows these few words and these cards under the game's title.
    blurb: str
    emblem: tuple[Card, ...]
