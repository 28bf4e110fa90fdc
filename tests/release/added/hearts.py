"""Entries that came after the first release: a header, then each line and its stored text."""

GAME = "hearts"
RECORDS = (
    (
        "players: Ann, Bo, Cy",
        (
            ("score 13 5 8", "score 13 5 8"),
            ("score 0 26 0", "score 0 26 0"),
            ("adjust Ann -5", "adjust 1 -5"),
            ("redeal", "redeal"),
            ("deal Bo", "deal 2"),
            ("abandon", "abandon"),
        ),
    ),
    ("players: Ann, Bo, Cy", (("result 101 40 15", "result 101 40 15"),)),
    ("players: Ann, Bo, Cy, Di", (("won Bo", "won 2"),)),
)
