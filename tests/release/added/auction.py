"""Entries that came after the first release: a header, then each line and its stored text."""

GAME = "auction"
RECORDS = (
    (
        "players: Ann, Bo",
        (
            ("pass", "pass"),
            ("bid Bo 20 hearts", "bid 2 20 hearts"),
            ("took 25", "took 25"),
            ("bid Ann 15", "bid 1 15"),
            *[("trick Bo", "trick 2")] * 5,
            ("best Bo", "best 2"),
            ("bid Ann 30", "bid 1 30"),
            *[("trick Ann", "trick 1")] * 5,
            ("best none", "best none"),
            ("bid Bo 15", "bid 2 15"),
            *[("trick Bo", "trick 2")] * 5,
            ("best Bo 3", "best 2 3"),
            ("adjust Ann -5", "adjust 1 -5"),
            ("redeal", "redeal"),
            ("deal Bo", "deal 2"),
            ("abandon", "abandon"),
        ),
    ),
    (
        "players: Ann, Bo, Cy\njoker: yes",
        (
            ("bid Cy 25", "bid 3 25"),
            ("trump clubs", "trump clubs"),
            ("play joker", "play JK"),
            ("play 5C by Cy", "play 5C by 3"),
            ("play ?", "play ?"),
        ),
    ),
    ("players: Ann, Bo", (("result 125 -20", "result 125 -20"),)),
    ("players: Ann, Bo", (("won Bo", "won 2"),)),
)
