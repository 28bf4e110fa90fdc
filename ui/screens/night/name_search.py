"""Finding one name among a hall's, by its first letters or its number on a PC's keyboard."""

from collections.abc import Container, Iterable

from companion.base import limits
from companion.base.errors import Refused
from companion.base.seating import folded, in_name_order


class NameSearch:
    def __init__(self) -> None:
        self.text = ""

    def typed(self, character: str) -> None:
        text = self.text[:-1] if character == "\b" else self.text + character
        self.text = text.lstrip()[: limits.NAME_CHARACTERS]

    def among(self, names: Iterable[str], unlikely: Container[str] = ()) -> list[str]:
        """Those with a word that starts so, the likeliest first. 1 is Player 1 before Player 10."""
        wanted = folded(self.text)

        def unlikeliness(name: str) -> tuple[bool, bool, bool, tuple[str, str]]:
            is_a_word = f" {wanted} " in f" {folded(name)} "
            starts = folded(name).startswith(wanted)
            return not is_a_word, name in unlikely, not starts, in_name_order(name)

        return sorted((n for n in names if f" {wanted}" in f" {folded(n)}"), key=unlikeliness)

    def chosen(self, names: Iterable[str], unlikely: Container[str] = ()) -> str:
        """The name that Enter takes. The next is then typed afresh."""
        found, typed, self.text = self.among(names, unlikely), self.text, ""
        if not typed:
            raise Refused("Type the first letters of a name, or its number")
        if not found:
            raise Refused(f"Nobody here is called {typed}")
        return found[0]

    def in_words(self, found: list[str]) -> str:
        return f"{self.text}| · {f'Enter for {found[0]}' if found else 'Nobody is called that'}"
