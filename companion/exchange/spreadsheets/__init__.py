"""Bringing in an old tally: a spreadsheet in any usual layout, or the export of BG Stats.

`files` gives cells, `columns` and `rows` find the games in them, `judging` puts each through the
rules, and `reading` says what an import would do.
"""
