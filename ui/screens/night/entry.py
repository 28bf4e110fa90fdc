"""What it costs to enter a card night, how the prizes are shared, and the keys to them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from companion.base.money import Money
from companion.base.wording import ordinal, plural, spoken
from companion.evening.nights.night import CardNight
from companion.evening.nights.prizes import prizes
from companion.evening.nights.purse import SHARINGS
from companion.evening.nights.ranking import Ranked
from companion.present.night_format import Totals
from companion.present.view import Key
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.common.keys import done_key
from ui.screens.common.terms_in_words import rules_in_words
from ui.screens.night.base import NewNightPartScreen
from ui.screens.setup.choosing import ROW_HEIGHT, currency_setting, stake_setting
from ui.widgets.keys import key_face
from ui.widgets.setting import Setting

_PLACE_WIDTH = 40
# These are in pence or cents. An entry is paid once, so it runs higher than a game's stake.
_ENTRIES = (0, 50, 100, 150, 200, 250, 300, 400, 500, 600, 700, 800, 1000, 1500, 2000, 5000)

Changed = Callable[[CardNight], None]


def entry_in_words(night: CardNight) -> str:
    if not night.entry.amount:
        return "Free, with no prizes"
    paid = "at the door" if night.paid_at_door else "in Settle up"
    return f"{night.entry} {paid} · {plural(len(night.prizes), 'prize')}"


class EntryScreen(NewNightPartScreen):
    def paint(self, pen: Pen, box: Box) -> None:
        entry, players, perform = self.night.entry, len(_payers(self.night)), self.nav.perform
        purse = entry._replace(amount=entry.amount * players)
        detail = f"{plural(players, 'player')} put in {purse}" if purse.amount else ""
        done = done_key(self.nav)
        body = self.bar(pen, box, "Entry and prizes", detail, [done])
        stake, currency, rest = body.split_rows(ROW_HEIGHT, ROW_HEIGHT, FILL)
        about = "Each player puts this in once. It all goes in prizes."
        stake_setting("Entry", about, entry, self._entry, _ENTRIES).draw(pen, stake, perform)
        currency_setting(entry, self._entry).draw(pen, currency, perform)
        if entry.amount:
            paying, sharings = rest.split_rows(ROW_HEIGHT, FILL)
            self._paying().draw(pen, paying, perform)
            for cell, sharing in zip(sharings.columns(len(SHARINGS)), SHARINGS, strict=True):
                self._sharing(pen, cell, replace(self.night, prizes=sharing))
        else:
            words = "Set an entry, and then choose how the prizes are shared."
            pen.centred(rest, words, theme.BODY, theme.SOFT)

    def _paying(self) -> Setting[bool]:
        night = self.night
        if night.paid_at_door:
            about = "The host holds the kitty, and pays the prizes from it."
        else:
            about = "Nobody pays until the end. Settle up says who pays whom."
        return Setting(
            "Paid",
            about,
            (True, False),
            night.paid_at_door,
            lambda at_door: "At the door" if at_door else "In Settle up",
            lambda at_door: self.change(replace(night, paid_at_door=at_door)),
        )

    def _sharing(self, pen: Pen, box: Box, shared: CardNight) -> None:
        places = len(shared.prizes)
        label = f"Top {spoken(places)}" if places > 1 else "Winner takes all"
        tone = theme.CHOSEN if shared.prizes == self.night.prizes else theme.PLAIN
        key_face(pen, box, tone)
        pen.target(box, label, partial(self.change, shared), theme.KEY_RADIUS)
        title, *rows = box.inset(theme.PAD, theme.GAP).rows(1 + max(map(len, SHARINGS)), 0)
        pen.centred(title, label, theme.KEY_LABEL, tone.label)
        for place, (row, prize) in enumerate(zip(rows, _amounts(shared), strict=False), 1):
            left, right = row.split_columns(_PLACE_WIDTH, FILL)
            pen.text(left, ordinal(place), theme.LABEL, tone.note)
            pen.text(right, prize, theme.FIGURE, tone.label, align="right")

    def _entry(self, entry: Money) -> None:
        self.change(replace(self.night, entry=entry))


def _payers(night: CardNight) -> tuple[str, ...]:
    return night.entrants if night.rounds else night.here


def _amounts(night: CardNight) -> list[str]:
    """Each place's prize if nobody ties. Until there are enough players, it is a percentage."""
    payers = _payers(night)
    if len(payers) < len(night.prizes):
        return [f"{share}%" for share in night.prizes]
    ranking = [Ranked(name, rank, Totals(), ()) for rank, name in enumerate(payers, 1)]
    won = prizes(replace(night, entrants=payers, passed_over=()), ranking)
    winners = payers[: len(night.prizes)]
    return [str(night.entry._replace(amount=won.get(name, 0))) for name in winners]


def rules_key(night: CardNight, changed: Changed) -> Key:
    apart = tuple(night.format.options)
    route = routes.HouseRules(
        night.rules, lambda rules: changed(replace(night, options=rules.options)), apart=apart
    )
    return Key("House rules", route, rules_in_words(night.rules, apart))


def entry_key(night: CardNight, changed: Changed) -> Key:
    return Key("Entry and prizes", routes.EntryAndPrizes(night, changed), entry_in_words(night))
