"""Entries that came after the first release: a header, then each line and its stored text."""

GAME = "sheet"
RECORDS = (
    (
        "players: Ann, Bo",
        (
            ("score 40 -5", "score 40 -5"),
            ("adjust Ann -5", "adjust 1 -5"),
            ("redeal", "redeal"),
            ("deal Bo", "deal 2"),
            ("abandon", "abandon"),
        ),
    ),
    ("players: Ann, Bo", (("result 3 3", "result 3 3"),)),
    ("players: Ann, Bo\ncalled: Oh Hell", (("finish", "finish"),)),
    ("players: Ann, Bo", (("won Bo", "won 2"),)),
)
