"""Entries that came after the first release: a header, then each line and its stored text."""

GAME = "25"
RECORDS = (
    ("players: Ann, Bo, Cy", (("result 25 10 5", "result 25 10 5"),)),
    ("players: Ann, Bo, Cy", (("leave Bo", "leave 2"),)),
    ("players: Ann, Bo, Cy", (("won Bo", "won 2"),)),
)
