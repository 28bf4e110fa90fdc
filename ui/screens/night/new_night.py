"""Setting up a card night. It starts from the last one's people, rules, entry and season."""

from dataclasses import replace
from datetime import date
from functools import cache, partial
from itertools import chain
from math import ceil
from random import sample

from companion.base import limits
from companion.base.dates import short_day
from companion.base.errors import Refused
from companion.base.seating import in_name_order
from companion.base.wording import capital, listed, plural, sentences, some_of, spoken
from companion.engine.setup import is_placeholder
from companion.engine.state import Kind
from companion.evening.charts import HALL_ROUNDS, LARGEST_WHOLE, whole_night
from companion.evening.nights.kitty import Kitty
from companion.evening.nights.next_week import name_after, season_goes_on
from companion.evening.nights.night import CardNight, Movement
from companion.evening.nights.prizes import kitty_after
from companion.evening.nights.purse import side_prizes_of
from companion.games import FORMATS, KINDS, format_of, listing_of
from companion.present.view import Key, Question
from companion.table.host import Host
from companion.table.night_setup import NightSetup
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.common.keys import at_the_door_key, to_the_night
from ui.screens.night.drawing import once_drawn
from ui.screens.night.entry import entry_key, kitty_key, rules_key
from ui.screens.night.prize_list import amiss_in
from ui.screens.night.season import season_key
from ui.screens.night.seating import seating_in_words
from ui.shell.screen import Navigator, Screen
from ui.widgets.cards import SHAPE, draw_card
from ui.widgets.keys import draw_key, even_row, key_face
from ui.widgets.setting import Setting

_ROW = 70
_GAME_TEXT = 22
_COUNT_WIDTH = 150
_MOST_NAMED = 40
_ROUNDS_WIDTH = 200
_ROUNDS_LISTED = 32
_FIRST_GAME = "euchre"


class NewNightScreen(Screen):
    is_menu = True

    def __init__(self, nav: Navigator, host: Host, tonight: str) -> None:
        super().__init__(nav)
        self._host = host
        self._tonight, self._usual_name = tonight, cache(self._name_for)
        self._usual = NightSetup(self._like_the_last(), _chosen_rounds(host.latest()))
        if host.has_phones(""):
            self._host.keep(self._setup)

    @property
    def _setup(self) -> NightSetup:
        """The host keeps it, since the host's phone can add to it."""
        return self._host.setting_up or self._usual

    def _name_for(self, kind: Kind) -> str:
        last = self._host.latest(kind)
        title = format_of(kind).title if format_of(kind).is_a_drive else kind.title
        dated = f"{title} {short_day(date.fromisoformat(self._tonight))}"
        return self._host.unused_name((last and name_after(last, self._tonight)) or dated)

    def _season_after(self, last: CardNight | None) -> str | None:
        return last.season if last and season_goes_on(last, self._tonight) else None

    def _like_the_last(self) -> CardNight:
        accepted = self._host.door.accepted  # They have been told so, before any restart.
        last = self._host.latest()
        kind = last.kind if last else KINDS[_FIRST_GAME]
        night = self._at(kind, CardNight(name="", kind=kind, options={}, here=(*accepted,)))
        if not last:
            return replace(night, entry=night.entry._replace(currency=self._host.usual_currency))
        # Numbers were only for that night.
        regulars = (name for name in chain(*last.regulars) if not is_placeholder(name))
        return replace(
            self._with_the_money_of(last, night),
            here=(*dict.fromkeys((*accepted, *regulars)),)[: limits.NIGHT_PLAYERS[-1]],
            teams=last.regulars if last.teaming else (),
            seated=last.seated,
        )

    def _with_the_money_of(self, last: CardNight, night: CardNight) -> CardNight:
        kitty = kitty_after(last, self._host.progress(last.name).ranking)
        return replace(night, entry=last.entry, prizes=last.prizes, kitty=kitty)

    def _at(self, kind: Kind, night: CardNight) -> CardNight:
        """The same people, at a game that is played as it last was."""
        format = format_of(kind)
        teaming = format.teamings[0] if format.is_a_drive else None
        usual = CardNight(name="", kind=kind, options=format.options, teaming=teaming)
        last = self._host.latest(kind)
        like = last or usual
        # A jackpot is carried over to the next drive at the same game, and to no other.
        night = replace(night, kitty=replace(night.kitty, brought_forward=0))
        if last and format.is_a_drive:
            night = self._with_the_money_of(last, night)
        night = replace(night, kind=kind, options=like.options, season=self._season_after(last))
        return replace(night, teaming=like.teaming, movement=like.movement, minutes=like.minutes)

    @property
    def _night(self) -> CardNight:
        return self._setup.night

    @property
    def _name(self) -> str:
        night = self._night
        return night.name or self._usual_name(night.kind)

    @property
    def _rounds(self) -> int:
        night = self._night
        players = max(len(night.here), limits.NIGHT_PLAYERS[0], night.format.at_table)
        return self._setup.rounds or _usual_rounds(night, players)

    def paint(self, pen: Pen, box: Box) -> None:
        night, perform = self._night, self.nav.perform
        paid = kitty_key(night, self._change_terms)
        in_the_bar = [paid._replace(rare=True)] if paid and night.here else []
        in_the_bar.append(Key("Phones", self._show_the_codes, rare=True))
        body = self.bar(
            pen, box, "A card night", "Many tables, with new seats each round", in_the_bar
        )
        games, guests, rounds, terms, start = body.split_rows(
            _ROW, FILL, _ROW, _ROW, theme.TALL_KEY
        )
        for cell, name in zip(games.columns(len(FORMATS)), FORMATS, strict=True):
            self._game(pen, cell, KINDS[name])
        self._guests(pen, guests)
        rounds, seating = rounds.split_columns(FILL, terms.columns(4)[0].w)
        self._rounds_setting().draw(pen, rounds, perform)
        route = routes.NightSeating(night, self._change_seating)
        draw_key(pen, seating, Key("Seating", route, seating_in_words(night)), perform)
        naming = routes.Naming(
            "What is the night called?", self._call, text="", longest=limits.NAME_CHARACTERS
        )
        keys = (
            rules_key(night, self._change_terms),
            entry_key(night, self._change_terms, self._rounds),
            Key("Name", naming, self._name),
            season_key(self._host, night.kind, night.season, self._join, self._tonight),
        )
        even_row(pen, terms, keys, perform)
        draw_key(pen, start, self._start_key(), perform, theme.NEWS)

    def _rounds_setting(self) -> Setting[int]:
        night, rounds = self._night, self._rounds
        most = min(limits.NIGHT_ROUNDS, max(_ROUNDS_LISTED, rounds + 1))
        return Setting(
            "Rounds",
            what_it_gives(night, rounds),
            range(1, most + 1),
            rounds,
            str,
            lambda rounds: self._host.keep(NightSetup(night, rounds)),
            least_width=_ROUNDS_WIDTH,
            can_list=most == _ROUNDS_LISTED,
        )

    def _show_the_codes(self) -> None:
        self._host.keep(self._setup)
        self.nav.open(routes.NightCodes(""))

    def _start_key(self) -> Key:
        """A name that is waiting would be lost at the start, so it is seen to first."""
        for waiting in at_the_door_key(self._host):
            return waiting._replace(label=f"{waiting.label} {waiting.note}", note="")
        night = self._night
        guests = Key("Say who is here", routes.Guests(night, self._change), suggested=True)
        if len(night.here) < max(limits.NIGHT_PLAYERS[0], 2 * night.team_size):
            return guests
        if len(short := night.sides_here[-1]) < night.team_size:
            return guests._replace(label=f"Find a partner for {listed(short)}")
        if amiss := amiss_in(night, self._rounds):
            screen = routes.SidePrizes if side_prizes_of(night) else routes.PrizeList
            prizes = screen(night, self._change_terms, self._rounds)
            keys = Key("Change them", prizes, suggested=True), Key("Start anyway", self._start)
            asked = Question("Start with these prizes?", keys, amiss)
            return Key("Start the night", asked, suggested=True)
        return Key("Start the night", self._start, suggested=True)

    def _game(self, pen: Pen, box: Box, kind: Kind) -> None:
        format = format_of(kind)
        tone = theme.CHOSEN if kind is self._night.kind else theme.PLAIN
        key_face(pen, box, tone)
        pen.target(box, format.title, partial(self._play, kind), theme.KEY_RADIUS)
        inside = box.inset(theme.GAP)
        emblem, words = inside.split_columns(inside.h * SHAPE, FILL)
        draw_card(pen, emblem, listing_of(kind).emblem[0])
        pen.text(words, format.title, theme.KEY_LABEL.at(_GAME_TEXT), tone.label, lines=2)

    def _guests(self, pen: Pen, box: Box) -> None:
        night = self._night
        teams = map(night.called, night.sides_here)
        here = sorted(teams if night.teaming else night.here, key=in_name_order)
        key_face(pen, box, theme.PLAIN)
        guests = partial(self.nav.open, routes.Guests(self._night, self._change))
        pen.target(box, "Who is here", guests, theme.KEY_RADIUS)
        words, names = box.inset(theme.PAD, theme.TIGHT).split_columns(_COUNT_WIDTH, FILL)
        title, count = words.middle(h=theme.TALL_KEY).rows(2, 0)
        pen.text(title, "Who is here", theme.STRONG)
        pen.text(
            count,
            plural(len(night.here), "player") if here else "Nobody yet",
            theme.BODY,
            theme.SOFT,
        )
        lines = int(names.h // theme.BODY.line)
        room = names.w * (lines - 1 / 2)  # Wrapping wastes the end of each line.
        lists = (some_of(here, shown) for shown in range(min(len(here), _MOST_NAMED), 0, -1))
        fitting = (each for each in lists if pen.fits(each, theme.BODY, room))
        party = limits.NIGHT_PLAYERS
        hint = f"Tick or type {party[0]} to {party[-1]} names"
        pen.text(names, next(fitting, hint), theme.BODY, lines=lines)

    def _change(self, night: CardNight) -> None:
        self._host.keep(self._setup._replace(night=night))

    def _change_terms(self, night: CardNight) -> None:
        self._change(replace(night, here=self._night.here))

    def _change_seating(self, night: CardNight) -> None:
        """A phone may have added someone meanwhile."""
        now = self._night.here
        here = dict.fromkeys((*(name for name in night.here if name in now), *now))
        self._change(replace(night, here=tuple(here)))

    def _play(self, kind: Kind) -> None:
        if kind is not self._night.kind:
            rounds = _chosen_rounds(self._host.latest(kind))
            self._host.keep(NightSetup(self._at(kind, self._with_its_own_kitty(kind)), rounds))

    def _with_its_own_kitty(self, kind: Kind) -> CardNight:
        """The house's share and side prizes of one game's last night do not pass to another."""
        night = self._night
        plain = replace(night, kitty=Kitty(is_rounded=night.kitty.is_rounded))
        last, its_own = self._host.latest(night.kind), self._host.latest(kind)
        if not last and night == plain and its_own and its_own.entry == night.entry:
            return self._with_the_money_of(its_own, night)
        if not last or night != self._with_the_money_of(last, night):
            return night  # The host has set these terms tonight.
        return self._with_the_money_of(its_own, night) if its_own else plain

    def _join(self, season: str | None) -> None:
        self._change(replace(self._night, season=season))

    def _call(self, name: str) -> None:
        if self._host.find(name):
            raise Refused(f"There is already a card night called {name}")
        self._change(replace(self._night, name=name))

    def _start(self) -> None:
        """The chart follows the order of the names, so that is drawn afresh, but for numbers."""
        name, sides, rounds = self._name, self._night.sides_here, self._rounds
        are_numbers = all(map(is_placeholder, self._night.here))
        here = tuple(chain(*(sides if are_numbers else sample(sides, len(sides)))))
        night = replace(self._night, name=name, options=self._night.rules.options)
        night = replace(night, here=here, teams=sides)

        def start() -> None:
            self._host.start(night, rounds)
            to_the_night(self.nav, name)

        once_drawn(self, partial(night.begun, rounds), start)


def _sitting_out(night: CardNight, sides: int) -> int:
    """Where three teams share a table, a table of two makes up the number."""
    return 0 if night.sides_at_a_table == 3 else sides % night.sides_at_a_table


def _all_play_equally(night: CardNight, sides: int, rounds: int) -> bool:
    return rounds * _sitting_out(night, sides) % sides == 0


def _usual_rounds(night: CardNight, players: int) -> int:
    """The game's usual number or, if it lets everyone play as often, the nearest below it."""
    sides, usual = players // night.team_size, night.format.usual_rounds
    if night.format.is_a_drive or players > LARGEST_WHOLE:
        return usual or HALL_ROUNDS
    usual = usual or whole_night(sides, night.sides_at_a_table)
    equal = (n for n in range(usual, 0, -1) if _all_play_equally(night, sides, n))
    return next(equal, usual)


def _chosen_rounds(night: CardNight | None) -> int:
    """A night's number of rounds, or 0 if that was only the usual one for its party."""
    if not (night and night.is_drawn(1)):
        return 0
    players, rounds = len(night.rounds[0].everyone), len(night.rounds)
    return 0 if rounds == _usual_rounds(night, players) else rounds


def what_it_gives(night: CardNight, rounds: int) -> str:
    sides, at_table = len(night.here) // night.team_size, night.sides_at_a_table
    if len(night.here) not in limits.NIGHT_PLAYERS or sides < 2:
        return "The usual number depends on how many are here."
    out, whole = _sitting_out(night, sides), whole_night(sides, at_table)
    verb, other = ("partners", "partner") if at_table > 3 else ("plays", "opponent")
    if night.movement is Movement.UP or at_table == 3:
        meetings = ""
    elif rounds > whole:
        meetings = f"Some have the same {other} again"
    elif rounds == whole and out <= 1:
        meetings = f"Everyone {verb} everyone once"
    else:
        meetings = f"A new {other} every round"
    resting = ""
    if out:
        who = "One team" if night.teaming else capital(spoken(out))
        resting = f"{who} {'sits' if out == 1 else 'sit'} out each round"
    if not _all_play_equally(night, sides, rounds):
        resting += ", and gets their average score" if out == 1 else ", and get their averages"
    tables = plural(ceil((sides - out) / at_table), "table")
    return sentences((tables, meetings, resting)) + "."
