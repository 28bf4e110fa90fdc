"""Entries that came after the first release: a header, then each line and its stored text."""

GAME = "gin"
RECORDS = (
    (
        "players: Ann, Bo",
        (
            ("knock Ann 3 11", "knock 1 3 11"),
            ("gin Bo 7", "gin 2 7"),
            ("pass", "pass"),
            ("adjust Ann -5", "adjust 1 -5"),
            ("redeal", "redeal"),
            ("deal Bo", "deal 2"),
            ("abandon", "abandon"),
        ),
    ),
    ("players: Ann, Bo", (("result 103 25", "result 103 25"),)),
    ("players: Ann, Bo", (("won Bo", "won 2"),)),
)
