"""`tutor progress`."""

from tutor.progress.memory import Grade
from tutor.progress.store import Store


def test_progress_shows_stages_and_calls_no_faultless_rule_weak(tutor):
    store = Store(print)
    for _ in range(6):
        store.record("sichuan.check", Grade.RIGHT, "drill", {})
    store.games.keep_hand("sichuan", "one deal", won=True)
    store.games.keep_hand("sichuan", "another", won=False)
    out = tutor("progress", "sichuan").out
    assert "familiar" in out and "%" not in out and "Weakest" not in out and "played 2 hands, and won 1" in out
    store.record("sichuan.sevens", Grade.WRONG, "drill", {})
    out = tutor("progress", "sichuan").out
    assert "due now" in out and "Weakest" in out
