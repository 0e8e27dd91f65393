import pytest

from tests.activities.driving import Driver


@pytest.fixture
def drive():
    """Begins an activity and submits the actions."""

    def begin(activity, *actions):
        driver = Driver(activity)
        driver.do(*actions)
        return driver

    return begin
