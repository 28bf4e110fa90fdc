"""What comes from the loudspeaker, as Settings has it. While that is off, nothing is running."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from companion.present.aloud import aloud
from companion.present.calls import Call
from companion.store.tables.settings import Settings, Sounds
from hw.events import Part
from hw.gpio.buzzer import Tone

if TYPE_CHECKING:
    from hw.sound.speaker import Speaker

SAMPLE = "Fifteen two, fifteen four, and a pair is six"
_CLOSING = 2  # As the app ends, the speaker has this many seconds to clear up.


def real_speaker() -> Speaker:
    from hw.sound.speaker import Speaker

    return Speaker()


class Sound:
    def __init__(self, new_speaker: Callable[[], Speaker], *, simulated: bool) -> None:
        self.has_the_buzzer = simulated  # A Pi has a buzzer of its own.
        self._new_speaker = new_speaker
        self._settings = Settings()
        self._speaker: Speaker | None = None
        self._on_trial = False

    @property
    def choices(self) -> list[Sounds]:
        return [each for each in Sounds if each is not Sounds.BUZZER or self.has_the_buzzer]

    @property
    def is_calling(self) -> bool:
        return self._settings.calls_aloud

    @property
    def status(self) -> Part | None:
        return self._speaker.status if self._speaker else None

    def follow(self, settings: Settings) -> None:
        was_ready = self.is_calling and self._speaker is not None
        self._settings = settings
        is_on = settings.sounds != Sounds.OFF and settings.sounds in self.choices
        if not (is_on or self._on_trial):
            self._drop_the_speaker()
            return
        self._speaker = self._speaker or self._new_speaker()
        # The setting is squared, so that its even steps sound even.
        self._speaker.volume = (settings.volume / 100) ** 2
        self._speaker.chosen_output = settings.speaker
        if self.is_calling and not was_ready:
            self._speaker.get_ready()

    def call(self, calls: Sequence[Call], *, score_still_stands: bool, joker: bool) -> None:
        """Say those of the calls that the table wants, in the place of any that are stale."""
        everything = self._settings.sounds == Sounds.EVERY_CALL
        if self.is_calling and (
            wanted := [call for call in calls if everything or call.is_always_heard]
        ):
            self._say(wanted, after_what_lasts=score_still_stands, joker=joker)

    def beep(self, tone: Tone) -> None:
        if self._speaker and self.has_the_buzzer:
            self._speaker.beep(tone)

    def begin_trial(self) -> None:
        """Have sound on until `end_trial`, whatever Settings says. A fault gets a fresh start."""
        if self.status and not self.status.ok:
            self._drop_the_speaker()
        self._on_trial = True
        self.follow(self._settings)

    def try_saying(self, words: str = SAMPLE) -> None:
        self.begin_trial()
        self._say([Call(words)], after_what_lasts=False)

    def end_trial(self) -> None:
        self._on_trial = False
        self.follow(self._settings)

    def forget_what_was_said(self) -> None:
        from hw.sound.recordings import forget_recordings

        forget_recordings()

    def close(self) -> None:
        self._drop_the_speaker(wait=_CLOSING)

    def _say(self, calls: Sequence[Call], *, after_what_lasts: bool, joker: bool = False) -> None:
        from hw.sound.speaker import Phrase

        if self._speaker:
            say_as = self._settings.say_as
            phrases = [
                Phrase(aloud(call.words, say_as, joker=joker), call.is_score) for call in calls
            ]
            self._speaker.say(phrases, after_what_lasts=after_what_lasts)

    def _drop_the_speaker(self, wait: float = 0) -> None:
        speaker, self._speaker = self._speaker, None
        if speaker:
            speaker.close(wait=wait)
