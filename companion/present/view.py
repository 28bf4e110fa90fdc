"""What a presenter hands to the screen, the lights and the terminal, and what comes back."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple, Self

from companion.base.cards import Card, Suit, Trumps
from companion.base.seating import Seating
from companion.engine.log import LogEdit
from companion.engine.state import Setup


class Pending(NamedTuple):
    """Presses that are still adding up. They are entered by themselves after a pause."""

    seat: int
    edit: LogEdit


class Ignored(NamedTuple):
    """The last scan was not entered, and this is why."""

    card: Card
    why: str  # These words follow the card's face, as in "9♥ is the turned card".
    can_be_entered: bool = True
    asked: bool = False  # It raised a question, and goes in when that is answered.


@dataclass(frozen=True)
class Draft:
    """What the players are in the middle of. It is not an entry, and it is never stored.

    A game that has more to remember between inputs adds fields in a subclass.
    """

    by_cards: bool = False  # The players are entering cards, and not only tapping results.
    flags_let_go: int = 0  # This many of the state's flags have been dismissed.
    ignored: Ignored | None = None
    # The reader was used in the deal with this number. Even with every card in, one may have been
    # missed, and then swept in out of its turn.
    scanned_in: int = 0

    @property
    def cleared(self) -> Self:
        """The draft without whatever is half entered. Undo and each new entry lead to this."""
        return self

    @property
    def has_typing(self) -> bool:
        """Whether it holds numbers that were typed. They outlast a visit to another game."""
        return False

    @property
    def after_a_step(self) -> Self:
        """The draft without whatever was about the game as it stood before a step."""
        return replace(self.cleared, ignored=None)

    @property
    def clear_words(self) -> str:
        """What Undo says while something is half entered."""
        return "Clear"

    @property
    def pending(self) -> Pending | None:
        return None


class Route:
    """Names a screen to open. A subclass carries whatever that screen is about."""


class CardsWanted(Route):
    """It asks for the cards of a hand, which are then counted."""

    @property
    def title(self) -> str:
        raise NotImplementedError

    @property
    def slots(self) -> tuple[Card | None, ...]:
        """The cards that are known, with None for each that is wanted. The starter is last."""
        raise NotImplementedError

    @property
    def elsewhere(self) -> frozenset[Card]:
        raise NotImplementedError

    def counted(self, cards: Sequence[Card]) -> tuple[News, CountedHand, tuple[Key, ...]]:
        raise NotImplementedError


@dataclass(frozen=True)
class Question:
    """Something for the players to answer, with a key for each answer."""

    title: str
    keys: tuple[Key, ...]
    note: str = ""
    # The keys name seats of the game in progress, unless another setup is given here.
    setup: Setup | None = None


class Group(NamedTuple):
    """Some of a menu's keys. A place with no key stays empty, so that the others do not move."""

    title: str
    places: Sequence[Key | None]


@dataclass(frozen=True)
class Menu(Question):
    """A question whose keys are in groups, with a few more beside its title."""

    groups: tuple[Group, ...] = ()
    beside_the_title: tuple[Key, ...] = ()

    @classmethod
    def of(cls, title: str, groups: tuple[Group, ...], beside_the_title: tuple[Key, ...]) -> Self:
        keys = (*(key for group in groups for key in group.places if key), *beside_the_title)
        return cls(title, keys, groups=groups, beside_the_title=beside_the_title)


@dataclass(frozen=True)
class Deferred:
    """An effect that is worked out only if its key is tapped, because that replays the deal."""

    work_out: Callable[[], Effect]


# What a key does: it edits the log, changes the draft, asks a question, opens a screen, or calls
# a function of the screen that drew it.
Effect = LogEdit | Draft | Question | Route | Deferred | Callable[[], object]


class Key(NamedTuple):
    label: str
    effect: Effect | None  # A key with no effect does not apply just now.
    note: str = ""
    # The likeliest next key is drawn in gold. In a question or a ruling, the Next button takes it.
    suggested: bool = False
    on: bool = False
    rare: bool = False  # It is seldom wanted, so it is drawn quietly.
    suit: Suit | None = None
    seats: tuple[int, ...] = ()  # In a "who" question, these seats' buttons take this key.
    why_not: str = ""  # If it has no effect, a tap on it shows these words.
    moves_on: bool = False  # It only leads on and scores nothing, so one Enter takes it if gold.
    card: Card | None = None  # The key is drawn as this card.


class Keypad(NamedTuple):
    """Some keys that lie together on a phone, in rows. A place with no key stays empty."""

    keys: Sequence[Key | None]
    title: str = ""
    across: int = 3
    side: int | None = None
    is_a_form: bool = False  # Each key is a box, and its note is the number in it.
    is_a_doubt: bool = False

    @property
    def is_for_typing(self) -> bool:
        return any(key and key.label == RUB_OUT_SIGN for key in self.keys)


RUB_OUT_SIGN = "⌫"


def figure_keys(
    typing: Callable[[str], Effect], corner: Key | None = None
) -> tuple[Key | None, ...]:
    """The figures, as on a telephone. `typing` gives a character's effect. `corner` is by the 0."""
    *figures, zero = (Key(digit, typing(digit)) for digit in "1234567890")
    return *figures, corner, zero, Key(RUB_OUT_SIGN, typing("\b"), rare=True)


def suggested_key(keys: Iterable[Key]) -> Key | None:
    return next((key for key in keys if key.suggested and key.effect), None)


def unsuggested(keys: Iterable[Key]) -> tuple[Key, ...]:
    return tuple(key._replace(suggested=False) for key in keys)


def seat_keys(seating: Seating, effect: Callable[[int], Effect | None]) -> tuple[Key, ...]:
    """The answers to a "who" question: a key for each player."""
    return tuple(Key(name, effect(seat), seats=(seat,)) for seat, name in enumerate(seating.names))


def side_keys(seating: Seating, effect: Callable[[int], Effect | None]) -> tuple[Key, ...]:
    """The answers to a "who" question: a key for each side."""
    return tuple(
        Key(seating.team(side), effect(side), seats=seating.members(side))
        for side in range(seating.sides)
    )


def with_chosen(keys: Iterable[Key], chosen: int) -> tuple[Key, ...]:
    """The same keys, with the one at this place shown as the present choice."""
    return tuple(key._replace(on=place == chosen) for place, key in enumerate(keys))


class Role(Enum):
    """A player's part in this deal."""

    DEALER = auto()
    CRIB = auto()
    TO_LEAD = auto()
    MAKER = auto()
    BIDDER = auto()
    ALONE = auto()
    SITTING_OUT = auto()
    GONE = auto()  # They have left the game.


class Progress(NamedTuple):
    done: int
    out_of: int


class SideView(NamedTuple):
    side: int
    name: str
    score: int
    progress: Progress  # This is how far the side has come towards the target.
    note: str = ""
    one_to_win: bool = False
    tricks: Progress | None = None  # Where tricks do not score at once, these are this deal's.
    effect: Effect | None = None
    leads: bool = False  # It alone has the best score, whether that is the highest or the lowest.


class SeatView(NamedTuple):
    seat: int
    name: str
    side: int
    effect: Effect | None = None
    roles: tuple[Role, ...] = ()
    on_turn: bool = False
    card: Card | None = None
    missed: bool = False  # This player has played a card that nobody entered.
    winning: bool = False


class News(NamedTuple):
    """What just happened, and any reason or detail that goes with it."""

    what: str
    why: str = ""


class Remark(NamedTuple):
    """A word on the last card. It is quiet, unless the entries themselves give cause for doubt."""

    words: str = ""
    is_a_doubt: bool = False


class OnTable(NamedTuple):
    """A card that has been played, and is still in sight."""

    seat: int
    card: Card | None  # None is a card that was missed.
    was_led: bool = False


class Pegs(NamedTuple):
    """A side's two pegs. The front one is its score, and the back one is its score before."""

    front: int
    back: int


class Pegboard(NamedTuple):
    target: int
    skunk_line: int  # A loser who has not reached this score is skunked.
    pegs: tuple[Pegs, ...]  # There is a pair for each side.


class SheetCell(NamedTuple):
    points: int
    total: int
    note: str


class SheetRow(NamedTuple):
    at: int  # This is the place in the log of the entry that scored.
    hand: int | None  # An adjustment is no hand.
    cells: tuple[SheetCell, ...]  # There is one for each side.


@dataclass(frozen=True, kw_only=True)
class View:
    """All that a screen needs to draw a game in progress. The web board draws nothing else."""

    news: News
    prompt: str  # This says what happens next.
    hint: str = ""  # This adds how to do it on the screen, so the terminal leaves it out.
    # While the screen waits for one answer, this question is its headline, over the news.
    asking: News | None = None
    buttons: str  # This says what the hardware buttons do now.
    # This changes whenever the keys come to mean something else, as when the next hand is counted.
    phase: Hashable = None
    stage: str = ""  # In a game that has no target, this says how far it has come: "Hand 3 of 8".
    sides: tuple[SideView, ...]
    seats: tuple[SeatView, ...]
    keys: tuple[Key, ...]
    trumps: Trumps | None = None
    trumps_note: str = ""
    picking: bool = False  # While this is set, cards are being asked for.
    seen: frozenset[Card] = frozenset()
    # A flag is drawn in place of the keys. It is not an open question, so play can go on past it.
    flag: Question | None = None
    missed: Key | None = None  # While cards are in use, this key says that one was missed.
    # A game has those of the next five that apply to it.
    how_far: str = ""  # This says how far the deal has come, if nothing else shows that.
    starter: Card | None = None
    total: int = 0  # The cards on the table add up to this.
    pegboard: Pegboard | None = None
    sheet: Sequence[SheetRow] | None = None

    @property
    def on_table(self) -> tuple[OnTable, ...]:
        """The cards in the order in which they were played."""
        return ()

    # A phone has no table to lay out. It shows the next four, and then `keys` or the flag's.

    @property
    def keypads(self) -> tuple[Keypad, ...]:
        keys = [Key(s.name, s.effect, seats=(s.seat,)) for s in self.seats if s.effect]
        across = min(len(keys), 5) if self.wants_cards else 2 if len(keys) in (2, 4) else 3
        return (Keypad(keys, across=across),)

    @property
    def wants_cards(self) -> bool:
        return self.picking

    @property
    def slots(self) -> tuple[Card | None, ...]:
        """The cards of a hand that is being counted, with the starter last."""
        return ()

    @property
    def corrections(self) -> tuple[Key, ...]:
        """Keys for its menu, for what the device does at a tap on part of the picture."""
        return ()

    def with_nothing_suggested(self) -> Self:
        return replace(self, keys=unsuggested(self.keys))


class Phrase(NamedTuple):
    """A few words of a call, and the cards that they are about."""

    words: str
    cards: frozenset[Card]
    lead_in: str = ""  # This joins it to the phrase before, and is left off when it stands alone.

    @property
    def in_a_call(self) -> str:
        return self.lead_in + self.words


class CallLine(NamedTuple):
    """One kind of score in a hand, such as all its fifteens."""

    words: str
    so_far: int
    phrases: tuple[Phrase, ...]
    sets: tuple[tuple[Card, ...], ...]  # These are the cards of each score.


class CountedHand(NamedTuple):
    cards: tuple[Card, ...]  # The starter is last.
    lines: tuple[CallLine, ...]
    total: int
    near_misses: tuple[str, ...]
    fame: News | None  # A hand that is seen once in a lifetime has these words.

    @property
    def call(self) -> str:
        return ", ".join(phrase.in_a_call for line in self.lines for phrase in line.phrases)


class Ruling(NamedTuple):
    """A hand that was counted from its cards. It is shown until the players move on."""

    news: News
    hand: CountedHand
    keys: tuple[Key, ...]
    seen: Draft  # This is the draft once the ruling has been put away.
    counts: tuple[Key, ...] = ()  # If another hand is to be counted, its count can be typed now.
