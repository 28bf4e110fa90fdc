"""Asking about a house rule the first time that an edit turns on it, and keeping the answer."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from companion.engine.log import LogEdit
from companion.engine.options import Choices, Option, Value
from companion.games import plugin_of
from companion.present.house_rules import with_choice
from companion.present.view import Question
from companion.store.tables.settings import SettingsStore
from companion.table.correction import before_changing, replayed
from companion.table.table import Table


class _Answer(NamedTuple):
    """The table kept the house rule that it was asked about, so no step records the answer."""

    steps: int  # The log had this many, before the one that raised the question.
    chosen_before: Choices


class RuleQuestions:
    """`go_on` is given the edit that waited for the answer, or None if it has lost its place."""

    def __init__(
        self,
        table: Table,
        settings: SettingsStore,
        ask: Callable[[Question], None],
        go_on: Callable[[LogEdit | None], None],
    ) -> None:
        self._table, self._settings, self._ask, self._go_on = table, settings, ask, go_on
        self._answer: _Answer | None = None

    def raised_by(self, edit: LogEdit) -> Question | None:
        game = self._table.game
        chosen = self._settings.chosen_rules(game.setup.kind.name)
        return plugin_of(game.setup.kind).presenter.question_of_rules(
            game, edit, chosen, lambda option, value: partial(self._choose, option, value, edit)
        )

    def after_an_undo(self) -> None:
        """Undoing the edit that raised a question lets the table answer it again."""
        game = self._table.game
        if self._answer and len(game.log.done) == self._answer.steps:
            chosen = {game.setup.kind.name: dict(self._answer.chosen_before)}
            self._settings.change(chosen_rules=self._settings.now.chosen_rules | chosen)
            self._answer = None

    def forget(self) -> None:
        self._answer = None

    def _choose(self, option: Option[Value], value: Value, waiting: LogEdit) -> None:
        """Play by this house rule from now on, and then make the edit that raised the question."""
        game = self._table.game
        setup = with_choice(game.setup, option, value)

        def go_ahead() -> None:
            before = self._settings.chosen_rules(setup.kind.name)
            self._settings.choose_rules(setup.kind.name, {option.name: value})
            if setup == game.setup:
                self._answer = _Answer(len(game.log.done), before)
            else:
                self._table.change_rules(replayed(game, setup)[0])
            self._go_on(waiting if self._table.game.entries == game.entries else None)

        if question := before_changing(game, setup, go_ahead):
            self._ask(question)
        else:
            go_ahead()
