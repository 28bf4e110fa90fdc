"""The kitty's terms in full: how many places are paid, each amount, the house and side prizes."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import pairwise
from math import ceil

from companion.base import limits
from companion.base.wording import dotted, ordinal, plural
from companion.engine.options import Option, Value
from companion.evening.nights.kitty import MOST_PLACES, Kitty, SidePrize
from companion.evening.nights.night import CardNight
from companion.evening.nights.prizes import cut_in_words, jackpot_of
from companion.evening.nights.purse import (
    Purse,
    brought_forward,
    divided,
    large_purse,
    shares_of,
    sharing,
    side_prizes_for,
    side_prizes_of,
    whole_amounts,
)
from companion.present.view import Key, Question, Route
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.common.keys import done_key
from ui.screens.night.base import NewNightPartScreen
from ui.screens.night.door import payers_of, sides_of
from ui.screens.setup.choosing import ROW_HEIGHT
from ui.shell.screen import Navigator
from ui.widgets.keys import key_face
from ui.widgets.lists import Pager
from ui.widgets.setting import Setting, draw_key_row, draw_switch

_LIST_WIDTH, _CONTROL_WIDTH, _PLACE_WIDTH = 300, 270, 52
_PLACES_A_PAGE = 7
_ALL = 100  # per cent
_USUAL_PLACES = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20)
_PARTS = {2: "half", 3: "third", 4: "quarter", 5: "fifth"}
_USUAL_SHARES = (5, 10, 20, 25, 50)
_JACKPOT_SHARE_OF_WINS = Fraction(14, 20)  # A real drive asks for 14 wins in 20 games.
_ABOUT = {
    SidePrize.JACKPOT: "From tonight's entries. All who reach the wins share it.",
    SidePrize.MOST_LONERS: "You say who had most, at the end.",
    SidePrize.BEST_ROUND: "For the most points in one round.",
    SidePrize.LOWEST_SCORE: "Among those who played the whole night.",
}


def field_of(night: CardNight) -> int:
    """How many players or teams can win a prize."""
    sides = sides_of(night)
    return sum(night.can_win(s[: night.team_size]) for s in sides) if night.rounds else len(sides)


def purse_of(night: CardNight) -> Purse:
    """How the entries would go if nobody tied, and every side prize were won."""
    return divided(night, len(payers_of(night)), field_of(night))


def put_in(night: CardNight) -> str:
    players = len(payers_of(night))
    taken = night.money(night.entry.amount * players)
    return f"{plural(players, 'player')} put in {taken}" if taken.amount else ""


def places_in_words(night: CardNight) -> str:
    if one_in := night.kitty.one_in:
        return f"Top {_PARTS.get(one_in, ordinal(one_in))}"
    return plural(len(night.prizes), "prize")


def with_places(night: CardNight, places: int) -> CardNight:
    kitty = replace(night.kitty, one_in=0, amounts=night.kitty.amounts[:places])
    return replace(night, prizes=sharing(places), kitty=kitty)


def no_prize_key(night: CardNight, changed: Callable[[CardNight], None]) -> Key | None:
    if not night.entry.amount:
        return None
    names = [name for name in night.passed_over if name in payers_of(night)]
    who = plural(len(names), "player") if names else "nobody"
    return Key("Wins no prize", routes.NoPrize(night, changed), who, rare=True)


def amiss_in(night: CardNight, rounds: int) -> str:
    """Why the prizes cannot be won as they are set. They may be those of a larger night."""
    purse, wins = purse_of(night), night.kitty.jackpot_wins
    if jackpot_of(night).amount and wins > rounds:
        return f"The jackpot takes {plural(wins, 'win')}, in {plural(rounds, 'round')}."
    if not night.entry.amount:
        return ""
    if purse.short:
        return f"{cut_in_words(night.money(purse.short))}."
    is_all_taken = any(purse.side_prizes.values()) and not any(purse.places)
    return "The side prizes leave nothing for first place." if is_all_taken else ""


class _TermsScreen(NewNightPartScreen):
    @property
    def kitty(self) -> Kitty:
        return self.night.kitty

    def keep(self, kitty: Kitty) -> None:
        self.change(replace(self.night, kitty=kitty))

    def asking(
        self, title: str, now: int, chosen: Callable[[int], object], unset: str = "None"
    ) -> routes.Amount:
        return routes.Amount(title, put_in(self.night), self.night.money(now), chosen, unset)

    def say_if_short(self, pen: Pen, box: Box, purse: Purse, otherwise: str) -> None:
        is_short = purse.short and payers_of(self.night)
        words = f"{cut_in_words(self.night.money(purse.short))}." if is_short else otherwise
        colour = theme.ALERT if is_short else theme.SOFT
        pen.text(box.inset(theme.PAD, 0), words, theme.BODY, colour, lines=3)


class PrizeListScreen(_TermsScreen):
    def __init__(self, nav: Navigator, route: routes.NewNightPart) -> None:
        super().__init__(nav, route)
        self._pager = Pager()

    def paint(self, pen: Pen, box: Box) -> None:
        night, perform, purse = self.night, self.nav.perform, purse_of(self.night)
        keys = [*filter(None, [no_prize_key(night, self.change)]), done_key(self.nav)]
        body = self.bar(pen, box, "More ways to share", put_in(night), keys)
        terms, amounts = body.split_columns(FILL, _LIST_WIDTH)
        places, house, sides, rounding, foot = terms.split_rows(*[ROW_HEIGHT] * 4, FILL)
        key = Key(places_in_words(night), self._how_many())
        draw_key_row(pen, places, "Places paid", "", key, _CONTROL_WIDTH, perform)
        draw_key_row(pen, house, "The house keeps", "", self._house(purse), _CONTROL_WIDTH, perform)
        how_many = len(side_prizes_of(night))
        sums = night.money(sum(purse.side_prizes.values()) + brought_forward(night))
        label = f"{plural(how_many, 'prize')} · {sums}" if how_many else "None"
        key = Key(label, routes.SidePrizes(night, self.change, self.rounds))
        title = "Jackpot and others" if night.format.is_a_drive else "Side prizes"
        draw_key_row(pen, sides, title, "", key, _CONTROL_WIDTH, perform)
        is_rounded = bool(self.kitty.is_rounded)
        about = f"Once the entries come to {night.money(large_purse(night)).in_words}."
        flip = partial(self.keep, replace(self.kitty, is_rounded=not is_rounded))
        draw_switch(pen, rounding, "Round amounts", about, on=is_rounded, flip=flip)
        self.say_if_short(pen, foot, purse, self._advice(purse))
        self._amounts(pen, amounts, purse)

    def _advice(self, purse: Purse) -> str:
        if not purse.places:
            return "The amounts are shown once you say who is here."
        if purse.left_over:
            where = "stays in the kitty" if self.night.paid_at_door else "is given back"
            left_over = self.night.money(purse.left_over)
            return f"Every amount is set, and {left_over.in_words} {where}."
        for place, (higher, lower) in enumerate(pairwise(purse.places), 1):
            if lower > higher:
                return f"{ordinal(place + 1)} wins more than {ordinal(place)}."
        return "Tap an amount to set it. The other places share what is left."

    def _amounts(self, pen: Pen, box: Box, purse: Purse) -> None:
        amounts = [*enumerate(whole_amounts(purse.places))]
        shown, box = self._pager.beside(pen, box, amounts, _PLACES_A_PAGE)
        for row, (at, amount) in zip(box.rows(_PLACES_A_PAGE, theme.TIGHT), shown, strict=False):
            is_set, place = any(self.kitty.amounts[at : at + 1]), ordinal(at + 1)
            tone = theme.CHOSEN if is_set else theme.PLAIN
            unset = "Its share of what is left" if is_set else ""
            asking = self.asking(f"{place} prize", amount, partial(self._set, at), unset)
            key_face(pen, row, tone)
            pen.target(row, f"{place} prize", partial(self.nav.open, asking), theme.KEY_RADIUS)
            left, right = row.inset(theme.PAD, theme.HAIR).split_columns(2 * _PLACE_WIDTH, FILL)
            pen.text(left, dotted(place, "set" if is_set else ""), theme.LABEL, tone.note)
            pen.text(right, str(self.night.money(amount)), theme.FIGURE, tone.label, align="right")

    def _set(self, at: int, amount: int) -> None:
        amounts = [*self.kitty.amounts, *[0] * (at + 1 - len(self.kitty.amounts))]
        amounts[at] = amount
        while amounts and not amounts[-1]:
            amounts.pop()
        self.keep(replace(self.kitty, amounts=tuple(amounts)))

    def _how_many(self) -> Question:
        night, field = self.night, field_of(self.night)
        now = 0 if self.kitty.one_in else len(night.prizes)
        usual = (n for n in _USUAL_PLACES if n <= field or not field)
        keys = [Key(str(n), partial(self._pay, n), on=n == now) for n in usual]
        for one_in in (4, 3):
            part = replace(night, kitty=replace(self.kitty, one_in=one_in))
            note = plural(len(shares_of(part, field)), "place") if field else ""
            is_on = one_in == self.kitty.one_in
            keys.append(Key(places_in_words(part), partial(self.change, part), note, on=is_on))
        other = _any_number("Places paid", "How many places win a prize.", MOST_PLACES, self._pay)
        return Question("How many places are paid?", (*keys, Key("Other", other, rare=True)))

    def _pay(self, places: int) -> None:
        self.change(with_places(self.night, places))

    def _house(self, purse: Purse) -> Key:
        if not self.night.paid_at_door:
            return Key(
                "Nothing", None, why_not="In Settle up, nobody holds a kitty to keep it from"
            )
        share, sum_ = self.kitty.house_share, self.kitty.house_sum
        other = _any_number("The house keeps", "Per cent of the entries.", _ALL, self._house_share)
        keys = (
            Key("Nothing", partial(self._house_share, 0), on=not (share or sum_)),
            *(Key(f"{n}%", partial(self._house_share, n), on=n == share) for n in _USUAL_SHARES),
            Key("Another share", other, rare=True),
            Key("A sum", self.asking("The house keeps", sum_, self._house_sum), on=bool(sum_)),
        )
        label = dotted(f"{share}%", str(self.night.money(purse.house))) if share else "Nothing"
        question = Question("What does the house keep?", keys)
        return Key(str(self.night.money(sum_)) if sum_ else label, question)

    def _house_share(self, share: int) -> None:
        self.keep(replace(self.kitty, house_share=share, house_sum=0))

    def _house_sum(self, amount: int) -> None:
        self.keep(replace(self.kitty, house_share=0, house_sum=amount))


def _any_number(label: str, help: str, most: int, chosen: Callable[[int], object]) -> Route:
    option = Option[Value]("", 1, (1,), label, help, any_of=range(1, most + 1))
    return routes.AnyNumber(option, chosen)


class SidePrizesScreen(_TermsScreen):
    def paint(self, pen: Pen, box: Box) -> None:
        night = self.night
        title = "Jackpot and others" if night.format.is_a_drive else "Side prizes"
        body = self.bar(pen, box, title, put_in(night), [done_key(self.nav)])
        *boxes, foot = body.split_rows(*[ROW_HEIGHT] * 4, FILL)
        rows = iter(boxes)
        for prize in side_prizes_for(night):
            now, chosen = self.kitty.side_prizes.get(prize, 0), partial(self._set, prize)
            self._sum(pen, next(rows), prize.label, _ABOUT[prize], now, chosen)
            if prize in side_prizes_of(night) and prize is SidePrize.JACKPOT:
                self._wins().draw(pen, next(rows), self.nav.perform)
            if prize is SidePrize.JACKPOT and night.paid_at_door:
                about, earlier = "The jackpot that earlier nights left.", brought_forward(night)
                self._sum(pen, next(rows), "Brought forward", about, earlier, self._bring_forward)
        self.say_if_short(pen, foot, purse_of(night), "These are paid before the places.")

    def _sum(
        self, pen: Pen, box: Box, label: str, help: str, now: int, chosen: Callable[[int], object]
    ) -> None:
        key = Key(str(self.night.money(now)) if now else "None", self.asking(label, now, chosen))
        draw_key_row(pen, box, label, help, key, _CONTROL_WIDTH, self.nav.perform)

    def _wins(self) -> Setting[int]:
        night, wins = self.night, self.kitty.jackpot_wins
        if wins > self.rounds > 0:
            about = f"Nobody can reach that in {plural(self.rounds, 'round')}."
        elif night.paid_at_door:
            about = "If nobody reaches it, the jackpot is carried over."
        else:
            about = "If nobody reaches it, the jackpot goes to the places."
        return Setting(
            "Wins for the jackpot",
            about,
            range(1, limits.NIGHT_ROUNDS + 1),
            wins,
            str,
            lambda wins: self.keep(replace(self.kitty, jackpot_wins=wins)),
            least_width=_CONTROL_WIDTH,
        )

    @property
    def _with_wins(self) -> Kitty:
        rounds = self.rounds or self.night.format.usual_rounds
        usual = ceil(rounds * _JACKPOT_SHARE_OF_WINS) if self.night.format.is_a_drive else 0
        return replace(self.kitty, jackpot_wins=self.kitty.jackpot_wins or usual)

    def _set(self, prize: SidePrize, amount: int) -> None:
        self.keep(replace(self._with_wins, side_prizes={**self.kitty.side_prizes, prize: amount}))

    def _bring_forward(self, amount: int) -> None:
        self.keep(replace(self._with_wins, brought_forward=amount))
