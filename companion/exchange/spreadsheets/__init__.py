"""Bringing in an old tally: a spreadsheet in any usual layout, or the export of BG Stats.

`files` gives cells, `tables` and `columns` find their shape, `rows` reads the games, `judging` puts
each through the rules, and `reading` says what an import would do.
"""
