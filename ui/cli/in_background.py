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

    main()
