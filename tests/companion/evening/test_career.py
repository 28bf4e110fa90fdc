import pytest

from companion.evening.career import Pairing, best_partner, hardest_opponent


@pytest.mark.parametrize(
    ("results", "best"),
    [
        ({"Bo": (1, 0), "Cy": (6, 4)}, "Cy"),
        ({"Bo": (3, 0), "Cy": (15, 5)}, "Cy"),
        ({"Bo": (5, 0), "Cy": (11, 9)}, "Bo"),
        ({"Bo": (3, 1), "Cy": (45, 55)}, "Bo"),
        ({"Bo": (1, 3), "Cy": (10, 20)}, "Cy"),
        ({"Cy": (2, 1), "Bo": (2, 1)}, "Bo"),
        ({"Bo": (2, 0), "Cy": (1, 1)}, None),
        ({"Bo": (0, 9)}, None),
        ({}, None),
    ],
)
def test_a_long_record_counts_for_more_than_a_short_one(results, best):
    partner = best_partner(Pairing(name, *result) for name, result in results.items())
    opponent = hardest_opponent(Pairing(name, *result[::-1]) for name, result in results.items())
    assert (partner and partner.name, opponent and opponent.name) == (best, best)
