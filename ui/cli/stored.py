"""Helpers that open the store for the commands."""

import logging
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING

import click

from companion.base.cards import Card
from companion.base.errors import InUse, StoreError
from companion.store import Store, data_folder

if TYPE_CHECKING:
    from companion.inbox.imports import ImportLine

DAMAGE_STATUS = 2
_SECONDS_TO_OPEN = 3  # An app that is starting has the lock a little before its inbox is open.


@contextmanager
def store_to_write(*, thorough: bool = False) -> Iterator[Store]:
    """Any damage is mended and told, whether it is found at the start or by the last backup."""
    logging.basicConfig(format="%(message)s")
    with Store.to_write(data_folder(), thorough=thorough) as store:
        if told := store.recovered:
            click.echo(told, err=True)
        yield store
    if store.recovered != told:
        click.echo(store.recovered, err=True)


@contextmanager
def store_or_inbox() -> Iterator["Store | ImportLine"]:
    """The store to import into or, while the app or `play` has that, a line to its inbox."""
    ends = time.monotonic() + _SECONDS_TO_OPEN
    with ExitStack() as stack:
        while True:
            try:
                way_in: Store | ImportLine = stack.enter_context(store_to_write())
                break
            except InUse:
                from companion.inbox import calling, imports

                with suppress(calling.NoWriter):
                    line = calling.calling(data_folder(), as_the_owner=True)
                    way_in = imports.ImportLine(stack.enter_context(line))
                    break
                if time.monotonic() > ends:
                    raise
                time.sleep(_SECONDS_TO_OPEN / 10)
        yield way_in


@contextmanager
def store_to_read(*, thorough: bool = False) -> Iterator[Store]:
    """If a mended copy had to be read, the command does its work and then ends as a failure."""
    with Store.to_read(data_folder(), thorough=thorough) as store:
        if store.recovered:
            click.echo(store.recovered, err=True)
        yield store
    if store.recovered:
        sys.exit(DAMAGE_STATUS)


def known_card(tag: str) -> Card | None:
    """Return the card that a tag was enrolled as, or None if it is unknown or the store fails."""
    with suppress(StoreError), Store.to_read(data_folder()) as store:
        return store.tags.card(tag)
    return None
