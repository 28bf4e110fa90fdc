"""What is chosen on the device and remembered."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, fields, replace
from enum import StrEnum
from typing import Any

from companion.engine.options import Choices, Value
from companion.store.db.database import Database
from companion.store.db.seals import SETTINGS


class Sounds(StrEnum):
    """What comes from the loudspeaker. Each takes in those above it."""

    OFF = "off"
    BUZZER = "buzzer"  # This is the simulated one, on a PC.
    SCORES = "scores"
    EVERY_CALL = "every call"


@dataclass(frozen=True)
class Settings:
    current_game: int | None = None
    old_news: int | None = None  # a finished game that was open when a card night last moved on
    lying_flat: bool = False
    four_colours: bool = False
    large_text: bool = False
    motion: bool = True
    automatic_scoreboard: bool = False
    chances_in_play: bool = False
    guide_offered: bool = False
    brightness: int = 100  # per cent
    dim_after: int = 5  # minutes; 0 is never
    muted: bool = False
    sounds: str = Sounds.OFF.value
    volume: int = 80  # per cent
    speaker: str = ""  # the id of a Pi's sound card; empty: a USB speaker, if there is one
    say_as: dict[str, str] = field(default_factory=dict)  # a name: how to spell it for the voice
    simulator_panel: bool = False
    window: list[int] = field(default_factory=list)  # ui/app/placing.py reads and writes it
    reader: list[str] | None = None  # protocol and port, or empty for none; None: as configured
    baud: int | None = None  # the speed of that reader; None: its usual one
    camera_area: list[float] = field(default_factory=list)  # where cards are played; empty: usual
    reader_follows_layout: bool = False  # a reader that types is set to this keyboard's layout
    buttons: dict[str, int | None] = field(default_factory=dict)  # a player's id: their button
    clock_checked: str = ""  # the id of the boot in which someone last vouched for the clock
    network_time_from: float = 0  # when to turn network time on again, in Unix time; 0 is never
    # Under the id of this boot, what the clock has dated. table/redating.py reads and writes it.
    dated: dict[str, list[list[Any]]] = field(default_factory=dict)
    backup_folder: str = ""  # where a PC's Settings puts backups; empty: the user's documents
    last_taken_away: str = ""  # when Settings last wrote a backup to a stick or a folder
    # The last imports of spreadsheets, to take back. tables/batches.py reads and writes it.
    batches: list[list[Any]] = field(default_factory=list)
    # table/night_setup.py reads and writes the card night that is being set up.
    next_night: str = ""
    next_nights_rounds: int = 0
    # table/waiting.py reads and writes what phones have left for the host to decide.
    at_the_door: dict[str, bool] = field(default_factory=dict)
    queries: dict[str, list[list[int]]] = field(default_factory=dict)
    # For each game, the last house rules that matched no named set. Usual values are left out.
    own_rules: dict[str, dict[str, Value]] = field(default_factory=dict)
    # For each game, the last value that someone gave to a house rule. A default is no choice.
    chosen_rules: dict[str, dict[str, Value]] = field(default_factory=dict)

    @property
    def calls_aloud(self) -> bool:
        return self.sounds in (Sounds.SCORES, Sounds.EVERY_CALL)


# These mean nothing on another device or at another time, so a restore leaves them as they are.
OF_THIS_DEVICE = (
    "clock_checked",
    "network_time_from",
    "dated",
    "backup_folder",
    "last_taken_away",
    "camera_area",
    "speaker",
    "reader_follows_layout",
    "window",
)


class SettingsStore:
    def __init__(self, db: Database) -> None:
        self._db = db
        self.reload()

    def reload(self) -> None:
        self._db.check(SETTINGS)
        known = {setting.name for setting in fields(Settings)}
        rows = self._db.rows("SELECT name, value FROM settings")
        self.now = Settings(**{name: json.loads(value) for name, value in rows if name in known})

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """If the writes fail, the settings that are held in memory go back too."""
        settings = self.now
        try:
            with self._db.transaction():
                yield
        except BaseException:
            self.now = settings
            raise

    def save(self, settings: Settings) -> None:
        old = asdict(self.now)
        changed = [(k, json.dumps(v)) for k, v in asdict(settings).items() if v != old[k]]
        if changed:
            self._db.write_many("INSERT OR REPLACE INTO settings VALUES (?, ?)", changed)
        self.now = settings

    def chosen_rules(self, game: str) -> Choices:
        return self.now.chosen_rules.get(game, {})

    def choose_rules(self, game: str, choices: Choices) -> None:
        chosen = {**self.chosen_rules(game), **choices}
        self.change(chosen_rules={**self.now.chosen_rules, game: chosen})

    def change(self, **values: object) -> None:
        self.save(replace(self.now, **values))  # type: ignore[arg-type]
