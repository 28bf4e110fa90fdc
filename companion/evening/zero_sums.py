"""Parting amounts that come to 0 into as many groups as can each come to 0.

A subset of the amounts is a number, with a bit for each amount. A family of subsets is one large
number, with a bit for each subset, so that one shift does the same thing to all 65,536 of sixteen.
"""

from collections import defaultdict
from collections.abc import Sequence


def most_groups(amounts: Sequence[int]) -> list[list[int]]:
    """Each group, as places in `amounts`."""
    pairs: list[list[int]] = []
    rest: list[int] = []
    for at, amount in enumerate(amounts):
        # Two exact opposites are always best left to each other.
        if opposites := [other for other in rest if amounts[other] == -amount]:
            rest.remove(opposites[0])
            pairs.append([opposites[0], at])
        else:
            rest.append(at)
    subsets = _parted([amounts[at] for at in rest])
    return pairs + [[at for bit, at in enumerate(rest) if subset >> bit & 1] for subset in subsets]


def _parted(amounts: Sequence[int]) -> list[int]:
    """The steps of the longest chain of subsets that come to 0, each one inside the next."""
    lacking = [_lacking(bit, len(amounts)) for bit in range(len(amounts))]
    zeros = _coming_to_zero(amounts)
    families = [1]  # Each has the subsets that part into one more group than those before it.
    while larger := zeros & _larger(families[-1], lacking):
        families.append(larger)
    groups, whole = [], (1 << len(amounts)) - 1
    for family in reversed(families[:-1]):
        for bit, without in enumerate(lacking):
            if not whole >> bit & 1:
                family &= without
        inner = (family & ~(1 << whole)).bit_length() - 1
        groups.append(whole ^ inner)
        whole = inner
    return groups


def _coming_to_zero(amounts: Sequence[int]) -> int:
    """The family of subsets that come to 0, from the sums of each half of the amounts."""
    half = len(amounts) // 2
    with_sum: defaultdict[int, int] = defaultdict(int)
    for subset, total in enumerate(_sums(amounts[:half])):
        with_sum[total] |= 1 << subset
    others = enumerate(_sums(amounts[half:]))
    return sum(with_sum[-total] << (subset << half) for subset, total in others)


def _sums(amounts: Sequence[int]) -> list[int]:
    sums = [0]
    for amount in amounts:
        sums += [total + amount for total in sums]
    return sums


def _lacking(bit: int, count: int) -> int:
    """The family of subsets of so many amounts that leave out this one."""
    family = 1
    for other in range(count):
        if other != bit:
            family |= family << (1 << other)
    return family


def _larger(family: int, lacking: Sequence[int]) -> int:
    """The family of subsets that hold one of these, and more besides."""
    larger = 0
    for bit, without in enumerate(lacking):
        larger |= ((family | larger) & without) << (1 << bit)
    return larger
