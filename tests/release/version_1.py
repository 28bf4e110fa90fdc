"""What the first release read, stored and printed. These values may be added to, never changed.

Each game has a header that sets every option, and every form of every entry beside the text that
the database holds for it.
"""

from typing import NamedTuple


class Released(NamedTuple):
    header: str
    options: str  # The `options` column of the database.
    entries: tuple[tuple[str, str], ...]  # A line of the record, and its stored text.
    scores: dict[str, int]


TWENTY_FIVE = Released(
    """game: 25
players: Ann, Bo, Cy, "Mary Ann"
dealer: Bo
teams: 2
rules: irish
target: 45
jink: yes
date: 2026-03-06 20:30
id: first
match: cup
first-to: 3
stake: 2
substitute: Cy for Eve
""",
    '{"teams": 2, "rules": "irish", "target": 45, "jink": true}',
    (
        ("turn 9C", "turn 9C"),
        ("rob Cy", "rob 3"),
        ("play TD", "play TD"),
        ("play KD by Bo", "play KD by 2"),
        ('trick "Mary Ann"', "trick 4"),
        ("redeal", "redeal"),
        ("trump hearts", "trump hearts"),
        ("trick Ann", "trick 1"),
        ("adjust Bo +10", "adjust 2 +10"),
        ("adjust Bo -3", "adjust 2 -3"),
        ("deal Cy", "deal 3"),
        ("abandon", "abandon"),
    ),
    {"Ann": 5, "Bo": 7, "Cy": 5, "Mary Ann": 7},
)

EUCHRE = Released(
    """game: euchre
players: Ann, Bo, Cy, Di
dealer: Ann
target: 21
stick-the-dealer: no
lone-lead: maker
loner-euchred: 3
defend-alone: yes
date: 2026-03-06
id: second
""",
    '{"target": 21, "stick-the-dealer": false, "lone-lead": "maker", "loner-euchred": 3, '
    '"defend-alone": true}',
    (
        ("turn 9S", "turn 9S"),
        ("down", "down"),
        ("pass", "pass"),
        ("make Bo", "make 2"),
        ("trump clubs", "trump clubs"),
        ("play AH", "play AH"),
        ("play 9H by Ann", "play 9H by 1"),
        ("trick Cy", "trick 3"),
        ("made", "made"),
        ("make Cy hearts alone", "make 3 hearts alone"),
        ("defend Di", "defend 4"),
        ("euchred", "euchred"),
        ("make Ann alone", "make 1 alone"),
        ("march", "march"),
        ("make Di spades", "make 4 spades"),
        ("renege Bo", "renege 2"),
        ("redeal", "redeal"),
        ("adjust Ann +1", "adjust 1 +1"),
        ("deal Di", "deal 4"),
        ("abandon", "abandon"),
    ),
    {"Ann": 7, "Bo": 5, "Cy": 7, "Di": 5},
)

CRIBBAGE = Released(
    """game: cribbage
players: Ann, Bo
dealer: Ann
target: 61
muggins: yes
flushes: no
overclaim-penalty: yes
date: 2026-03-06 23:00
id: third
""",
    '{"target": 61, "muggins": true, "flushes": false, "overclaim-penalty": true}',
    (
        ("heels", "heels"),
        ("peg Bo 3", "peg 2 3"),
        ("show Bo 0", "show 2 0"),
        ("muggins Ann 2", "muggins 1 2"),
        ("show Ann 2H 4H 6H 8H JS claims 0", "show 1 2H 4H 6H 8H JS claims 0"),
        ("crib 2S 4S 6S 9D claims 6", "crib 2S 4S 6S 9D claims 6"),
        ("turn 2C", "turn 2C"),
        ("play KH", "play KH"),
        ("play QS by Bo", "play QS by 2"),
        ("play 9D", "play 9D"),
        ("go", "go"),
        ("go", "go"),
        *((f"play {card}",) * 2 for card in ("4S", "7H", "8S", "6H", "3S")),
        ("show Ann", "show 1"),
        ("show Bo claims 2", "show 2 claims 2"),
        ("crib 4", "crib 4"),
        ("show Bo 3H 4D 5C 9S AC", "show 2 3H 4D 5C 9S AC"),
        ("show Ann 2D 2H 7C JC", "show 1 2D 2H 7C JC"),
        ("crib KC KD QC QD", "crib KC KD QC QD"),
        ("redeal", "redeal"),
        ("adjust Bo +1", "adjust 2 +1"),
        ("deal Ann", "deal 1"),
        ("abandon", "abandon"),
    ),
    {"Ann": 30, "Bo": 18},
)

GAMES = {"25": TWENTY_FIVE, "euchre": EUCHRE, "cribbage": CRIBBAGE}

# Each option's default comes first, and then the other values that it accepted.
OPTIONS = {
    "25": {
        "teams": ("none", 2, 3, 4),
        "rules": ("basic", "irish"),
        "target": (25, *range(5, 121, 5)),
        "jink": (False, True),
    },
    "euchre": {
        "target": (10, *range(1, 22)),
        "stick-the-dealer": (False, True),
        "lone-lead": ("dealer", "maker"),
        "loner-euchred": (2, 3, 4),
        "defend-alone": (False, True),
    },
    "cribbage": {
        "target": (121, 61),
        "muggins": (True, False),
        "flushes": (True, False),
        "overclaim-penalty": (False, True),
    },
}

FLAGS = {
    "": ("--sim", "--size", "--version"),
    "count": ("--crib", "--no-flushes", "--claim", "--json"),
    "discard": ("--dealer", "--no-flushes", "--json"),
    "replay": ("--json",),
    "play": ("--json",),
    "history": ("--last", "--json"),
    "stats": ("--tonight", "--rebuild", "--json"),
    "export": (),
    "import": (),
    "scan": ("--protocol", "--port", "--baud"),
    "demo": ("--fast", "--seed"),
    "doctor": (),
}

STATE_KEYS = "game scores winners dealer turn skunked flags abandoned refused"
HISTORY_KEYS = "id game date night status scores winners match stake"
STANDING_KEYS = {
    "25": "tricks pots",
    "euchre": "makes euchred euchres marches loners",
    "cribbage": "points spread skunks mean_pegging mean_hand mean_crib best_hand lost_to_muggins",
}
SHEET_COLUMNS = "date,game,status,winners,players,scores,stake,match,id,file"
