"""A tuple that is cheap to lengthen and to shorten, for whatever grows as long as a game does."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, TypeVar, overload

T = TypeVar("T")

_BLOCK = 32


class SharedTuple(Sequence[T]):
    """It never changes, and it equals a tuple of the same items. A slice of it is a plain tuple.

    A game keeps a state for every entry, and each would otherwise need its own copy of all that
    came before. So the items are kept in full blocks, which `plus` and `first` share with their
    result, and a short tail, which they copy.
    """

    __slots__ = ("_blocks", "_length", "_tail")

    def __init__(
        self, items: Iterable[T] = (), after_blocks: tuple[tuple[T, ...], ...] = ()
    ) -> None:
        blocks, tail = after_blocks, tuple(items)
        self._length = len(blocks) * _BLOCK + len(tail)
        if len(tail) >= _BLOCK:
            full = len(tail) // _BLOCK * _BLOCK
            blocks += tuple(tail[at : at + _BLOCK] for at in range(0, full, _BLOCK))
            tail = tail[full:]
        self._blocks, self._tail = blocks, tail

    def plus(self, *items: T) -> SharedTuple[T]:
        return SharedTuple(self._tail + items, self._blocks) if items else self

    def first(self, count: int) -> SharedTuple[T]:
        if count >= self._length:
            return self
        full, rest = divmod(count, _BLOCK)
        return SharedTuple(self._block(full)[:rest], self._blocks[:full])

    def _block(self, number: int) -> tuple[T, ...]:
        return self._blocks[number] if number < len(self._blocks) else self._tail

    def __len__(self) -> int:
        return self._length

    @overload
    def __getitem__(self, at: int) -> T: ...

    @overload
    def __getitem__(self, at: slice) -> tuple[T, ...]: ...

    def __getitem__(self, at: int | slice) -> T | tuple[T, ...]:
        if isinstance(at, slice):
            places = range(self._length)[at]
            if len(places) > _BLOCK:
                return tuple(self)[at]
            return tuple(map(self.__getitem__, places))
        # Nearly every item that is asked for is the last, so the tail is tried first.
        if -len(self._tail) <= at < 0:
            return self._tail[at]
        number, place = divmod(range(self._length)[at], _BLOCK)
        return self._block(number)[place]

    def __iter__(self) -> Iterator[T]:
        return chain(*self._blocks, self._tail)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, SharedTuple):
            return (self._tail, self._blocks) == (other._tail, other._blocks)
        return tuple(self) == other

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return f"SharedTuple({tuple(self)})"


EMPTY: SharedTuple[Any] = SharedTuple()
