"""Setting up a card night. It starts from the last one's people, rules, entry and season."""

from dataclasses import replace
from datetime import date
from functools import cache, partial
from random import sample

from companion.base import limits
from companion.base.dates import short_day
from companion.base.errors import Refused
from companion.base.seating import folded
from companion.base.wording import capital, plural, sentences, some_of, spoken
from companion.engine.state import Kind
from companion.evening.charts import whole_night
from companion.evening.nights.next_week import name_after, season_goes_on
from companion.evening.nights.night import CardNight
from companion.games import FORMATS, KINDS, format_of, listing_of
from companion.present.night_format import Format
from companion.present.view import Key
from companion.table.host import Host, NightSetup
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.common.keys import at_the_door_key, to_the_night
from ui.screens.night.entry import entry_key, rules_key
from ui.screens.night.season import season_key
from ui.screens.night.seats import show_if_crowded
from ui.shell.screen import Navigator, Screen
from ui.widgets.cards import SHAPE, draw_card
from ui.widgets.keys import draw_key, even_row, key_face
from ui.widgets.setting import Setting

_ROW = 70
_COUNT_WIDTH = 150
_ROUNDS_WIDTH = 220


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
        dated = f"{kind.title} {short_day(date.fromisoformat(self._tonight))}"
        return self._host.unused_name((last and name_after(last, self._tonight)) or dated)

    def _season_after(self, last: CardNight | None) -> str | None:
        return last.season if last and season_goes_on(last, self._tonight) else None

    def _like_the_last(self) -> CardNight:
        accepted = self._host.door.accepted  # They have been told so, before any restart.
        if not (last := self._host.latest()):
            kind = KINDS["euchre"]
            return CardNight(name="", kind=kind, options=format_of(kind).options, here=(*accepted,))
        return CardNight(
            name="",
            kind=last.kind,
            options=last.options,
            here=(*dict.fromkeys((*accepted, *last.here)),)[: limits.NIGHT_PLAYERS[-1]],
            entry=last.entry,
            prizes=last.prizes,
            season=self._season_after(last),
        )

    @property
    def _night(self) -> CardNight:
        return self._setup.night

    @property
    def _name(self) -> str:
        night = self._night
        return night.name or self._usual_name(night.kind)

    @property
    def _rounds(self) -> int:
        format, players = self._night.format, max(len(self._night.here), limits.NIGHT_PLAYERS[0])
        return self._setup.rounds or _usual_rounds(format, players)

    def paint(self, pen: Pen, box: Box) -> None:
        night, perform = self._night, self.nav.perform
        phones = Key("Phones", self._show_the_codes, rare=True)
        body = self.bar(
            pen, box, "A card night", "Many tables, with new places in every round", [phones]
        )
        games, guests, rounds, terms, start = body.split_rows(
            _ROW, FILL, _ROW, _ROW, theme.TALL_KEY
        )
        for cell, name in zip(games.columns(len(FORMATS)), FORMATS, strict=True):
            self._game(pen, cell, KINDS[name])
        self._guests(pen, guests)
        Setting(
            "Rounds",
            what_it_gives(len(night.here), night.format.at_table, self._rounds),
            range(1, limits.NIGHT_ROUNDS + 1),
            self._rounds,
            str,
            lambda rounds: self._host.keep(NightSetup(night, rounds)),
            least_width=_ROUNDS_WIDTH,
        ).draw(pen, rounds, perform)
        naming = routes.Naming(
            "What is the night called?", self._call, text="", longest=limits.NAME_CHARACTERS
        )
        keys = (
            rules_key(night, self._change_terms),
            entry_key(night, self._change_terms),
            Key("Name", naming, self._name),
            season_key(self._host, night.kind, night.season, self._join, self._tonight),
        )
        even_row(pen, terms, keys, perform)
        draw_key(pen, start, self._start_key(), perform, theme.NEWS)

    def _show_the_codes(self) -> None:
        self._host.keep(self._setup)
        self.nav.open(routes.NightCodes(""))

    def _start_key(self) -> Key:
        """A name that is waiting would be lost at the start, so it is seen to first."""
        for waiting in at_the_door_key(self._host):
            return waiting._replace(label=f"{waiting.label} {waiting.note}", note="")
        if len(self._night.here) in limits.NIGHT_PLAYERS:
            return Key("Start the night", self._start, suggested=True)
        return Key("Say who is here", routes.Guests(self._night, self._change), suggested=True)

    def _game(self, pen: Pen, box: Box, kind: Kind) -> None:
        format = format_of(kind)
        tone = theme.CHOSEN if kind is self._night.kind else theme.PLAIN
        key_face(pen, box, tone)
        pen.target(box, format.title, partial(self._play, kind), theme.KEY_RADIUS)
        inside = box.inset(theme.PAD, theme.GAP)
        emblem, words = inside.split_columns(inside.h * SHAPE, FILL, gap=theme.PAD)
        draw_card(pen, emblem, listing_of(kind).emblem[0])
        title, blurb = words.split_rows(FILL, theme.LABEL.line, gap=0)
        pen.text(title, format.title, theme.NEWS, tone.label)
        each_round = "partner" if format.at_table > 2 else "opponent"
        words_under = f"Tables of {spoken(format.at_table)}, a new {each_round} each round"
        pen.text(blurb, words_under, theme.NOTE, tone.note)

    def _guests(self, pen: Pen, box: Box) -> None:
        here = sorted(self._night.here, key=folded)
        key_face(pen, box, theme.PLAIN)
        guests = partial(self.nav.open, routes.Guests(self._night, self._change))
        pen.target(box, "Who is here", guests, theme.KEY_RADIUS)
        words, names = box.inset(theme.PAD, theme.TIGHT).split_columns(_COUNT_WIDTH, FILL)
        title, count = words.middle(h=theme.TALL_KEY).rows(2, 0)
        pen.text(title, "Who is here", theme.STRONG)
        pen.text(
            count, plural(len(here), "player") if here else "Nobody yet", theme.BODY, theme.SOFT
        )
        lines = int(names.h // theme.BODY.line)
        room = names.w * (lines - 1 / 2)  # Wrapping wastes the end of each line.
        lists = (some_of(here, shown) for shown in range(len(here), 0, -1))
        fitting = (each for each in lists if pen.fits(each, theme.BODY, room))
        party = limits.NIGHT_PLAYERS
        hint = f"Tick or type {party[0]} to {party[-1]} names"
        pen.text(names, next(fitting, hint), theme.BODY, lines=lines)

    def _change(self, night: CardNight) -> None:
        self._host.keep(self._setup._replace(night=night))

    def _change_terms(self, night: CardNight) -> None:
        self._change(replace(night, here=self._night.here))

    def _play(self, kind: Kind) -> None:
        if kind is not self._night.kind:
            last = self._host.latest(kind)
            options = last.options if last else format_of(kind).options
            night = replace(
                self._night, kind=kind, options=options, season=self._season_after(last)
            )
            self._host.keep(NightSetup(night, _chosen_rounds(last)))

    def _join(self, season: str | None) -> None:
        self._change(replace(self._night, season=season))

    def _call(self, name: str) -> None:
        if self._host.find(name):
            raise Refused(f"There is already a card night called {name}")
        self._change(replace(self._night, name=name))

    def _start(self) -> None:
        """The chart follows the order of the names, so that is drawn afresh for each night."""
        name, here, options = self._name, self._night.here, self._night.rules.options
        night = replace(
            self._night, name=name, here=tuple(sample(here, len(here))), options=options
        )
        self._host.start(night, self._rounds)
        to_the_night(self.nav, name)
        show_if_crowded(self.nav, self._host.progress(name).night)


def _all_play_equally(players: int, at_table: int, rounds: int) -> bool:
    return rounds * (players % at_table) % players == 0


def _usual_rounds(format: Format, players: int) -> int:
    """The game's usual number or, if it lets everyone play as often, the nearest below it."""
    usual = format.usual_rounds or whole_night(players, format.at_table)
    equal = (n for n in range(usual, 0, -1) if _all_play_equally(players, format.at_table, n))
    return next(equal, usual)


def _chosen_rounds(night: CardNight | None) -> int:
    """A night's number of rounds, or 0 if that was only the usual one for its party."""
    if not (night and night.rounds):
        return 0
    first, rounds = night.rounds[0], len(night.rounds)
    players = len(first.out) + sum(map(len, first.tables))
    return 0 if rounds == _usual_rounds(night.format, players) else rounds


def what_it_gives(players: int, at_table: int, rounds: int) -> str:
    if players not in limits.NIGHT_PLAYERS:
        return "The usual number depends on how many are here."
    whole, out = whole_night(players, at_table), players % at_table
    verb, other = ("partners", "partner") if at_table > 2 else ("plays", "opponent")
    if rounds > whole:
        meetings = f"Some have the same {other} again"
    elif rounds == whole and out <= 1:
        meetings = f"Everyone {verb} everyone once"
    else:
        meetings = f"A new {other} every round"
    resting = ""
    if out:
        resting = f"{capital(spoken(out))} {'sits' if out == 1 else 'sit'} out each round"
    if not _all_play_equally(players, at_table, rounds):
        resting += ", and gets their average score" if out == 1 else ", and get their averages"
    return sentences(filter(None, (plural(players // at_table, "table"), meetings, resting))) + "."
