"""Entries that came after the first release: a header, then each line and its stored text."""

GAME = "cribbage"
RECORDS = (
    ("players: Ann, Bo", (("result 121 88", "result 121 88"),)),
    (
        "players: Ann, Bo\nfive-card: yes\nmuggins: no\nlow-claim-stands: yes\n"
        "skunk-doubles: yes\nloser-deals: yes",
        (
            ("show Bo 2H 4H 8H 9D", "show 2 2H 4H 8H 9D"),
            ("show Ann 5C 5S KD claims 4", "show 1 5C 5S KD claims 4"),
        ),
    ),
    ("players: Ann, Bo", (("won Bo", "won 2"),)),
)
