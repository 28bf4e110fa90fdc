"""Each side's chance of winning, and how it is put in words."""

from companion.base.seating import Seating

Chances = tuple[float, ...]  # There is one for each side, and they add up to 1.

NO_MODEL = "The chances are not worked out for this game"


def per_cent(chance: float) -> str:
    """A chance in words. Only a certainty is 0% or 100%."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def favourites(seating: Seating, chances: Chances, named: int) -> str:
    """The best few chances, in a line."""
    each = seating.each_side([per_cent(chance) for chance in chances])
    best = sorted(range(seating.sides), key=lambda side: -chances[side])[:named]
    return f"To win: {' · '.join(each[side] for side in best)}"
