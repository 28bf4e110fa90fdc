"""The screens that can be opened, each with what it is about.

A screen opens another by naming its route here. `ui/app/routes/` builds the screen for each
route and hands it what it needs, so that a screen need not import the one that it opens.

No route is ever changed. They are not frozen, because that would slow every start.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from companion.base.cards import Card
from companion.base.dates import Span
from companion.base.limits import TYPED_NAME_CHARACTERS
from companion.base.money import Money
from companion.base.seating import Seating
from companion.engine.game import Game
from companion.engine.options import Option, Value
from companion.engine.state import Kind, Setup
from companion.evening.nights.night import CardNight
from companion.evening.pot import Payment
from companion.evening.summary import Summary
from companion.present.view import Key, Route
from companion.store.tables.finding import Search
from ui.shell.screen import Screen

if TYPE_CHECKING:
    from companion.exchange.name_lists.rows import NameList
    from companion.exchange.spreadsheets.files import Opened
    from companion.exchange.spreadsheets.reading import Reading
    from hw.camera.hand import SeenHand
    from hw.camera.sight import SeenCard
    from hw.system.wifi import Network


@dataclass
class SetUp(Route):
    kind: Kind
    rematch: Setup | None = None  # This is given when the players change between games.


@dataclass
class SetupPart(Route):
    """A screen that changes one part of a setup, and hands the result back."""

    setup: Setup
    changed: Callable[[Setup], None] = lambda setup: None  # It is called at each change.
    # This is called once with the final setup, however the screen comes to be closed.
    closed: Callable[[Setup], None] = lambda setup: None


@dataclass
class HouseRules(SetupPart):
    # A named set leaves these options as they are, such as the length of a card night's round.
    apart: tuple[str, ...] = ()


@dataclass
class AnyNumber(Route):
    option: Option[Value]
    chosen: Callable[[int], object]


class MatchAndStake(SetupPart): ...


class DrawForSeats(SetupPart): ...


class WhoPlayed(SetupPart): ...


@dataclass
class MatchButtons(Route):
    seating: Seating


@dataclass
class Naming(Route):
    title: str
    named: Callable[[str], object]
    keys: tuple[Key, ...] = ()
    seated: tuple[str, ...] = ()  # These saved names are marked as already having a seat.
    text: str | None = None  # If there is text to start from, no saved names are offered.
    longest: int = TYPED_NAME_CHARACTERS
    # These are the people who are here already. Their saved names are not offered.
    here: Callable[[], Sequence[str]] = tuple
    offered: Sequence[str] | None = None  # These are offered in place of the players' names.
    many: bool = False  # The screen stays open, for one name after another.
    paste: Callable[[], object] | None = None  # This takes a whole list from the clipboard.


@dataclass
class Rules(Route):
    setup: Setup
    at_ranking: bool = False  # It opens at the order of the cards, not at the first page.


@dataclass
class Keyboard(Route):
    window_keys: tuple[tuple[str, str], ...] = ()  # The window's own keys, and what each does.


class Guide(Route): ...


@dataclass
class Tool(Route):
    setup: Setup | None = None  # A tool that is opened from a game follows that game's rules.


class CountAHand(Tool): ...


class CheckThePlay(Tool): ...


@dataclass
class Practice(Tool):
    seed: int | None = None  # With a seed, the same answers are dealt the same hands.


class ReviewADiscard(Tool): ...


class WhichCardWins(Tool): ...


class History(Route): ...


@dataclass
class PastGame(Route):
    summary: Summary


@dataclass
class Log(Route):
    past: Game | None = None  # Without a past game, it is the log of the game in progress.


class GameSoFar(Route): ...


@dataclass
class SettleUp(Route):
    evening: str
    currency: str | None = None  # It opens at this book, if the evening has several.


@dataclass
class MostLoners(Route):
    night: str


@dataclass
class PartPayment(Route):
    payment: Payment
    currency: str
    paid: Callable[[Payment], None]


@dataclass
class Standings(Route):
    kind: Kind | None = None  # With no game named, it opens at the one that was last played.


@dataclass
class Player(Route):
    kind: Kind
    name: str
    when: str | Span | None = None  # The figures are only for this evening, or these dates.


class Book(Route):
    """A screen that finds, adds or counts up past games. `book_screens.py` builds these."""


@dataclass
class Find(Book):
    search: Search
    year: str  # It opens at the months of this year.
    show: Callable[[Search, int], object]  # This is given the row that the list should start at.


@dataclass
class Dates(Book):
    span: Span
    chosen: Callable[[Span], object]


@dataclass
class PastDay(Book):
    evening: str
    chosen: Callable[[str], object]


@dataclass
class AddResult(Book):
    kind: Kind | None = None
    instead_of: Summary | None = None  # This result is being put right.


@dataclass
class SideNumbers(Book):
    title: str
    detail: str
    seating: Seating
    numbers: Sequence[int | None]
    given: Callable[[tuple[int, ...]], object]  # It may raise `Refused`, and the screen then stays.
    label: str = "Done"
    goes_below_zero: bool = False
    keys: tuple[Key, ...] = ()


@dataclass
class Rivalry(Book):
    setup: Setup


@dataclass
class Rivals(Book):
    kind: Kind


@dataclass
class Guests(Route):
    night: CardNight
    changed: Callable[[CardNight], None]


@dataclass
class NamesRead(Route):
    names: "NameList"
    night: Callable[[], CardNight]
    add: Callable[..., object]  # It is given the sides, and whether they come `instead` of others.


class CardNights(Route):
    """A screen that sets up or runs a card night. `night_screens.py` builds these."""


class NewNight(CardNights): ...


@dataclass
class NewNightPart(CardNights):
    """A screen that changes one part of a night's plan, and hands the result back."""

    night: CardNight
    changed: Callable[[CardNight], None]
    rounds: int = 0  # This many are chosen, for a night that has none drawn yet.


class NightSeating(NewNightPart): ...


class Partners(NewNightPart): ...


class StayingSeated(NewNightPart): ...


class EntryAndPrizes(NewNightPart): ...


class PrizeList(NewNightPart): ...


class SidePrizes(NewNightPart): ...


class NoPrize(NewNightPart): ...


class WhoHasPaid(NewNightPart): ...


@dataclass
class Amount(CardNights):
    title: str
    detail: str
    now: Money
    chosen: Callable[[int], object]
    unset: str = ""  # This is the label of a key that chooses 0.


@dataclass
class OfANight(CardNights):
    name: str


class Night(OfANight):
    """The round that is being played or, once the night has ended, the podium."""


class AllRounds(OfANight): ...


class NightPlayers(OfANight): ...


class NightRanking(OfANight): ...


class TallyCards(OfANight): ...


class CardDoubts(OfANight): ...


@dataclass
class TallyCard(OfANight):
    holder: tuple[str, ...]
    last_round: int
    round: int = 0  # It opens at this round, to correct it.
    for_a_tie: bool = False
    draft: dict[str | int, str] | None = None  # What is typed stays here if it is not saved.


@dataclass
class Seats(OfANight):
    round: int


@dataclass
class Scorecard(OfANight):
    player: str


@dataclass
class EarlierRound(OfANight):
    round: int


@dataclass
class SwapSeats(OfANight):
    round: int
    swapped: Callable[[str, str], object]


@dataclass
class Drawing(Route):
    under: Screen
    draw: Callable[[], object]
    then: Callable[[], object]


@dataclass
class Season(CardNights):
    name: str


@dataclass
class SeasonCard(CardNights):
    name: str
    player: str


@dataclass
class SeasonRules(CardNights):
    name: str
    renamed: Callable[[str], object]


class Settings(Route): ...


class Sound(Route): ...


@dataclass
class Players(Route):
    to_say: bool = False  # A tap on a name goes straight to how it is said.


class CardReader(Route): ...


class Decks(Route): ...


@dataclass
class Enrol(Route):
    deck: str
    cards: tuple[Card, ...]


class HardwareTest(Route): ...


class Camera(Route):
    """A screen that shows a camera's picture, or a photo. `camera_screens.py` builds these."""


class CameraSetup(Camera): ...


@dataclass
class ReadAHand(Camera):
    title: str
    hand_of: Callable[[tuple["SeenCard", ...]], "SeenHand"]
    # Given a hand that has no doubt, this says what it is worth, and gives the keys to go on with.
    counted: Callable[["SeenHand"], tuple[str, list[Key]]]
    file: Path | None = None  # With no file, the camera is turned on.


class Device(Route):
    """A screen that looks after the device itself. `device_screens.py` builds these."""


class About(Device): ...


@dataclass
class Board(Device):
    turn_on: bool = False


class PlayersCode(Device): ...


@dataclass
class NightCodes(Device):
    night: str  # It is empty for the night that is being set up.


@dataclass
class PrintNight(Device):
    name: str  # It is empty for the night that is being set up.
    table_cards: bool = False  # It opens with these chosen.


@dataclass
class PdfToPhone(Device):
    title: str
    file_name: str
    pdf: Callable[[], bytes]  # This is slow, so it belongs in a task.


@dataclass
class Download(Device):
    host: str


class Clock(Device): ...


class TimeZone(Device): ...


class Wifi(Device): ...


class WifiCountry(Device): ...


@dataclass
class WifiPassword(Device):
    network: "Network | None"  # It is None for a hidden one, whose name has to be typed too.


class Hotspot(Device): ...


class Backups(Device): ...


class BackupFolder(Device): ...


class Restore(Device): ...


class UndoRestore(Device): ...


class Import(Device):
    """A screen that imports a spreadsheet. `import_screens.py` builds these."""


class ChooseFile(Import): ...


@dataclass
class ChooseNames(Import):
    read: Callable[["NameList"], object]


@dataclass
class Preview(Import):
    opened: "Opened"


@dataclass
class Adding(Import):
    name: str
    reading: "Reading"


class TakeBack(Import): ...
