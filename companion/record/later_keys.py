"""Telling a title such as `Deck: blue` from a header line with the same key.

The first release had none of these keys, so an old record may use one in a title.
"""

import re
from collections.abc import Collection

from companion.record.header import field_key

_OF_A_NIGHT = ("event", "round", "table")
_HOUSE_RULES = ("benny", "deck", "hands", "joker", "sixty")
_A_SETTING = re.compile(r"(?i)\s*(?:\d+|yes|no|none|on|off|true|false|y|n)\s*(?:#.*)?")


def is_only_a_title(line: str, other_keys: Collection[str | None] = ()) -> bool:
    """Ask this of a line above `game:`, with the keys of any other lines that are known."""
    written_key, _, value = line.strip().partition(":")
    if ":" not in line or (key := field_key(line)) not in (*_OF_A_NIGHT, *_HOUSE_RULES):
        return False
    if key == "event":
        return not (written_key.islower() or "round" in other_keys)
    is_meant = written_key.islower() or (key in _OF_A_NIGHT and "event" in other_keys)
    return not (_A_SETTING.fullmatch(value) or (is_meant and re.search(r"\d", value)))
