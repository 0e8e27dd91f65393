import pytest

from tests.activities.driving import Driver


@pytest.fixture
def drive():
    """Begins an activity and submits the actions. One that is left half way is closed, as a front end would."""
    activities = []

    def begin(activity, *actions):
        activities.append(activity)
        driver = Driver(activity)
        driver.do(*actions)
        return driver

    yield begin
    for activity in activities:
        activity.close()
