"""The clock for a round. The host starts it once everyone has a seat."""

from functools import partial

from companion.evening.nights.night import CardNight
from companion.present.view import Key, Question
from companion.table.host import Host

_MINUTES = (10, 12, 15, 20, 25, 30, 40, 45, 60)
_A_MINUTE = 60


def clock_key(host: Host, night: CardNight) -> Key:
    start = partial(host.set_clock, night.name, night.minutes, is_running=True)
    if (left := host.seconds_left(night)) is None:
        return Key("Start", start, f"{night.minutes} minutes")
    stop = partial(host.set_clock, night.name, night.minutes, is_running=False)
    keys = Key("Start again", start), Key("Stop it", stop), Key("Change it", length_of(host, night))
    label = "{}:{:02}".format(*divmod(left, _A_MINUTE)) if left else "Time"
    return Key(label, Question("The clock", keys), "on the clock", on=not left, rare=True)


def length_of(host: Host, night: CardNight) -> Question:
    def key(label: str, minutes: int) -> Key:
        chosen = partial(host.set_clock, night.name, minutes, is_running=False)
        return Key(label, chosen, on=minutes == night.minutes)

    keys = (key("No clock", 0), *(key(f"{minutes} minutes", minutes) for minutes in _MINUTES))
    note = "You start it in each round. It shows here, and on the TV."
    return Question("How long is a round?", keys, note)
