"""The camera's process. It answers each request with one frame's news, until its input closes."""

import faulthandler
import os
import pickle
import sys
import traceback
from contextlib import closing, suppress
from typing import IO

from hw.camera.live.lookout import Lookout
from hw.camera.live.messages import Report, State
from hw.camera.reading.reader import CardReader

# The app ends a process that hangs. If the app has died meanwhile, this many seconds do.
FUSE = 45


def serve(requests: IO[bytes], reports: IO[bytes]) -> None:
    def send(report: Report) -> None:
        pickle.dump(report, reports)
        reports.flush()

    try:
        with closing(Lookout(CardReader())) as lookout, suppress(EOFError, BrokenPipeError):
            while True:
                request = pickle.load(requests)
                faulthandler.dump_traceback_later(FUSE, exit=True)
                send(lookout.answer(request))
                faulthandler.cancel_dump_traceback_later()
    except Exception as error:
        # The error's own words are left out, because they may quote the picture.
        where = "".join(traceback.format_tb(error.__traceback__))
        send(Report(State.STOPPED, fault=f"{type(error).__name__}\n{where}"))


def main() -> None:
    # Whatever a camera's driver prints must not get among the reports.
    reports = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    serve(sys.stdin.buffer, reports)


if __name__ == "__main__":
    main()
