"""The pile of tally cards: whose are in, whose are still out, and which disagree."""

from collections.abc import Callable
from functools import partial

from companion.base.wording import dotted, plural
from companion.evening.nights.card_form import Field
from companion.evening.nights.doubts import Checked, Doubt
from companion.evening.nights.tally_card import Idle
from companion.evening.nights.teams import Names
from companion.present.view import Key
from companion.table.host import Host
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.common.keys import in_pages
from ui.screens.night.base import NightScreen, has_a_chart
from ui.screens.night.name_search import NameSearch
from ui.shell.screen import Navigator
from ui.widgets.keys import draw_keys, key_face
from ui.widgets.lists import Pager, empty_state
from ui.widgets.name_grid import NameGrid

_FIGURE_WIDTH = 44
_FEW = 16  # So few are all seen at a glance, and need no key to leave out those that are in.
_IN = theme.Tone(theme.PANEL, theme.SOFT, theme.GOOD)
_IN_DOUBT = theme.Tone(theme.PANEL, theme.ALERT, theme.ALERT, theme.ALERT)
_DOUBTS_A_PAGE, _KEYS_A_DOUBT = 3, 4
_WHERE_WIDTH = 150


class CardsScreen(NightScreen):
    _checked: Checked | None = None

    @property
    def checked(self) -> Checked:
        if not (self._checked and self._checked.progress is self.progress):
            self._checked = Checked(self.progress)
        return self._checked


class TallyCardsScreen(CardsScreen):
    takes_typing = True

    def __init__(self, nav: Navigator, host: Host, name: str) -> None:
        super().__init__(nav, host, name)
        self._grid = NameGrid(nav.perform, 3 if self.night.teaming else 4)
        self._search, self._only_out = NameSearch(), False
        self._drafts: dict[Names, dict[Field, str]] = {}
        self._said = 0  # The host has said that this many rounds were played.

    @property
    def _last_round(self) -> int:
        return self._said or self.checked.pile.last_round

    @property
    def _holders(self) -> dict[str, Names]:
        return {self.night.called(h): h for h in self.checked.pile.holders(self._last_round)}

    @property
    def _handed_in(self) -> set[str]:
        return {*map(self.night.called, self.checked.pile.cards)}

    def paint_night(self, pen: Pen, box: Box) -> None:
        if not has_a_chart(self.night):
            body = self.bar(pen, box, "Tally cards")
            empty_state(pen, body, "This night has no chart", "It is known only from its games.")
            return
        checked, holders = self.checked, self._holders
        out = {*checked.pile.still_out(self._last_round)}
        self._only_out &= bool(out)
        shown = [name for name in holders if holders[name] in out or not self._only_out]
        detail = dotted(f"{len(checked.pile.cards)} in", f"{len(out) or 'none'} still out")
        if not checked.pile.cards:
            detail = "Tap the name on each card"
        elif not (out or checked.doubts or self.night.format.is_a_drive):
            detail = self._once_all_are_in()
        if self._search.text:
            shown = self._search.among(holders, unlikely=self._handed_in)
            detail = self._search.in_words(shown)
        body = self.bar(pen, box, "Tally cards", detail, self._keys(len(holders), len(out)))
        totals = {each.names: each.totals.scored for each in self.progress.ranking}
        doubted = {h for d in checked.doubts for h in ([d.suspect] if d.suspect else d.cards)}
        for cell, name in self._grid.cells(pen, body, shown):
            holder = holders[name]
            card = checked.pile.cards.get(holder)
            tone = theme.PLAIN if holder in out else _IN_DOUBT if holder in doubted else _IN
            if self._search.text and name == shown[0]:
                tone = theme.CHOSEN
            key_face(pen, cell, tone)
            pen.target(cell, name, partial(self._open, holder), theme.KEY_RADIUS)
            words = cell.inset(theme.GAP, theme.HAIR)
            if holder not in out:
                words, figure = words.split_columns(FILL, _FIGURE_WIDTH, gap=0)
                total = card.total if card and card.total is not None else totals.get(holder, 0)
                pen.text(figure, str(total), theme.KEY_LABEL, tone.note, align="right")
            pen.text(words, name, theme.KEY_LABEL, tone.label, lines=2)

    def _once_all_are_in(self) -> str:
        """Most slips in adding up leave a total that could be true."""
        cards, progress = self.checked.pile.cards, self.progress
        won = {*progress.prizes, *progress.leaders}
        winners = (cards.get(each.names) for each in progress.placed if each.player in won)
        if any(card and not card.rounds for card in winners):
            return "All in. Check the winners' adding, By rounds"
        return "Every card is in"

    def _keys(self, holders: int, out: int) -> list[Key]:
        checked = self.checked
        keys = [Key(plural(self._last_round, "round"), partial(self._ask_rounds, None), rare=True)]
        if checked.pile.cards and out and holders > _FEW:
            flip = partial(setattr, self, "_only_out", not self._only_out)
            keys.append(Key("Still out", flip, on=self._only_out))
        # Most ties go as the cards come in, so they are not made much of until all are.
        if count := len(checked.doubts) + (0 if out else len(checked.ties)):
            keys.append(Key(f"Check {count}", routes.CardDoubts(self.name), suggested=not out))
        elif checked.ties:
            keys.append(Key("Ties", routes.CardDoubts(self.name), rare=True))
        elif checked.pile.cards and not out:
            keys.append(Key("Done", self.nav.back, suggested=True, moves_on=True))
        return keys

    def _open(self, holder: Names) -> None:
        pile, self._search.text = self.checked.pile, ""
        if not (self._said or pile.agreed_last_round or holder in pile.cards):
            self._ask_rounds(partial(self._open, holder))
            return
        if card := pile.cards.get(holder):
            self._drafts.pop(holder, None)
            self.nav.open(routes.TallyCard(self.name, holder, len(pile.rounds_of(card))))
        else:
            draft = self._drafts.setdefault(holder, {})
            self.nav.open(routes.TallyCard(self.name, holder, self._last_round, draft=draft))

    def _ask_rounds(self, then: Callable[[], None] | None) -> None:
        def played(rounds: int) -> None:
            if self.night.cards:
                self.host.change(self.checked.pile.with_last_round(rounds))
            self._said = rounds
            if then:
                then()

        numbers = range(len(self.night.rounds), 0, -1)
        now = self._last_round
        keys = [Key(str(n), partial(played, n), suggested=n == now) for n in numbers]
        self.nav.ask(in_pages("How many rounds are on the cards?", keys))

    def typed(self, text: str) -> None:
        if text == "\n":
            self._open(self._holders[self._search.chosen(self._holders, self._handed_in)])
        else:
            self._search.typed(text)

    def corner(self) -> None:
        if self._search.text:
            self._search.text = ""
        else:
            super().corner()


class CardDoubtsScreen(CardsScreen):
    def __init__(self, nav: Navigator, host: Host, name: str) -> None:
        super().__init__(nav, host, name)
        self._pager = Pager()

    def paint_night(self, pen: Pen, box: Box) -> None:
        doubts = [*self.checked.doubts, *self.checked.ties]
        if not doubts:
            done = Key("Done", self.nav.back, suggested=True, moves_on=True)
            body = self.bar(pen, box, "Check the cards", keys=[done])
            empty_state(pen, body, "The cards agree", "There is nothing left to check.")
            return
        body = self.bar(pen, box, "Check the cards", "Tap a card to correct it")
        shown, body = self._pager.beside(pen, body, doubts, _DOUBTS_A_PAGE)
        for row, doubt in zip(body.rows(_DOUBTS_A_PAGE, theme.TIGHT), shown, strict=False):
            pen.fill(row, theme.PANEL)
            top, foot = row.inset(theme.GAP, theme.TIGHT).split_rows(FILL, theme.TALL_KEY, gap=0)
            where, words = top.split_columns(_WHERE_WIDTH, FILL)
            colour = theme.IVORY if doubt.is_a_tie else theme.ALERT
            pen.text(where, doubt.where, theme.KEY_LABEL, colour, lines=2)
            pen.text(words, doubt.words, theme.LABEL.at(theme.BODY.size), lines=3)
            if keys := self._keys(doubt, is_first=doubt is shown[0]):
                cells = foot.columns(max(len(keys), 2), theme.TIGHT)
                draw_keys(pen, cells, keys, self.nav.perform)
            else:
                advice = "No card stands out. Compare each with the screen, or enter it By rounds."
                pen.text(foot, advice, theme.LABEL, theme.SOFT, lines=2)

    def _keys(self, doubt: Doubt, *, is_first: bool) -> list[Key]:
        keys = [self._card_key(doubt, holder) for holder in doubt.cards]
        if keys and is_first and (doubt.suspect or doubt.is_a_tie):
            keys[0] = keys[0]._replace(suggested=True)
        if doubt.table and (game := doubt.table.game):
            scores = "–".join(map(str, game.scores))
            keys.insert(1, Key("The result", routes.EarlierRound(self.name, doubt.round), scores))
        if len(keys) > _KEYS_A_DOUBT:
            others = in_pages(doubt.where, keys[_KEYS_A_DOUBT - 1 :])
            keys[_KEYS_A_DOUBT - 1 :] = [Key(f"{len(keys) - _KEYS_A_DOUBT + 1} more", others)]
        return keys

    def _card_key(self, doubt: Doubt, holder: Names) -> Key:
        pile = self.checked.pile
        card = pile.cards[holder]
        figure = card.figure(doubt.round) if doubt.round else card.total
        has = (
            "" if figure is None or isinstance(figure, Idle) or doubt.is_a_tie else f"has {figure}"
        )
        if doubt.round and has and self.night.format.is_a_drive:
            has = "won" if figure else "lost"
        note = dotted(has, "likeliest wrong" if holder == doubt.suspect else "")
        last_round = len(pile.rounds_of(card))
        route = routes.TallyCard(self.name, holder, last_round, doubt.round, doubt.is_a_tie)
        return Key(self.night.called(holder), route, note)
