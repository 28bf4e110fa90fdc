"""Helpers that open the store for the commands."""

import logging
from contextlib import suppress

import click

from companion.base.cards import Card
from companion.base.errors import StoreError
from companion.store import Store, data_folder


def store_to_write() -> Store:
    logging.basicConfig(format="%(message)s")
    store = Store.to_write(data_folder())
    if store.recovered:
        click.echo(store.recovered, err=True)
    return store


def known_card(tag: str) -> Card | None:
    """Return the card that a tag was enrolled as, or None if it is unknown or the store fails."""
    with suppress(StoreError), Store.to_read(data_folder()) as store:
        return store.tags.card(tag)
    return None
