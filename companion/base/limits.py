"""Limits on the size of input.

They are far above real use. Their purpose is to refuse a wrong file at once, before it can use much
memory.
"""

FILE_BYTES = 1_000_000
LINE_CHARACTERS = 1_000
ENTRIES_A_GAME = 5_000  # A full game can still take the entry that abandons it.
NAME_CHARACTERS = 60
NUMBER_DIGITS = 6

# Games are made of the same few lines and names, so an import remembers how it read this many.
LINES_REMEMBERED = 4_096

# The screens are laid out for names of this length. They shorten a longer name from a record.
TYPED_NAME_CHARACTERS = 24

# A card night's chart is drawn up within a second for a party of this size, over this many rounds.
NIGHT_PLAYERS = range(4, 121)
NIGHT_TABLES = NIGHT_PLAYERS[-1] // 2
NIGHT_ROUNDS = 64
NIGHT_NAMES = 256  # This counts everyone who comes and goes.
ROUND_MINUTES = range(121)  # With 0, a round has no clock.

SEASON_FIGURES = range(1_000)  # These are for its best nights, and its least card.
OPENING_WINS = range(100_000)

# A spreadsheet of old games, or another program's export. Three games a day for 45 years fit.
SHEET_BYTES = 20_000_000
SHEET_UNPACKED_BYTES = 100_000_000
SHEET_ROWS = 50_000
SHEET_COLUMNS = 100

# A photo of cards. Most phones save 12 megapixels, and 48 to 64 when they are asked for their best.
PHOTO_BYTES = 40_000_000
PHOTO_PIXELS = 65_000_000
PHOTO_PIXELS_OF_WEBP = 25_000_000  # This is for AVIF too. Each takes four times the memory to open.
PHOTO_SIDE = 30_000
