"""The open game. Each step is checked by the rules and saved before anything can show it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple
from uuid import uuid4

from companion.base.dates import evening_of, stamp
from companion.base.errors import Refused
from companion.engine.game import Game
from companion.engine.log import LogEdit, LogStep, UndoRedo
from companion.engine.setup import is_placeholder, substituted
from companion.engine.state import Kind, Setup
from companion.evening.match import Match
from companion.evening.next_game import Place, dated, next_game, place_of
from companion.evening.places import places_after
from companion.evening.summary import Summary
from companion.present.house_rules import without_former_rules
from companion.store import Store, board_keys
from companion.store.safety.caretaker import News
from companion.table.newcomers import hand_on_buttons, last_places, rename_in
from companion.table.redating import Redating
from companion.table.suggesting import suggested


class _Open(NamedTuple):
    number: int
    game: Game
    rematch_of: int | None
    kept_by_new_rules: int | None  # If its rules were changed, this many entries were left.


class Table:
    def __init__(self, store: Store, now: Callable[[], datetime] = datetime.now) -> None:
        self._store = store
        self._now = now
        self._open: _Open | None = None
        self._match: Match | None = None
        self._started: int | None = None
        self._undone_rematch: tuple[Game, int] | None = None
        self.redating: Redating | None = None  # Only a Pi's clock may have to be put right.

    @property
    def has_game(self) -> bool:
        return self._open is not None

    @property
    def game(self) -> Game:
        return self._opened.game

    @property
    def number(self) -> int:
        return self._opened.number

    @property
    def what_is_open(self) -> object:
        """This changes with the game and with its rules. No step leads from one to the next."""
        return self._open and (self._open.number, self._open.game.setup.options)

    @property
    def _opened(self) -> _Open:
        if self._open is None:
            raise Refused("There is no game yet: start one first")
        return self._open

    @property
    def is_on_the_board(self) -> bool:
        """Whether the board for phones and TVs is turned on."""
        return bool((folder := self._store.folder) and board_keys.is_on(folder))

    @property
    def now(self) -> str:
        return stamp(self._now())

    @property
    def seconds(self) -> int:
        """The Unix time."""
        return int(self._now().timestamp())

    @property
    def tonight(self) -> str:
        return evening_of(self.now)

    @property
    def evening(self) -> str:
        """The evening of the open game."""
        return evening_of(self.game.setup.info.date)

    @property
    def match(self) -> Match:
        if self._match is None:
            setup = self._dated_now if self._has_yet_to_begin else self.game.setup
            games = self._store.games.of_match(setup) or [self._summary(self.number)]
            self._match = Match.of(setup, games)
        return self._match

    def stamped(self, setup: Setup) -> Setup:
        """Give a new game an id and a date, unless its record has."""
        id, date = setup.info.id or uuid4().hex, setup.info.date
        if self.redating and not date:
            self.redating.note(id)
        return replace(setup, info=replace(setup.info, id=id, date=date or self.now))

    def seated(self, setup: Setup) -> Setup:
        """Whoever was in tonight's last game keeps their place at the table."""
        last = self._game_before(setup)
        if last is None:
            return replace(setup, seating=replace(setup.seating, places=()))
        had = last_places(self._store, self.tonight, last.seating, setup.seating)
        places = places_after(last.seating, setup.seating, had)
        return replace(setup, seating=replace(setup.seating, places=places))

    def _game_before(self, setup: Setup) -> Setup | None:
        """At a card night people move from table to table, so no game follows another."""
        last = self._store.games.latest()
        if not last or last.setup.info.event or setup.info.event:
            return None
        return last.setup if last.evening == self.tonight else None

    def start(
        self, setup: Setup, *, rematch_of: int | None = None, joined_by: Sequence[Summary] = ()
    ) -> None:
        """Begin a game. `joined_by` names earlier games that are to count in its match."""
        nights, games = self._store.card_nights, self._store.games
        if played := nights.already_played(setup):
            raise nights.clash_with(played)
        before, setup = self._game_before(setup), self.seated(setup)
        with self._saving():
            number = games.add(Game.start(self.stamped(setup)), (), rematch_of)
            if setup.info.date:
                games.mark_imported(number)  # Its record gave the date, which therefore stands.
            if before:
                hand_on_buttons(self._store, before, setup)
            self._move(joined_by, setup)
            if self._set_up_and_left:
                games.delete(self.number)
            self._store.settings.change(current_game=number)
        self._started = number
        self.resume(number)

    @contextmanager
    def _saving(self) -> Iterator[None]:
        """Write a game's setup, and have it backed up."""
        with self._store.transaction():
            yield
        self._store.back_up_soon()

    def _move(self, games: Sequence[Summary], into: Setup) -> None:
        """Put games in another's match. One that is in it already keeps the length that it had."""
        match, first_to = into.info.match, into.info.first_to
        for game in games:
            if game.setup.info.match != match:
                info = replace(game.setup.info, match=match, first_to=first_to)
                self._store.games.change_terms(game.number, info)

    @property
    def _set_up_and_left(self) -> bool:
        """Whether the open game has no steps, and is a rematch or was started in this run."""
        if self._open is None or self._store.games.has_steps(self.number):
            return False
        return self.number == self._started or self._open.rematch_of is not None

    def resume(self, number: int | None = None) -> None:
        """Open a stored game. With no number, it is the one last played, if there is one."""
        games = self._store.games
        if number is None:
            summary = games.summary(self._store.settings.now.current_game) or games.latest()
        else:
            summary = self._summary(number)
        if summary:
            game, kept = games.load(summary), games.kept_by_new_rules(summary.number)
            self._store.settings.change(current_game=summary.number)
            self._open, self._match = _Open(summary.number, game, summary.rematch_of, kept), None

    def take(self, step: LogStep) -> None:
        """Make a step and save it. If `Refused` or `StoreError` is raised, nothing has changed."""
        if step is UndoRedo.UNDO and self.undo_restores_rules:
            with self._saving():
                self._store.games.restore_rules(self.number)
            self.reload()
            return
        if step is UndoRedo.UNDO and self.undo_leaves_rematch:
            rematch = self.number
            self.resume(self._opened.rematch_of)
            self._undone_rematch = (self.game, rematch)
            return
        before = self.game
        if isinstance(step, LogEdit) and self._has_yet_to_begin:
            after = self._begin(step)
        else:
            after = before.after(step)
            self._store.games.append(self.number, step, after)
        self._open = self._opened._replace(game=after)
        if after.state.over or before.state.over:
            self._match = None
        self._store.keep_safe(now=after.state.over)

    @property
    def _has_yet_to_begin(self) -> bool:
        """A rematch may have had a stray tap, and that undone. A record's own date stands."""
        games, opened = self._store.games, self._opened
        if opened.game.state.has_begun or opened.game.setup.info.event:
            return False
        is_untouched = not (games.has_steps(opened.number) or games.is_imported(opened.number))
        return is_untouched or opened.rematch_of is not None

    @property
    def _dated_now(self) -> Setup:
        setup = self.game.setup
        is_tonights = self.evening == self.tonight
        return setup if is_tonights else replace(setup, info=dated(setup.info, self.now))

    def _begin(self, step: LogEdit) -> Game:
        """A game belongs to the evening of its first entry, however long ago it was set up."""
        setup = self._dated_now
        after = Game.start(setup, self.game.log).after(step)
        with self._store.transaction():
            if self.redating and setup.info.id:
                self.redating.note(setup.info.id)
            self._store.games.redate(self.number, setup.info)
            self._store.games.append(self.number, step, after)
        self._match = None
        return after

    @property
    def undo_leaves_rematch(self) -> bool:
        """Whether Undo would go back to the game before, because this rematch has no entries."""
        opened = self._opened
        return not opened.game.log.done and bool(self._store.games.summary(opened.rematch_of))

    def next_setup(self) -> Setup:
        return self._up_to_date(next_game(self.match, self.game.state, self.tonight))

    def suggested(self, kind: Kind) -> Setup:
        open_game = self.number if self._open else None
        return self._up_to_date(suggested(self._store, kind, self.tonight, open_game))

    def _up_to_date(self, setup: Setup) -> Setup:
        return without_former_rules(setup, self._store.settings.chosen_rules(setup.kind.name))

    @property
    def has_later_games(self) -> bool:
        """Whether the open game was reopened, and its match has gone on since."""
        return any(
            game.number > self.number for game in self._store.games.of_match(self.game.setup)
        )

    def place_of(self, setup: Setup) -> Place:
        """The match that a game would be in, whether it has begun or is being set up."""
        games, evening = self._store.games, evening_of(setup.info.date) or self.tonight
        own = games.summary(games.number_of(setup.info.id))
        terms = setup.info.match, setup.info.first_to
        if own and terms == (own.setup.info.match, own.setup.info.first_to):
            return Place(setup, [game for game in games.of_match(setup) if game != own], [own])
        return place_of(setup, games.of_match, evening)._replace(own=[own] if own else [])

    @property
    def is_short_of_players(self) -> bool:
        """Whether so many have left that the rest cannot begin another game."""
        state = self.game.state
        return len(state.seating) - len(state.gone) not in state.setup.kind.players

    def rematch(self) -> None:
        if self.game.setup.info.event:
            raise Refused("This game is part of a card night, which says who plays next")
        if self.is_short_of_players:
            raise Refused("Too few players are left. Choose Change players")
        # If Undo has just left a rematch, go back into it, so that its Redo is not lost.
        game, number = self._undone_rematch or (None, None)
        if game is self.game and self._store.games.summary(number):
            self.resume(number)
        else:
            self.start(self.next_setup(), rematch_of=self.number)

    def substitute(self, seat: int, name: str) -> None:
        """Someone takes over a seat, with its score, its stake and its games in the match."""
        old = self.game.setup
        setup, absent = substituted(old, seat, name), old.seating[seat]
        with self._saving():
            if is_placeholder(absent):
                self.name(absent, setup.seating[seat], old)
            self._store.games.reseat(self.number, Game.start(setup, self.game.log))
        self.reload()

    def games_played_as(self, placeholder: str, name: str, setup: Setup) -> list[Summary]:
        """Tonight's earlier games of this match in which "Player 2" may have been this person."""
        return [
            game
            for game in self._store.games.of_match(setup)
            if game.evening == self.tonight and game.setup.info.id != setup.info.id
            if placeholder in game.setup.seating.names and game.setup.seating.find(name) is None
        ]

    def name(self, placeholder: str, name: str, setup: Setup) -> None:
        """Give those games, with their stakes and payments, to the person who played them."""
        played = self.games_played_as(placeholder, name, setup)
        with self._saving():
            rename_in(self._store, played, placeholder, name)
        self.reload()

    def change_terms(self, setup: Setup) -> None:
        """Give the open game this setup's match, length of match and stake."""
        place = self.place_of(setup)
        old, new = self.game.setup.info, place.setup.info
        if (old.match, old.first_to) != (new.match, new.first_to) and self.has_later_games:
            raise Refused("Nothing was changed: a match is changed from its latest game")
        with self._saving():
            self._store.games.change_terms(self.number, place.setup.info)
            self._store.games.summarise(self.number, Game.start(place.setup, self.game.log))
            self._move(place.others, place.setup)
        self.reload()

    def change_rules(self, replayed: Game) -> None:
        """Go on with the open game as it is when replayed under other house rules."""
        setup = self.game.setup
        is_renamed = replayed.setup.kind.key != setup.kind.key
        if is_renamed and setup.info.first_to and self._store.games.of_match(setup)[1:]:
            raise Refused("Nothing was changed: the games of a match keep one name")
        with self._saving():
            self._store.games.change_rules(self.number, replayed)
        self.reload()

    @property
    def undo_restores_rules(self) -> bool:
        """Whether the last thing to change the open game was a change of its rules."""
        opened = self._open
        return bool(opened and opened.kept_by_new_rules == len(opened.game.log.done))

    def delete(self, number: int) -> None:
        self._store.games.delete(number)
        self._store.back_up_soon()  # The newest backup is then without it too.
        self._match = None
        if self._open and number == self.number:
            self.close()

    def close(self) -> None:
        self._open = self._match = None

    def tend_the_store(self) -> News | None:
        """Call this often. If the store was mended or restored, the open game is closed."""
        news = self._store.tend()
        if news and news.replaced:
            self.close()
            self._started = self._undone_rematch = None
        return news

    def reload(self) -> None:
        """Open the same game again, so that it shows a renamed or substituted player."""
        if self._open:
            self.resume(self.number)

    def _summary(self, number: int) -> Summary:
        summary = self._store.games.summary(number)
        if summary is None:
            raise Refused("That game has been deleted")
        return summary
