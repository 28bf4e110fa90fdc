"""`companion` as the app runs it in the background, so that it never outlives the app.

The app holds the other end of standard input. However the app ends, that pipe closes.
"""

import os
import sys
import threading


def _end_with_the_app() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)  # Only a command that saves nothing is run in this way.


if __name__ == "__main__":
    threading.Thread(target=_end_with_the_app, daemon=True).start()

    from ui.cli.main import main
    from ui.services.board import PORT_TAKEN, PortTaken

    try:
        main()
    except SystemExit as leaving:
        # Every refusal has the same status, and the app needs to tell this one from the rest.
        if isinstance(leaving.__context__, PortTaken):
            sys.exit(PORT_TAKEN)
        raise
