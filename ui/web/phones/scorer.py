"""Scoring a game on a phone: the game's own view, with a draft of this phone's own."""

from collections.abc import Iterator
from dataclasses import replace
from operator import itemgetter
from typing import Any
from zlib import crc32

from companion.base.cards import Card
from companion.base.errors import Refused
from companion.base.wording import dotted, sentences
from companion.engine.game import Game, NoLongerFits
from companion.engine.log import LogEdit, LogStep, UndoRedo
from companion.games import plugin_of
from companion.inbox.messages import Rematch, Request, Tap
from companion.inbox.scoring import moved_on
from companion.present.overrules import overrules
from companion.present.presenter import Presenter, following_cards
from companion.present.view import (
    CardsWanted,
    Draft,
    Effect,
    Key,
    Keypad,
    Menu,
    News,
    Question,
    Ruling,
    View,
)
from companion.store.phone_keys import Holder
from companion.store.tables.rows import write_step
from companion.table.captions import correction
from companion.table.correction import before_dropping, once_checked
from hw.camera.hand import SeenHand
from hw.camera.sight import SeenCard
from ui.web.live_game import LiveGame
from ui.web.phones.checking import Checking
from ui.web.phones.pages import MENU, Block, Page, Picker, Screen, Slots, sending, setting
from ui.web.room import Followed, Room


class Scorer(Screen):
    """Whoever derives from it says which game it is, and how a step is sent."""

    def __init__(self) -> None:
        super().__init__()
        self.followed: Followed | None = None
        self._draft = Draft()
        self._counting: CardsWanted | None = None
        self._slots: list[Card | None] = []
        self._checking: Checking | None = None
        self._lost_typing = False

    def request_for(self, edit: str) -> Request:
        raise NotImplementedError

    @property
    def game(self) -> Game:
        assert self.followed
        return self.followed.game

    @property
    def live(self) -> LiveGame:
        assert self.followed
        return self.followed.live

    @property
    def _presenter(self) -> Presenter[Any]:
        return plugin_of(self.game.setup.kind).presenter

    def follow_game(self, followed: Followed | None) -> None:
        old, self.followed, self._lost_typing = self.followed, followed, False
        if not followed or (old and old.game is followed.game):
            return
        game, presenter, had_typing = followed.game, self._presenter, self._draft.has_typing
        if old and _is_one_game(old.game, game):
            draft = following_cards(self._draft, followed.current.last_step)
            self._draft = presenter.draft_after(old.game, game, draft)
            self._lost_typing = had_typing and not self._draft.has_typing
        else:
            self._draft = presenter.draft_for(game, game.deal_began())
        # Whoever has just seen a hand's cards and their call is not shown them again.
        has_seen = self._checking.seen.hand if self._checking else None not in self._slots
        if self._counting and has_seen and (ruling := self._ruling()):
            self._draft = ruling.seen
        self._counting = self._checking = None

    def after_anothers_change(self) -> None:
        """Whoever is typing would otherwise go straight on, into the next hand."""
        super().after_anothers_change()
        if self._lost_typing and self.followed:
            note = f"{self.followed.live.news.what}. What you had typed is cleared."
            self.question = Question("Someone else got there first", (), note)

    def _ruling(self) -> Ruling | None:
        return self._presenter.ruling(self.game, self._draft)

    def too_late(self) -> str:
        return moved_on(self.game).reason if self.followed else super().too_late()

    # Taps.

    def in_the_game(self, effect: Effect) -> Request | None:
        if isinstance(effect, Draft):
            self._draft = effect.cleared
        elif isinstance(effect, CardsWanted):
            self._counting, self._slots, self._checking = effect, [*effect.slots], None
        elif isinstance(effect, LogEdit):
            return self._step(effect)
        else:
            return super().in_the_game(effect)
        return None

    def _step(self, step: LogStep) -> Request | None:
        try:
            self.game.after(step)
        except NoLongerFits as trouble:
            self.question = before_dropping(trouble, self.game)
            return None
        return self.request_for(write_step(step, self.game.setup))

    def _pick(self, card: Card) -> Request | None:
        self._draft = replace(self._draft, by_cards=True)
        effect = self._presenter.card(self.game, self._draft, card)
        if isinstance(effect, Draft):
            self._draft = effect
            return None
        if isinstance(effect, LogEdit) and not effect.only_adds:
            effect = once_checked(effect, self.game)
        return self.perform(effect)

    def _fill(self, card: Card) -> None:
        assert self._counting
        slots = [*self._slots]
        if card in slots:
            slots[slots.index(card)] = None
        else:
            slots[slots.index(None)] = card
        if None not in slots:
            self._counting.counted([*filter(None, slots)])  # The rules may refuse the last card.
        self._slots = slots

    # Photos.

    @property
    def _camera(self) -> str:
        """A photo takes a while, so it says which count it was meant for."""
        return f"{crc32(repr(self.meaning).encode()):x}"

    def photographed(self, cards: tuple[SeenCard, ...], camera: str) -> str:
        if not camera or camera != self.page().camera:
            raise Refused("The game moved on while that photo was taken, so it was not counted")
        wanted = self._counting or _next_count(self._presenter.view(self.game, self._draft))
        assert wanted
        # The starter is stored, and counts with the other hands, so it always matters.
        seen = SeenHand(cards, wanted.slots, itemgetter(-1), wanted.elsewhere)
        self._counting, self._slots, self._checking = wanted, [*wanted.slots], Checking(seen)
        self.question = None
        return self._checking.name

    def undo_key(self) -> Key:
        game, draft = self.game, self._draft
        if draft != draft.cleared:
            return Key("Undo", draft, draft.clear_words)
        if back := self._presenter.step_back(game, draft):
            return Key("Undo", back.effect, back.label)
        if not game.log.done and self.followed and self.followed.is_a_rematch:
            return Key("Undo", sending(self.request_for(UndoRedo.UNDO.value)), "The rematch")
        if not game.log.done:
            return Key("Undo", None, why_not="There is nothing to undo")
        words = game.log.done[-1].tell(game.setup.seating)
        return Key("Undo", lambda: self._step(UndoRedo.UNDO), words)

    # The page.

    @property
    def is_finished(self) -> bool:
        """Whether the game is over, and no hand of it is still being looked at."""
        return self.game.state.over and not (self._counting or self._ruling())

    def game_page(self, title: str, more: tuple[Key, ...] = ()) -> Page:
        game, live = self.game, self.live
        page = Page(title, dotted(*live.details), colours=game.setup.seating.colours)
        if self._counting:
            return self._counting_page(page, self._counting)
        upper: list[Block]
        lower: list[Block] = []
        view = None if game.state.over else self._presenter.view(game, self._draft)
        if ruling := self._ruling():
            upper = [live._replace(cards=[]), ruling.news, Slots(ruling.hand.cards), ruling.hand]
            lower = [Keypad(ruling.keys, across=min(2, len(ruling.keys)))]
        elif view:
            upper = [live if view.on_table or view.starter else live._replace(cards=[])]
            upper += [self._news(view), *([Slots(view.slots)] if view.slots else [])]
            upper += [view.pegboard] if view.pegboard and not view.wants_cards else []
            lower = [*self._keys(view)]
        else:
            upper = [live, live.news]
            if flag := self._presenter.flag(game, self._draft):
                lower = [Keypad(flag.keys, sentences((flag.title, flag.note)), across=1)]
        if not ruling and _next_count(view):
            page = page._replace(camera=self._camera)
        menu = Menu(MENU, (*more, *self._rare_keys(view)))
        return page._replace(
            upper=upper, lower=lower, bar=[Key(MENU, menu, rare=True), self.undo_key()]
        )

    def _news(self, view: View) -> News:
        assert self.followed
        if view.flag:
            return News(view.flag.title, view.flag.note)
        is_at_rest = self._draft == self._draft.cleared and not self._draft.has_typing
        news = (is_at_rest and correction(self.game, self.followed.current.last_step)) or view.news
        remark = self._presenter.remark(self.game, self._draft).words
        if view.asking:
            return News(view.asking.what, sentences((*news, remark)))
        return News(news.what, sentences((news.why, remark, view.prompt)))

    def _keys(self, view: View) -> Iterator[Block]:
        yield from (pad for pad in view.keypads if pad.keys)
        if view.wants_cards:
            yield Picker(self.game.setup.deck, self._pick, view.seen, view.slots)
        missed = (view.missed,) if view.missed and view.wants_cards else ()
        if keys := view.flag.keys if view.flag else (*missed, *view.keys):
            yield Keypad(keys, across=len(keys) if len(keys) <= 4 else 3)

    def _rare_keys(self, view: View | None) -> Iterator[Key]:
        game, presenter = self.game, self._presenter
        if game.log.undone:
            yield Key("Redo", lambda: self._step(UndoRedo.REDO), "reverse the Undo")
        if view:
            keys = (*view.corrections, *presenter.menu_keys(game, self._draft), *overrules(game))
        elif game.state.abandoned or game.state.reported:
            keys = ()
        else:
            claims = (*presenter.late_claims(game), *presenter.second_thoughts(game, self._draft))
            keys = (*claims, *overrules(game))
        yield from (key._replace(rare=False, suggested=False) for key in keys if key.effect)

    def _counting_page(self, page: Page, counting: CardsWanted) -> Page:
        slots, bar = self._slots, [Key("Back", setting(self, "_counting", None), rare=True)]
        page = page._replace(camera=self._camera)
        if self._checking:
            back = Key("Back", setting(self, "_checking", None), rare=True)
            page = page._replace(detail=counting.title, bar=[back])
            return self._checking.page(page, counting.counted)
        if None in slots:
            wanted = "Now the starter" if slots.index(None) == len(slots) - 1 else "Tap its cards"
            seen = {*counting.elsewhere, *filter(None, counting.slots)}
            picker = Picker(self.game.setup.deck, self._fill, seen, slots)
            return page._replace(
                upper=[News(counting.title, wanted), Slots(slots)], lower=[picker], bar=bar
            )
        news, hand, keys = counting.counted([*filter(None, slots)])
        again = Key("Change the cards", setting(self, "_slots", [*counting.slots]), rare=True)
        lower = [Keypad(keys, across=len(keys))]
        upper: list[Block] = [news, Slots(slots), hand]
        return page._replace(upper=upper, lower=lower, bar=[*bar, again], camera="")


def _next_count(view: View | None) -> CardsWanted | None:
    effects = (key.effect for pad in view.keypads for key in pad.keys if key) if view else ()
    return next((effect for effect in effects if isinstance(effect, CardsWanted)), None)


def _is_one_game(old: Game, new: Game) -> bool:
    """A table's game gets its id with its first entry."""
    then, now = old.setup, new.setup
    is_the_same = then.info.id == now.info.id if then.info.id else then.info.round == now.info.round
    return is_the_same and (then.kind, then.options) == (now.kind, now.options)


class PlayersScreen(Scorer):
    """The game that the device has open."""

    def follow(self, room: Room, holder: Holder) -> None:
        self.follow_game(room.open_game)

    @property
    def meaning(self) -> object:
        return self.followed and self.followed.seen

    @property
    def material(self) -> object:
        return self.followed

    def request_for(self, edit: str) -> Request:
        return Tap(*self._seen, edit)

    @property
    def _seen(self) -> tuple[str, int]:
        assert self.followed
        id, step = self.followed.seen
        return id or "", step

    def page(self) -> Page:
        if not self.followed:
            news = News("No game is open", "Start one on the device, and its keys will be here.")
            return Page("Table Companion", upper=[news], has_links=True)
        game = self.game
        page = self.game_page(game.setup.kind.title)
        if not self.is_finished or game.setup.info.event:
            return page
        # It is in the bar, where no key can have won the game.
        again = Key("Play again", sending(Rematch(*self._seen)), suggested=True)
        return page._replace(bar=[page.bar[0], again, *page.bar[1:]])
