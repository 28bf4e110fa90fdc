"""Where the picture is kept between frames, and how a changed part of it reaches the screen."""

import ctypes
import os
from collections.abc import Callable, Sequence
from ctypes import c_char_p, c_int, c_ulong, c_void_p
from typing import Any, Protocol

from kivy.clock import Clock
from kivy.core.window import Window
from kivy.graphics import Color, Fbo, InstructionGroup, RenderContext
from kivy.graphics.opengl import (
    GL_RENDERER,
    GL_SCISSOR_TEST,
    glDisable,
    glEnable,
    glGetString,
    glScissor,
)

from ui.paint import theme
from ui.render.drawing import copied

Rect = tuple[int, int, int, int]  # These are its left, bottom, right and top, in pixels.


class Surface(Protocol):
    """It is as large as the widget that it belongs to."""

    def resize(self, canvas: Any, size: tuple[int, int]) -> None: ...  # noqa: ANN401

    def draw(self, groups: Sequence[InstructionGroup], patch: Rect) -> None:
        """Draw these, in order, but nothing outside the patch."""

    def show(self, patches: Sequence[Rect]) -> None:
        """Bring what has been drawn to the screen."""


def _draw(context: RenderContext, groups: Sequence[InstructionGroup], patch: Rect) -> None:
    left, bottom, right, top = patch
    for group in groups:
        context.add(group)
    glEnable(GL_SCISSOR_TEST)
    glScissor(left, bottom, right - left, top - bottom)
    context.draw()
    glDisable(GL_SCISSOR_TEST)
    context.clear()


class InTexture:
    """The picture is kept in a texture, all of which Kivy copies to the window for each frame."""

    def resize(self, canvas: Any, size: tuple[int, int]) -> None:  # noqa: ANN401
        self._canvas, self._fbo = canvas, Fbo(size=size, clear_color=theme.DEEP)
        # A window of an odd shape has margins, which no patch ever covers.
        self._fbo.bind()
        self._fbo.clear_buffer()
        self._fbo.release()
        self._fbo.texture.mag_filter = self._fbo.texture.min_filter = "nearest"
        canvas.clear()
        for instruction in (Color(1, 1, 1, 1), *copied(self._fbo.texture, (0, 0), size)):
            canvas.add(instruction)

    def draw(self, groups: Sequence[InstructionGroup], patch: Rect) -> None:
        _draw(self._fbo, groups, patch)

    def show(self, patches: Sequence[Rect]) -> None:
        self._canvas.ask_update()


class OnConsole(InTexture):
    """With no desktop, the display may hold a frame back until the next, so each is drawn twice."""

    def show(self, patches: Sequence[Rect]) -> None:
        super().show(patches)
        draw_once_more()


def draw_once_more() -> None:
    """Have Kivy draw the window again, a moment after its next frame."""
    Clock.schedule_once(lambda _: Clock.schedule_once(lambda _: Window.canvas.ask_update(), 0.02))


class InWindow:
    """Patches are drawn straight into the window, and each is sent to the screen alone.

    This is for a machine with no GPU, where copying and swapping the whole window would take most
    of a frame. Mesa offers `GLX_MESA_copy_sub_buffer` for that, and Kivy has no call for it.
    """

    def __init__(self) -> None:
        self._context = RenderContext()
        glx = ctypes.CDLL("libGL.so.1")
        glx.glXGetCurrentDisplay.restype = glx.glXGetProcAddress.restype = c_void_p
        glx.glXGetCurrentDrawable.restype = c_ulong
        glx.glXQueryExtensionsString.restype = c_char_p
        self._display, self._window = glx.glXGetCurrentDisplay(), glx.glXGetCurrentDrawable()
        self.works = bool(self._display) and b"GLX_MESA_copy_sub_buffer" in (
            glx.glXQueryExtensionsString(c_void_p(self._display), 0)
        )
        signature = ctypes.CFUNCTYPE(None, c_void_p, c_ulong, c_int, c_int, c_int, c_int)
        self._send = signature(glx.glXGetProcAddress(b"glXCopySubBufferMESA"))

    def resize(self, canvas: Any, size: tuple[int, int]) -> None:  # noqa: ANN401
        self._context["projection_mat"] = Window.render_context["projection_mat"]

    def draw(self, groups: Sequence[InstructionGroup], patch: Rect) -> None:
        # If Kivy is about to clear the window, the whole picture will be drawn after that.
        if not Window.canvas.needs_redraw:
            _draw(self._context, groups, patch)

    def show(self, patches: Sequence[Rect]) -> None:
        if not Window.canvas.needs_redraw:
            for left, bottom, right, top in patches:
                self._send(self._display, self._window, left, bottom, right - left, top - bottom)


def surface_for_window(draw_whole: Callable[..., None]) -> Surface:
    """The surface that suits this machine. It calls `draw_whole` if it loses the picture."""
    driver = os.environ.get("SDL_VIDEODRIVER")
    in_software = glGetString(GL_RENDERER).startswith(b"llvmpipe")
    if driver == "x11" and in_software and not Window.rotation and (direct := InWindow()).works:
        # Kivy clears a window that has been resized or uncovered, and then swaps it.
        Window.bind(on_flip=draw_whole)
        return direct
    return OnConsole() if driver == "kmsdrm" else InTexture()
