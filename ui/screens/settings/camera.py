"""Setting the camera up: its live picture, the area in which cards are played, and advice."""

from functools import partial

from companion.present.view import Key
from companion.store.tables.settings import SettingsStore
from hw.camera.following.area import Area
from hw.camera.live.messages import Advice
from ui.devices.hardware import Devices
from ui.paint import theme
from ui.paint.box import FILL, Box, Point, around
from ui.paint.pen import Pen
from ui.paint.shapes import Drag
from ui.screens.common.looking import Looking
from ui.shell.screen import Navigator
from ui.widgets.keys import draw_keys
from ui.widgets.sight import draw_sight, name_cards

LEAST_AREA = 0.25  # This share of the picture, each way, holds a card or two.
_STEP = 0.04
_KEYS_WIDTH = 104
_HANDLE = 11
_OUTSIDE = theme.faded(theme.BLACK, 0.5)
_CORNERS = (("left", "top"), ("right", "top"), ("left", "bottom"), ("right", "bottom"))


def moved(area: Area, x: float, y: float) -> Area:
    """It stops at the edges of the picture."""
    x, y = min(max(x, -area.left), 1 - area.right), min(max(y, -area.top), 1 - area.bottom)
    return Area(area.left + x, area.top + y, area.right + x, area.bottom + y)


def stretched(area: Area, **edges: float) -> Area:
    """Move each of the named edges by this much, or as far as it can go."""
    for edge, by in edges.items():
        least, most = {
            "left": (0, area.right - LEAST_AREA),
            "top": (0, area.bottom - LEAST_AREA),
            "right": (area.left + LEAST_AREA, 1),
            "bottom": (area.top + LEAST_AREA, 1),
        }[edge]
        area = area._replace(**{edge: min(max(getattr(area, edge) + by, least), most)})
    return area


class CameraScreen(Looking):
    def __init__(self, nav: Navigator, devices: Devices, settings: SettingsStore) -> None:
        super().__init__(nav, devices)
        self._settings = settings
        self._carried: Area | None = None  # It is stored only once the finger lifts.

    def is_watched(self) -> bool:
        return True  # Both hands are on the camera.

    def paint(self, pen: Pen, box: Box) -> None:
        sight = self.sight
        title = sight.advice.value if sight else "Set up the camera"
        detail = "Cards are played inside the frame. Drag it, or its corners" if sight else ""
        room, keys = self.bar(pen, box, title, detail).split_columns(FILL, _KEYS_WIDTH)
        is_ready = sight is not None and sight.advice is Advice.READY
        draw_keys(pen, keys.rows(4), self._keys(is_ready=is_ready), self.nav.perform)
        if sight is None:
            self.draw_no_picture(pen, room)
            return
        picture, area = draw_sight(pen, room, sight), self._carried or self.devices.camera_area
        self._draw_area(pen, picture, area)
        name_cards(pen, picture, sight, sight.cards)

    def _keys(self, *, is_ready: bool) -> list[Key]:
        def grow(by: float) -> None:
            area = self.devices.camera_area
            self._keep(stretched(area, left=-by, top=-by, right=by, bottom=by))

        return [
            Key("Larger frame", partial(grow, _STEP), rare=True),
            Key("Smaller frame", partial(grow, -_STEP), rare=True),
            Key("Usual frame", partial(self._settings.change, camera_area=[]), rare=True),
            Key("Done", self.nav.back, suggested=is_ready),
        ]

    def _draw_area(self, pen: Pen, picture: Box, area: Area) -> None:
        x, y = picture.x + area.left * picture.w, picture.y + area.top * picture.h
        w, h = (area.right - area.left) * picture.w, (area.bottom - area.top) * picture.h
        frame = Box(x, y, w, h)
        for strip in picture.without(frame):
            pen.fill(strip, _OUTSIDE, 0)
        pen.outline(frame, theme.IVORY, theme.HAIR)
        self._can_drag(pen, frame, picture, area)
        for across, down in _CORNERS:
            spot = x if across == "left" else frame.right, y if down == "top" else frame.bottom
            pen.disc(around(*spot, _HANDLE), theme.DEEP)
            pen.disc(around(*spot, _HANDLE - theme.HAIR), theme.IVORY)
            self._can_drag(pen, around(*spot, theme.TARGET * 0.6), picture, area, across, down)

    def _can_drag(self, pen: Pen, box: Box, picture: Box, area: Area, *edges: str) -> None:
        """With no edges named, the whole area moves."""

        def after(way: Point) -> Area:
            by = way[0] / picture.w, way[1] / picture.h
            return (
                stretched(area, **dict(zip(edges, by, strict=True))) if edges else moved(area, *by)
            )

        def carried(way: Point) -> None:
            self._carried = after(way)

        pen.drags.append(Drag(box, carried, lambda way: self._keep(after(way))))

    def _keep(self, area: Area) -> None:
        self._carried = None
        self._settings.change(camera_area=[round(share, 3) for share in area])
