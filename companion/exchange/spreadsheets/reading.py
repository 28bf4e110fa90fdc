"""What importing a file would do. Nothing is written, so it can be shown first."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from companion.base.dates import Span, evening_of
from companion.base.errors import CompanionError, Unreadable, quoted
from companion.base.seating import clean_name, folded, in_any_order
from companion.base.wording import listed, plural, some_of
from companion.engine.setup import is_placeholder
from companion.engine.state import GameInfo, Kind
from companion.exchange.spreadsheets import bg_stats
from companion.exchange.spreadsheets.dating import with_dates
from companion.exchange.spreadsheets.files import Opened
from companion.exchange.spreadsheets.found import (
    Ambiguous,
    Answers,
    Fault,
    Found,
    Reported,
    Where,
)
from companion.exchange.spreadsheets.judging import Judge, Judged, Rules
from companion.exchange.spreadsheets.nights import Nights
from companion.exchange.spreadsheets.renamed import under_their_names_here
from companion.exchange.spreadsheets.rows import Table
from companion.exchange.spreadsheets.tables import tables_in, with_only_results
from companion.games import KINDS, any_game, find_kind, rules_in_name
from companion.record.files import check_spelling
from companion.store import Store
from companion.store.tables.finding import Likeness
from companion.store.tables.refereed import Refereed

_ID_DIGITS = 28
_A_COPY = re.compile(r"^copy of | \(\d+\)$| (?:- )?copy$")
_A_SLIP = 0.85  # A name is a slip for a game's if it is at least this much like it.
_NO_HEADER = (
    "No games were found in it. Give it a row of headings, such as Date, Winner and Loser, "
    "or Date and each player's name"
)


@dataclass(frozen=True)
class Reading:
    new: Sequence[Refereed]
    known: int  # This many of its games are stored already.
    new_players: Sequence[str]
    faults: Sequence[Fault]
    warnings: Sequence[str]  # Each is a way in which the import may not be what was meant.
    notes: Sequence[str]
    # If it has games that are unknown here, this says whether they are among the new.
    adds_other_games: bool | None

    @property
    def in_words(self) -> str:
        """The new games, by kind and date."""
        kinds = Counter(game.setup.kind.title for game in self.new)
        each = [f"{games} of {title}" for title, games in kinds.most_common()]
        evenings = sorted(filter(None, (evening_of(game.setup.info.date) for game in self.new)))
        dates = f", {Span(evenings[0], evenings[-1]).in_words}" if evenings else ""
        return (some_of(each) if each[1:] else "".join(kinds)) + dates

    @property
    def wins_in_words(self) -> str:
        """A sheet's own totals can be checked against these."""
        wins = Counter(name for game in self.new for name in game.winners)
        return some_of([f"{name} {won}" for name, won in wins.most_common()] or ["none"])


def read(opened: Opened, answers: Answers, store: Store) -> Reading:
    """This raises `Ambiguous` for each question in turn, and `Unreadable` if it has no games."""
    found = bg_stats.read_export(opened.json) if opened.json else _in_tabs(opened, answers)
    kinds = _Kinds(store, answers, adds_others=not opened.json)
    kind_at = kinds.of_each(found)
    found.games = [game for game in found.games if game.where in kind_at]
    by_kind = defaultdict(list)
    for game in _spelt(with_dates(found, answers), opened, store, found):
        by_kind[kind_at[game.where]].append(game)
    judged: list[Judged] = []
    for (kind, rules), of_kind in by_kind.items():
        stored = store.games.latest(kind.key)
        judge = Judge(kind, rules, stored.setup if stored else None, answers, found)
        judged += judge.judge(of_kind)
    order = {where: at for at, where in enumerate(kind_at)}
    judged.sort(key=lambda each: order[each.reported.where])
    if _is_newest_first(judged):
        judged.reverse()
    judged = under_their_names_here([*_with_ids(judged, opened.name, found)], store, found)
    new = _not_yet_stored(judged, store)
    games = Nights(store, judged, found).placed(new)
    names = dict.fromkeys(name for game in games for name in game.setup.seating.names)
    return Reading(
        games,
        known=len(judged) - len(new),
        new_players=[n for n in names if not (store.players.find(n) or is_placeholder(n))],
        faults=sorted(found.faults, key=lambda fault: (fault.where.tab, fault.where.row or 0)),
        warnings=[*_warnings(games, judged, opened.name, store)] if games else [],
        notes=[*dict.fromkeys(found.notes)],
        adds_other_games=kinds.adds_others if kinds.others else None,
    )


def _warnings(
    new: Sequence[Refereed], every: Sequence[Judged], file: str, store: Store
) -> Iterator[str]:
    met = {(game.setup.kind.key, in_any_order(game.setup.seating.teams)) for game in new}
    for kind, sides, wins in store.openings.all():
        if (kind.key, in_any_order(sides)) in met:
            balance = f"{' v '.join(map(listed, sides))}, {'–'.join(map(str, wins))}"
            yield f"These add to the opening balance of {balance}. If it counts them, lower it"
    if gone := store.batches.ids_from(lambda name: _source(name) == _source(file)) - {
        each.game.setup.info.id for each in every
    }:
        cure = "If a row was corrected, take the earlier import back first"
        games = plural(len(gone), "game")
        yield f"Imported from this file before, and no longer in it: {games}. {cure}"
    today = date.today().isoformat()
    if ahead := [
        each.reported.where.in_words for each in every if each.reported.date[: len(today)] > today
    ]:
        yield f"Dated after today: {some_of(ahead)}"


@cache
def _source(file: str) -> str:
    """A file's name, less its ending and whatever marks a second copy or download."""
    return _A_COPY.sub("", folded(Path(file).stem))


def _in_tabs(opened: Opened, answers: Answers) -> Found:
    """Every table of games is read, as when each year has a tab."""
    found, tabs = Found(), {rows[0].where.tab: [*tables_in(rows)] for rows in opened.tabs if rows}
    any_is_plain = any(layout.is_plain for layouts in tabs.values() for layout in layouts)
    reasons = []  # There is one for each tab that is not read. It is empty if that has no table.
    for tab, every in tabs.items():
        layouts = [t for t in every if t.has_games and (t.is_plain or not any_is_plain)]
        own = Found()
        try:
            if not layouts:
                raise Unreadable(_NO_HEADER)
            for layout in layouts:
                Table(with_only_results(layout, own), answers, own).read()
        except Ambiguous:
            raise
        except Unreadable as error:
            reasons.append(error.reason if layouts else "")
            own = Found(notes=[f"The tab {quoted(tab)} was not read. {error.reason}"])
        found = Found(found.games + own.games, found.faults + own.faults, found.notes + own.notes)
    if len(reasons) == len(tabs):
        raise Unreadable(next(filter(None, reasons), _NO_HEADER))
    return found


class _Kinds:
    def __init__(self, store: Store, answers: Answers, *, adds_others: bool) -> None:
        self._named = {folded(kind.title): kind for kind in store.kinds() if kind.unnamed}
        self._game = answers.game
        self.adds_others = adds_others if answers.other_games is None else answers.other_games
        self.others = Counter[str]()
        self._found: dict[str, tuple[Kind, Rules]] = {}

    def of_each(self, found: Found) -> dict[Where, tuple[Kind, Rules]]:
        """The kind of each game that is wanted, with any rules that come with its name."""
        kinds = {}
        for game in found.games:
            try:
                kind, rules = self._kind_of(game)
            except Ambiguous:
                raise
            except CompanionError as error:
                found.faults.append(Fault.of(game.where, error))
                continue
            is_other = game.game and kind.unnamed and folded(kind.title) not in self._named
            if is_other:
                self.others[kind.title] += 1
            if self.adds_others or not is_other:
                kinds[game.where] = kind, rules
        if self.others:
            titles = some_of([title for title, _ in self.others.most_common()])
            done = "Added as score sheets" if self.adds_others else "Left out, as unknown here"
            found.notes.append(f"{done}: {plural(self.others.total(), 'game')} of {titles}")
        return kinds

    def _kind_of(self, game: Reported) -> tuple[Kind, Rules]:
        if not (name := game.game or _game_of_tab(game.where.tab) or self._game):
            titles = [kind.title for kind in (*KINDS.values(), *self._named.values())]
            raise Ambiguous("Which game is it?", "game", [(title, title) for title in titles])
        if (key := folded(name)) not in self._found:
            self._found[key] = self._look_up(name, is_sure=bool(game.id))
        return self._found[key]

    def _look_up(self, name: str, *, is_sure: bool) -> tuple[Kind, Rules]:
        if named := self._named.get(folded(name)):
            return named, ()
        with suppress(Unreadable):
            return find_kind(name), tuple(rules_in_name(name).items())
        titles = {folded(kind.title): kind.title for kind in KINDS.values()}
        if not is_sure and (close := get_close_matches(folded(name), titles, 1, _A_SLIP)):
            raise Unreadable(f"{quoted(name)} is not a game here. Did you mean {titles[close[0]]}?")
        return any_game().called(clean_name(name, "game's name")), ()


@cache
def _game_of_tab(tab: str) -> str:
    with suppress(Unreadable):
        return tab if not tab.isdecimal() and find_kind(tab) else ""
    return ""


def _spelt(
    games: Iterable[Reported], opened: Opened, store: Store, found: Found
) -> Iterator[Reported]:
    """Spell each name as it is stored, or else as the file most often has it."""
    games = [*games]
    used = Counter(name for game in games for side in game.sides for name in side.names)
    plainest_first = sorted(
        used, key=lambda n: (n.islower() or n.isupper(), n[-1] == ".", -used[n])
    )
    stored = {folded(player.name): player.name for player in store.players.all()}
    usual = {folded(n).rstrip("."): n for n in (*reversed(plainest_first), *stored.values())}
    spelling = {n: stored.get(folded(n)) or usual[folded(n).rstrip(".")] for n in used}
    seat = {spelling[name]: at for at, name in reversed([*enumerate(used)])}
    if not opened.is_unicode and (accented := [*filter(check_spelling, used)]):
        found.notes.append(
            f"Read as Windows-1252, with {some_of(accented)}. If that is misspelt, save it as UTF-8"
        )
    for game in games:
        sides = (s._replace(names=tuple(spelling[n] for n in s.names)) for s in game.sides)
        # Nobody knows who sat where, so each keeps one seat, and so one colour, in every game.
        in_order = (
            sides if game.id else sorted(sides, key=lambda s: min(map(seat.__getitem__, s.names)))
        )
        yield game._replace(sides=tuple(in_order))


def _is_newest_first(games: Sequence[Judged]) -> bool:
    """The games of one day are then in that order too, which matters to a run of wins."""
    dates = [game.reported.date for game in games if game.reported.date]
    return len(set(dates)) > 1 and dates == sorted(dates, reverse=True)


def _likeness(game: Refereed) -> Likeness:
    return Likeness.of(game.setup, game.outcome.scores, game.outcome.winner)


def _with_ids(games: Iterable[Judged], file: str, found: Found) -> Iterator[Judged]:
    """A row is known by what it says, and by how many above it in its tab say the same.

    With no date, that is too little, so the names of its file and its tab count too.
    """
    alike, taken, repeats = Counter[tuple[str, str]](), set[str](), 0
    for reported, game in games:
        info, tab = GameInfo(date=reported.date or None), reported.where.tab
        said = repr(_likeness(game.under(replace(game.setup, info=info))))
        said += "" if reported.date else f" {_source(file)} {tab}"
        alike[tab, said] += 1
        digest = hashlib.sha256(f"{said} {alike[tab, said]}".encode()).hexdigest()
        if (id := reported.id or f"row-{digest[:_ID_DIGITS]}") in taken:
            repeats += 1
        else:
            taken.add(id)
            yield Judged(reported, game.under(replace(game.setup, info=replace(info, id=id))))
    if repeats:
        found.notes.append(
            f"Added only once, though it is in two places: {plural(repeats, 'game')}"
        )


def _not_yet_stored(games: Sequence[Judged], store: Store) -> list[Judged]:
    """A game may also have been scored here, or have come in without its scores."""
    unknown = [each for each in games if not store.games.number_of(each.game.setup.info.id)]
    evenings = sorted(filter(None, (evening_of(each.reported.date) for each in unknown)))
    if not evenings:
        return unknown
    ids = {each.game.setup.info.id for each in games}
    stored = store.finder.results(Span(evenings[0], evenings[-1]))
    spare = defaultdict[Likeness, list[object]](list)
    for id, likeness in stored:
        if id not in ids:
            spare[likeness._replace(scores=())].append(likeness.scores)

    def is_new(each: Judged, *, exactly: bool) -> bool:
        own = _likeness(each.game)
        theirs = spare[own._replace(scores=())]
        same = (s for s in theirs if s == own.scores or not (exactly or (s and own.scores)))
        if (match := next(same, None)) is not None:
            theirs.remove(match)
        return match is None

    unmatched = [each for each in unknown if is_new(each, exactly=True)]
    return [each for each in unmatched if is_new(each, exactly=False)]
