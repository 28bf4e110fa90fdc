"""Everything that a game's folder offers to the rest of the program."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from companion.base.cards import Card
from companion.engine.options import Value
from companion.engine.state import Kind, Setup
from companion.present.calls import Calls
from companion.present.demo import DemoPlayer
from companion.present.night_format import Format
from companion.present.presenter import Presenter
from companion.present.reference import Section
from companion.present.tallies import Tallies


class NamedRules(NamedTuple):
    """House rules that go by a name. Any option that they leave out is at its default."""

    name: str
    options: Mapping[str, Value]


@dataclass(frozen=True, kw_only=True)
class Plugin:
    kind: Kind
    presenter: Presenter[Any]
    calls: Calls[Any] = field(default_factory=Calls)
    tallies: Tallies
    reference: Callable[[Setup], tuple[Section, ...]]
    demo: DemoPlayer
    # This class is given by name, so that its model of the chances is loaded only when needed.
    reviewer: str = "companion.present.review:Reviewer"
    # The home screen shows these few words and these cards under the game's title.
    blurb: str
    emblem: tuple[Card, ...]
    usual_rules: str = "Standard"  # This names the set in which every option is at its default.
    named_rules: tuple[NamedRules, ...] = ()
    # A record may call the game by these names too. Some bring house rules, as "110" does.
    other_names: tuple[NamedRules, ...] = ()
    card_night: Format | None = None
