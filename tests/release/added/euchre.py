"""Entries that came after the first release: a header, then each line and its stored text."""

GAME = "euchre"
_PLAYERS = "players: Ann, Bo, Cy, Di"
RECORDS = (
    (_PLAYERS, (("result 10 4", "result 10 4"),)),
    (
        f"{_PLAYERS}\nno-trump: yes",
        (("make Bo notrump alone", "make 2 notrump alone"), ("trump notrump", "trump notrump")),
    ),
    (
        f"{_PLAYERS}\nbenny: yes",
        (
            ("turn joker", "turn JK"),
            ("make Ann clubs", "make 1 clubs"),
            ("play benny by Ann", "play JK by 1"),
        ),
    ),
    ("players: Ann, Bo, Cy, Di", (("won Bo", "won 2"),)),
)
