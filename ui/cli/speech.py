"""`companion say` and `companion voice`."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from companion.base import limits
from companion.base.errors import CompanionError, Unreadable
from companion.base.files import save_whole
from companion.base.wording import printable
from companion.present.aloud import aloud
from hw.sound.fetching import fetch, speaks
from hw.sound.piper import voice_folder
from hw.sound.speaker import SoundOutput
from hw.sound.voice import Voice
from hw.system.programs import Failed

_DRAINING = 0.3  # The device takes up to this many seconds to play what it has been given.


@contextmanager
def _as_a_fault() -> Iterator[None]:
    """The status 1 would mean "no". A voice or a speaker that does not work is a fault."""
    try:
        yield
    except Failed as failure:
        raise CompanionError(failure.reason) from None


@click.command()
@click.argument("words", nargs=-1, required=True, metavar="TEXT")
@click.option(
    "--wav",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Write the speech to this file, and play nothing.",
)
def say(words: tuple[str, ...], wav: Path | None) -> None:
    """Speak TEXT in the caller's voice."""
    text = " ".join(words)
    if len(text) > limits.LINE_CHARACTERS:
        raise Unreadable(f"The text is longer than {limits.LINE_CHARACTERS:,} characters")
    with _as_a_fault(), closing(Voice()) as speaking, TemporaryDirectory() as scratch:
        speaking.render(aloud(text), speech := Path(scratch, "speech.wav"))
        if speaking.trouble:
            click.echo(speaking.trouble, err=True)
        if wav:
            save_whole(wav, speech.read_bytes())
            return
        with closing(SoundOutput()) as output:
            time.sleep(output.play(speech, 1) + _DRAINING)


@click.command()
def voice() -> None:
    """Fetch Piper and a natural voice for the caller. It takes about 300 MB."""
    folder = voice_folder()
    with _as_a_fault():
        if not speaks(folder):
            fetch(folder, click.echo)
    click.echo(f"Piper is ready in {printable(str(folder))}. Try it: companion say fifteen two")
