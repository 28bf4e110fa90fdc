"""Bounds far above real use, so that a wrong file is refused at once and in bounded memory."""

FILE_BYTES = 1_000_000
LINE_CHARACTERS = 1_000
ENTRIES_A_GAME = 5_000
NAME_CHARACTERS = 60
NUMBER_DIGITS = 6

# What the screens are laid out for. A longer name, from a record, is shortened there.
TYPED_NAME_CHARACTERS = 14
