import pytest

from tutor.activities.activity import Activity


@pytest.fixture(autouse=True)
def close_what_is_left(monkeypatch):
    """An activity that a test leaves half way is closed, as a front end would, while its home is still the test's."""
    begun = []
    begin = Activity.begin

    def noted(activity):
        begun.append(activity)
        return begin(activity)

    monkeypatch.setattr(Activity, "begin", noted)
    yield
    for activity in begun:
        activity.close()
