"""Spoken calls, their volume, and the buzzer."""

from functools import partial

from companion.present.view import Key, Question
from companion.store.tables.settings import SettingsStore, Sounds
from hw.sound.outputs import output_for, outputs
from ui.devices.sound import Sound
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.shell.screen import Navigator, Screen
from ui.widgets.keys import even_row
from ui.widgets.setting import Setting, draw_switch

_VOLUMES = (20, 40, 60, 80, 100)
_CHOICES_HEIGHT = 84
# Each choice is given with its label, and with something that it would say.
_CHOICES = {
    Sounds.OFF: ("Off", "no sound"),
    Sounds.BUZZER: ("Buzzer only", "tones, and no words"),
    Sounds.SCORES: ("Scores only", "“Bo needs one”"),
    Sounds.EVERY_CALL: ("Every call", "“Fifteen two”"),
}


class SoundScreen(Screen):
    def __init__(self, nav: Navigator, settings: SettingsStore, sound: Sound) -> None:
        super().__init__(nav)
        self._settings, self._sound = settings, sound

    def live(self) -> object:
        return self._sound.status, outputs()

    def closed(self) -> None:
        self._sound.end_trial()

    def paint(self, pen: Pen, box: Box) -> None:
        now, perform = self._settings.now, self.nav.perform
        body = self.bar(pen, box, "Sound", "The score can be called aloud, as a scorer would")
        choices, volume, buzzer, status, foot = body.split_rows(
            _CHOICES_HEIGHT, FILL, FILL, FILL, theme.KEY_HEIGHT
        )
        even_row(pen, choices, [self._choice(each) for each in self._sound.choices], perform)
        Setting("Volume", "", _VOLUMES, now.volume, "{}%".format, self._set_volume).draw(
            pen, volume, perform
        )
        mute = partial(self._settings.change, muted=not now.muted)
        help = "No tones for presses and scans."
        draw_switch(pen, buzzer, "Mute the buzzer", help, on=now.muted, flip=mute)
        self._status(pen, status)
        keys = [
            *self._speaker_keys(),
            Key("Try the voice", self._sound.try_saying),
            Key("How to say a name", routes.Players(to_say=True)),
        ]
        even_row(pen, foot, keys, perform)

    def _speaker_keys(self) -> list[Key]:
        if not (there := outputs()):
            return []
        chosen = self._settings.now.speaker
        usual = Key("Automatic", partial(self._use, ""), "USB, if there is one", on=not chosen)
        each = (Key(it.label, partial(self._use, it.id), on=it.id == chosen) for it in there)
        asking = Question("Which speaker?", (usual, *each), "It plays a call, for you to listen.")
        in_use = output_for(chosen)
        return [Key("Speaker", asking, in_use.label if in_use else "the system's own")]

    def _use(self, speaker: str) -> None:
        self._settings.change(speaker=speaker)
        self._sound.follow(self._settings.now)
        self._sound.try_saying()

    def _choice(self, sounds: Sounds) -> Key:
        label, example = _CHOICES[sounds]
        is_chosen = sounds == self._settings.now.sounds
        return Key(label, partial(self._choose, sounds), example, on=is_chosen)

    def _status(self, pen: Pen, box: Box) -> None:
        status = self._sound.status
        if status is None or (status.ok and self._settings.now.sounds == Sounds.OFF):
            words, colour = "A game makes no sound until it is turned on here.", theme.SOFT
        else:
            words, colour = status.detail, theme.GOOD if status.ok else theme.ALERT
        pen.text(box.inset(theme.PAD, 0), words, theme.BODY, colour, lines=2)

    def _choose(self, sounds: Sounds) -> None:
        self._settings.change(sounds=sounds)
        self._sound.follow(self._settings.now)
        if self._sound.is_calling:
            self._sound.try_saying(_CHOICES[sounds][0])
        else:
            self._sound.end_trial()

    def _set_volume(self, volume: int) -> None:
        self._settings.change(volume=volume)
        self._sound.follow(self._settings.now)
        self._sound.try_saying("Fifteen two")
