"""A mapping that finds each value only when it is asked for."""

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import TypeVar

T = TypeVar("T")


class OnDemand(Mapping[str, T]):
    """It has each of the `names` for which `find` gives something other than None."""

    def __init__(self, names: Collection[str], find: Callable[[str], T | None]) -> None:
        self._names, self._find = names, find

    def __getitem__(self, name: str) -> T:
        found = self._find(name) if name in self._names else None
        if found is None:
            raise KeyError(name)
        return found

    def __iter__(self) -> Iterator[str]:
        return (name for name in self._names if name in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)
