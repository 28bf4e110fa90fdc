"""What the app asks of the camera's process, and what it is told. None of it needs NumPy."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING, Protocol

from hw.camera.following.area import Area
from hw.camera.sight import SeenCard
from hw.events import Event

if TYPE_CHECKING:
    from hw.camera.live.frames import Frame

FRAMES_A_SECOND = 8
WIDTH, HEIGHT = 1280, 720


class State(Enum):
    STARTING = "starting"
    ON = "on"
    UNPLUGGED = "unplugged"
    BUSY = "in use by another program"
    FORBIDDEN = "no permission to use it"
    # Windows and macOS do not say why a camera will not open.
    UNAVAILABLE = "unplugged, in use or not allowed"
    NO_PROGRAM = "rpicam-vid is not installed"
    NO_READER = "reading cards needs a 64-bit system"
    FROZEN = "its picture has frozen"
    STOPPED = "stopped, and starting again"


class NoPicture(Exception):
    def __init__(self, why: State) -> None:
        super().__init__(why.value)
        self.why = why


class Feed(Protocol):
    """An open camera."""

    def newest(self, request: Request) -> Frame:
        """Wait for a fresh frame, or raise `NoPicture`."""

    def close(self) -> None: ...


class Camera(Protocol):
    """A camera that could be opened. A copy goes to the process with each request."""

    def open(self) -> Feed:
        """It raises `NoPicture` if it cannot."""


@dataclass(frozen=True)
class Wish:
    """What the camera is on for."""

    camera: Camera
    area: Area | None = None  # With an area, the cards that are played in it are followed.
    picture: int = 0  # A picture of this width is wanted.
    # Someone is showing it cards. Each picture is then read as a photo is, and nothing is played.
    shown: bool = False


@dataclass(frozen=True)
class Request:
    wish: Wish
    now: float
    has_a_sight: bool = False  # The app has a picture, and needs another only if it would differ.


class Advice(Enum):
    NO_CARDS = "Lay a few cards face up"
    CLOSER = "Closer: the corners are too small"
    MORE_LIGHT = "More light: the picture is too dark"
    UNSURE = "Not sure of a card: try more light, or less glare"
    READY = "Ready: every card is clear"


@dataclass(frozen=True)
class Sight:
    """A picture for the screen. Its cards' places are in a frame of this width and height."""

    jpeg: bytes
    width: int
    height: int
    cards: tuple[SeenCard, ...]
    advice: Advice = Advice.READY
    is_steady: bool = True  # The last few frames have shown the same cards.


@dataclass(frozen=True)
class Report:
    state: State
    events: tuple[Event, ...] = ()
    sight: Sight | None = None  # With None, the last one still stands.
    fault: str = ""  # This says where the process went wrong, for the log.
