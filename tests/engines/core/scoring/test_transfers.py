import pytest

from engines.core.scoring.transfers import fewest_transfers


@pytest.mark.parametrize(
    ("totals", "transfers"),
    [
        ([0, 0, 0], []),
        ([0, -4, 4], [(2, 3, 4)]),
        ([6, -1, -2, -3], [(2, 1, 1), (3, 1, 2), (4, 1, 3)]),
        ([-7, 5, -2, 4], [(1, 2, 5), (1, 4, 2), (3, 4, 2)]),
    ],
)
def test_the_largest_debt_goes_to_the_largest_winner(totals, transfers):
    assert fewest_transfers(totals) == transfers


@pytest.mark.parametrize(
    ("totals", "transfers"),
    [
        ([4, -3, -4, 5, -2], [(2, 4, 3), (3, 1, 4), (5, 4, 2)]),
        ([5, -3, -4, 4, -2], [(2, 1, 3), (3, 4, 4), (5, 1, 2)]),
        ([9, -5, -4, 8, -7, -1, 6, -6], [(2, 1, 5), (3, 1, 4), (5, 4, 7), (6, 4, 1), (8, 7, 6)]),
    ],
)
def test_players_who_can_settle_among_themselves_do_so(totals, transfers):
    assert fewest_transfers(totals) == transfers


@pytest.mark.parametrize(("threes", "count"), [(4, 8), (12, 35)])
def test_a_crowd_is_settled_too(threes, count):
    totals = [amount * 10**power for power in range(threes) for amount in (3, -1, -2)]
    found = fewest_transfers(totals)
    assert len(found) <= count and sum(transfer.stakes for transfer in found) == sum(map(abs, totals)) // 2
