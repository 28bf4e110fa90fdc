"""Hearing how the voice says a player's name, and spelling it another way."""

from functools import partial

from companion.base.errors import Refused
from companion.present.view import Key, Question
from companion.store.tables.settings import SettingsStore
from ui.devices.sound import Sound
from ui.screens.common import routes
from ui.shell.screen import Navigator

_LONGEST = 30  # A name spelt as it sounds is often longer.


class SayingNames:
    def __init__(self, nav: Navigator, settings: SettingsStore, sound: Sound) -> None:
        self._nav, self._settings, self._sound = nav, settings, sound

    def note(self, name: str) -> str:
        spelling = self._settings.now.say_as.get(name)
        return f"“{spelling}”" if spelling else ""

    def ask(self, name: str) -> None:
        """Say the name, and offer to change that."""
        spelling = self._settings.now.say_as.get(name, "")
        respell = partial(self._respell, name)
        naming = routes.Naming(f"Say {name} as", respell, text=spelling, longest=_LONGEST)
        as_written = [Key("Say it as written", partial(respell, name))] if spelling else []
        keys = (
            Key("Hear it again", partial(self.ask, name)),
            Key("Respell it", naming),
            *as_written,
        )
        title = f"{name} is said as {self.note(name) or 'it is written'}"
        self._sound.try_saying(f"{name} deals")
        self._nav.ask(Question(title, keys, "Spell it as it sounds, such as Neeve for Niamh."))

    def _respell(self, name: str, spelling: str) -> None:
        if not any(map(str.isalnum, spelling)):
            raise Refused("Spell it with letters")
        others = {each: how for each, how in self._settings.now.say_as.items() if each != name}
        self._settings.change(say_as=others | ({name: spelling} if spelling != name else {}))
        self._sound.follow(self._settings.now)
        self._sound.try_saying(f"{name} deals")

    def carry_over(self, old: str, new: str) -> None:
        """A spelling follows a player to a new name, unless that name has a spelling already."""
        say_as = dict(self._settings.now.say_as)
        if (spelling := say_as.pop(old, new)) != new:
            say_as.setdefault(new, spelling)
        self._settings.change(say_as=say_as)

    def forget(self, name: str) -> None:
        """Drop the name's spelling, and the calls that were kept with it in them."""
        say_as = self._settings.now.say_as
        self._settings.change(say_as={each: how for each, how in say_as.items() if each != name})
        self._sound.forget_what_was_said()

    def finish(self) -> None:
        self._sound.end_trial()
