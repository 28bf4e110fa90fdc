"""Who the names in an export are here. A player may have been renamed on either device."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from companion.base.errors import Refused
from companion.base.seating import folded
from companion.engine.state import Setup
from companion.store.tables.players import Players, is_anonymous


class OtherNames:
    def __init__(self, players: Players) -> None:
        self._players = players
        self._here: dict[str, str] = {}  # This is the name here, by the folded name there.
        self._there: dict[str, str] = {}
        self._identities: dict[str, list[str]] = {}
        self._known: dict[str, str] = {}  # This is the name here, by identity.

    @property
    def differences(self) -> dict[str, str]:
        """The name here of each player whom the export calls something else."""
        return {there: self._here[folded(there)] for there in self._there.values()}

    def take_players(self, identities: Mapping[str, Sequence[str]]) -> None:
        """Two devices may have exported to the one folder, so this may be called again."""
        known = self._players.identities()
        self._known |= {each: name for name, theirs in known.items() for each in theirs}
        for there, theirs in identities.items():
            self._identities.setdefault(folded(there), []).extend(theirs)
        for there, theirs in identities.items():
            if here := next((self._known[each] for each in theirs if each in self._known), None):
                self.learn(there, here)
            elif is_anonymous(there) and self._players.find(there):
                # Every device has an Anonymous 1 of its own.
                taken = self._identities.keys() | self._there.keys()
                self.learn(there, self._players.unused_anonymous_name(taken))
            for each in theirs:
                self._known.setdefault(each, self._here.get(folded(there), there))

    def learn(self, there: str, here: str) -> None:
        if folded(there) not in self._here:
            self._here[folded(there)] = here
            if folded(there) != folded(here):
                self._there[folded(here)] = there

    def here(self, name: str) -> str:
        if found := self._here.get(folded(name)):
            return found
        if self._is_someone_else(name):
            other = self._there[folded(name)]
            raise Refused(
                f"Left out: the {name} who is stored here is {other} in this export, which has "
                f"another {name}. Rename {name} to {other} in Settings > Players, and import again"
            )
        return name

    def _is_someone_else(self, name: str) -> bool:
        key = folded(name)
        if key in self._here or key not in self._there or key not in self._identities:
            return False
        theirs = self._identities.get(folded(self._there[key]), ())
        return set(self._identities[key]).isdisjoint(theirs)

    def in_setup(self, setup: Setup) -> Setup:
        if not self._there:
            return setup
        names = tuple(map(self.here, setup.seating.names))
        if len(set(map(folded, names))) < len(names):
            raise Refused("Left out: two of its players have been merged into one here")
        firsts = {seat: self.here(name) for seat, name in setup.info.substitutes.items()}
        if (names, firsts) == (setup.seating.names, setup.info.substitutes):
            return setup
        info = replace(setup.info, substitutes=firsts)
        return replace(setup, seating=replace(setup.seating, names=names), info=info)

    def remember(self) -> None:
        """Store the export's identities with its players, so that the next one finds them."""
        known = {each for theirs in self._players.identities().values() for each in theirs}
        for name, identities in self._identities.items():
            if not self._is_someone_else(name) and (player := self._players.find(self.here(name))):
                self._players.identify(player, [i for i in identities if i not in known])
