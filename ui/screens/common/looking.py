"""What every screen that shows the camera's live picture has in common."""

from companion.base.cards import Card
from companion.base.wording import capital
from hw.camera.live.messages import HEIGHT, WIDTH, Sight, State
from ui.devices.hardware import Devices
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.shell.screen import Navigator, Screen
from ui.widgets.sight import fitted

_CURES = {
    State.UNPLUGGED: "Plug it in, and it will be found.",
    State.BUSY: "Close the program that has it.",
    State.FORBIDDEN: "Settings > About has the cure.",
    State.UNAVAILABLE: "Plug it in, close other programs, or allow it in the privacy settings.",
    State.NO_PROGRAM: "Settings > About has the cure.",
    State.FROZEN: "Uncover it, or plug it in again.",
}


class Looking(Screen):
    """The camera is on while this screen is on top. Nothing that it sees is played."""

    is_menu = True

    def __init__(self, nav: Navigator, devices: Devices) -> None:
        super().__init__(nav)
        self.devices = devices

    @property
    def sight(self) -> Sight | None:
        camera = self.devices.rig.camera
        return camera.sight if camera and camera.wish.shown else None

    def wants_a_picture(self) -> bool:
        return True

    def live(self) -> object:
        return self.sight

    def scanned(self, card: Card) -> bool:
        return True

    def draw_no_picture(self, pen: Pen, box: Box) -> None:
        """Say why there is none, in its place."""
        camera = self.devices.rig.camera
        state = camera.state if camera else State.UNPLUGGED
        if state in (State.STARTING, State.ON):
            draw_waiting(pen, box, "The camera is starting")
        else:
            draw_waiting(pen, box, capital(state.value), _CURES.get(state, ""), theme.ALERT)


def draw_waiting(
    pen: Pen, box: Box, title: str, words: str = "", colour: theme.Colour = theme.IVORY
) -> None:
    box = fitted(box, WIDTH, HEIGHT)
    pen.fill(box, theme.DEEP)
    above, below = box.inset(theme.WIDE).rows(2, 0)
    pen.centred(above._replace(y=above.y + above.h / 4), title, theme.NEWS, colour, lines=2)
    pen.centred(below, words, theme.BODY, theme.SOFT, lines=3)
