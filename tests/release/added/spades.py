"""Entries that came after the first release: a header, then each line and its stored text."""

GAME = "spades"
RECORDS = (
    (
        "players: Ann, Bo, Cy, Di",
        (
            ("bids nil 4 blind 5", "bids nil 4 blind 5"),
            ("tricks 1 5 1 6", "tricks 1 5 1 6"),
            ("adjust Ann -5", "adjust 1 -5"),
            ("redeal", "redeal"),
            ("deal Bo", "deal 2"),
            ("abandon", "abandon"),
        ),
    ),
    ("players: Ann, Bo, Cy, Di", (("result 512 -30", "result 512 -30"),)),
    ("players: Ann, Bo, Cy, Di", (("won Bo", "won 2"),)),
)
