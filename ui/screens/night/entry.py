"""What it costs to enter a card night, how the prizes are shared, and the keys to them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from companion.base.money import Money
from companion.base.wording import dotted, ordinal, spoken
from companion.evening.nights.night import CardNight
from companion.evening.nights.purse import SHARINGS, whole_amounts
from companion.present.view import Key
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.common.keys import done_key
from ui.screens.common.terms_in_words import rules_in_words
from ui.screens.night.base import NewNightPartScreen
from ui.screens.night.door import paid_in_words
from ui.screens.night.prize_list import field_of, places_in_words, purse_of, put_in, with_places
from ui.screens.setup.choosing import ROW_HEIGHT, currency_setting, stake_setting
from ui.widgets.keys import key_face
from ui.widgets.setting import Setting

_PLACE_WIDTH = 40
# These are in pence or cents. An entry is paid once, so it runs higher than a game's stake.
_ENTRIES = (0, 50, 100, 150, 200, 250, 300, 400, 500, 600, 700, 800, 1000, 1500, 2000, 2500, 5000)

Changed = Callable[[CardNight], None]


def entry_in_words(night: CardNight) -> str:
    if not night.entry.amount:
        return "Free, with no prizes"
    paid = "at the door" if night.paid_at_door else "in Settle up"
    if night.paid_at_door and (share := night.kitty.house_share or night.kitty.house_sum):
        house = f"{share}%" if night.kitty.house_share else night.money(share)
        return dotted(str(night.entry), f"the house keeps {house}")
    return dotted(f"{night.entry} {paid}", places_in_words(night).lower())


class EntryScreen(NewNightPartScreen):
    def paint(self, pen: Pen, box: Box) -> None:
        night, entry, perform = self.night, self.night.entry, self.nav.perform
        keys = [done_key(self.nav)]
        if entry.amount:
            keys.insert(0, Key("More ways to share", self._more_ways, rare=True))
        if door := kitty_key(night, self.change):
            keys.insert(0, door._replace(note="", rare=True))
        body = self.bar(pen, box, "Entry and prizes", put_in(night), keys)
        stake, currency, rest = body.split_rows(ROW_HEIGHT, ROW_HEIGHT, FILL)
        about = f"Each player puts this in once. {_where_it_goes(night)}"
        typing = routes.Amount("Entry", "For each player", entry, self._amount, "")
        amounts = stake_setting("Entry", about, entry, self._entry, _ENTRIES)
        replace(amounts, other=Key("Other", typing, rare=True)).draw(pen, stake, perform)
        currency_setting(entry, self._entry).draw(pen, currency, perform)
        if entry.amount:
            paying, sharings = rest.split_rows(ROW_HEIGHT, FILL)
            self._paying().draw(pen, paying, perform)
            ways = [_shared_among(night, len(sharing)) for sharing in SHARINGS]
            if night not in ways:
                ways.append(night)
            for cell, shared in zip(sharings.columns(len(ways)), ways, strict=True):
                self._sharing(pen, cell, shared, is_usual=shared in ways[: len(SHARINGS)])
        else:
            words = "Set an entry, and then choose how the prizes are shared."
            pen.centred(rest, words, theme.BODY, theme.SOFT)

    @property
    def _more_ways(self) -> routes.PrizeList:
        return routes.PrizeList(self.night, self.change, self.rounds)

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

    def _sharing(self, pen: Pen, box: Box, shared: CardNight, *, is_usual: bool) -> None:
        places = len(shared.prizes)
        label = f"Top {spoken(places)}" if places > 1 else "Winner takes all"
        tap = partial(self.change, shared)
        if not is_usual:
            label, tap = places_in_words(shared), partial(self.nav.open, self._more_ways)
        tone = theme.CHOSEN if shared == self.night else theme.PLAIN
        key_face(pen, box, tone)
        pen.target(box, label, tap, theme.KEY_RADIUS)
        title, *rows = box.inset(theme.PAD, theme.GAP).rows(1 + max(map(len, SHARINGS)), 0)
        pen.centred(title, label, theme.KEY_LABEL, tone.label)
        amounts = _amounts(shared)
        last = rows.pop() if amounts[len(rows) :] else None
        for place, (row, prize) in enumerate(zip(rows, amounts, strict=False), 1):
            left, right = row.split_columns(_PLACE_WIDTH, FILL)
            pen.text(left, ordinal(place), theme.LABEL, tone.note)
            pen.text(right, prize, theme.FIGURE, tone.label, align="right")
        if last:
            pen.centred(last, f"and {len(amounts) - len(rows)} more", theme.LABEL, tone.note)

    def _amount(self, amount: int) -> None:
        self._entry(self.night.money(amount))

    def _entry(self, entry: Money) -> None:
        night, kitty = self.night, self.night.kitty
        if bool(entry.currency) != bool(night.entry.currency):  # Chips have no price.
            kitty = replace(kitty, house_sum=0, amounts=(), side_prizes={}, brought_forward=0)
        if kitty.is_rounded is None and not (night.rounds and night.entry.amount):
            kitty = replace(kitty, is_rounded=True)
        self.change(replace(night, entry=entry, kitty=kitty))


def _where_it_goes(night: CardNight) -> str:
    purse = purse_of(night)
    house, sides = night.money(purse.house), night.money(sum(purse.side_prizes.values()))
    if purse.short and put_in(night):
        return "It does not cover the prizes that are set."
    if house.amount:
        return f"The house keeps {house.in_words}."
    return f"Side prizes take {sides.in_words}." if sides.amount else "It all goes in prizes."


def _shared_among(night: CardNight, places: int) -> CardNight:
    return with_places(replace(night, kitty=replace(night.kitty, amounts=())), places)


def _amounts(night: CardNight) -> list[str]:
    """Each place's prize if nobody ties. Until there are enough players, it is a percentage."""
    if field_of(night) < len(night.prizes) and not night.kitty.one_in:
        return [f"{share}%" for share in night.prizes]
    amounts = whole_amounts(purse_of(night).places)
    return [str(night.money(amount)) for amount in amounts]


def rules_key(night: CardNight, changed: Changed) -> Key:
    apart = tuple(night.format.options)
    route = routes.HouseRules(
        night.rules, lambda rules: changed(replace(night, options=rules.options)), apart=apart
    )
    return Key("House rules", route, rules_in_words(night.rules, apart))


def entry_key(night: CardNight, changed: Changed, rounds: int = 0) -> Key:
    route = routes.EntryAndPrizes(night, changed, rounds)
    return Key("Entry and prizes", route, entry_in_words(night))


def kitty_key(night: CardNight, changed: Changed) -> Key | None:
    """There is a list at the door only if entries are paid there."""
    if not (night.entry.amount and night.paid_at_door):
        return None
    return Key("Who has paid", routes.WhoHasPaid(night, changed), paid_in_words(night))
