from tests.activities.closing import close_what_is_left  # noqa: F401
