"""Settling up, against trying every way."""

from hypothesis import given
from hypothesis import strategies as st

from engines.core.scoring.transfers import fewest_transfers


def fewest_by_trying(debts):
    """Each debt in turn is handed to someone of the other sign."""
    debts = [debt for debt in debts if debt]
    others = [at for at in range(1, len(debts)) if debts[at] * debts[0] < 0]
    return min(
        (1 + fewest_by_trying([*debts[1:at], debts[at] + debts[0], *debts[at + 1 :]]) for at in others), default=0
    )


@given(st.lists(st.integers(-6, 6), min_size=1, max_size=6))
def test_transfers_settle_everything_and_are_the_fewest(amounts):
    totals = [*amounts, -sum(amounts)]
    left = list(totals)
    found = fewest_transfers(totals)
    for payer, receiver, stakes in found:
        assert stakes > 0 > totals[payer - 1] and totals[receiver - 1] > 0
        left[payer - 1] += stakes
        left[receiver - 1] -= stakes
    assert not any(left) and len(found) == fewest_by_trying(totals)
