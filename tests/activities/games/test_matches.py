from pathlib import Path

from tutor.progress.memory import Grade
from tutor.progress.store import Store


def test_the_deal_moves_on_and_the_score_runs(tutor):
    out = tutor("play", "changchun", "--watch", "--hands", 4, "--seed", 1, "--level", "easy", "--save", "m.yaml").out
    hands = tutor("check", "m.yaml", "--json").objects
    dealers = [int(line.split()[1]) for line in out.splitlines() if "is the dealer" in line]
    expected = [1]
    for hand in hands[:-1]:
        expected.append(expected[-1] if hand["winner"] in (None, expected[-1]) else expected[-1] % 4 + 1)
    totals = [f"seat {seat} {sum(hand['pay'][seat - 1] for hand in hands):+}" for seat in range(1, 5)]
    assert (
        dealers == expected
        and len(set(dealers)) > 1
        and f"After hand 4 of 4: {', '.join(totals)}.".replace("+0", "0") in out
    )


def test_a_resumed_match_goes_on_as_it_would_have(tutor):
    tutor("play", "sichuan", "--watch", "--hands", 3, "--seed", 1, "--level", "strong", "--save", "whole.yaml")
    first, second, _ = Path("whole.yaml").read_text().split("---\n")
    cut = (
        second[: second.index("moves:")]
        + "unfinished: yes\n"
        + "".join(second[second.index("moves:") :].splitlines(True)[:9])
    )
    Path("part.yaml").write_text(f"{first}---\n{cut}")
    assert "After hand 3 of 3" in tutor("play", "--resume", "part.yaml", "--watch", "--save", "part.yaml").out
    results = [[hand["pay"] for hand in tutor("check", file, "--json").objects] for file in ("part.yaml", "whole.yaml")]
    assert results[0] == results[1]


def test_play_focuses_on_the_weakest_rule_unless_a_seed_is_given(tutor):
    Store(print).record("sichuan.sevens", Grade.WRONG, "drill", {})
    Store(print).record("sichuan.check", Grade.RIGHT, "drill", {})
    assert (
        "Finding a deal for: " + tutor("rules", "sichuan.sevens", "--json").objects[0]["name"]
        in tutor("play", "sichuan").out
    )
    assert "Finding" not in tutor("play", "sichuan", "--seed", 1).out + tutor("play", "sichuan", "--focus", "none").out
    assert "needs 7 players" in tutor("play", "sichuan", "--focus", "seventh-bonus").err
    small_hand = tutor("play", "sichuan", "--focus", "check", "--players", 5, "--seat", 5)
    assert small_hand.code == 2 and "small hand" in small_hand.err
