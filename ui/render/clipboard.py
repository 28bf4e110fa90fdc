"""The desktop's clipboard. It can be read only once there is a window."""


def copied_text() -> str:
    """SDL is asked on every system, because Kivy's own choice on Linux needs another program."""
    from kivy.logger import Logger

    was_disabled, Logger.disabled = Logger.disabled, True  # It would log the lack of that program.
    try:
        from kivy.core.clipboard.clipboard_sdl2 import ClipboardSDL2
    finally:
        Logger.disabled = was_disabled
    return str(ClipboardSDL2().paste())
