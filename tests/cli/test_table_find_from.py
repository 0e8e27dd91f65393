"""`tutor table find --from`: house rules from scenarios."""

from pathlib import Path

from tutor.progress.settings import load_settings

TWO_SIDED = "hand: 34p 99m 789s chow 123m pung 222s, tile: 5p, from: 2"
NO_BAMBOO = "hand: 34p 99m 789p chow 123m pung 222m, tile: 5p"


def verdicts(*items):
    texts = [
        f"game: changchun\nposition: {{{position}}}\nask: {ask}\nanswer: {answer}\n" for position, ask, answer in items
    ]
    Path("verdicts.yaml").write_text("---\n".join(texts))


def inferred(tutor):
    ran = tutor("table", "find", "changchun", "--from", "verdicts.yaml", "--json")
    return ran.code, ran.objects[0]


def test_scenarios_give_the_fewest_changes_even_where_the_defaults_cannot_judge_them(tutor):
    verdicts((NO_BAMBOO, "fan", 3), ("hand: whirlwind 9m9p9s", "kong-pay", 2), ("hand: kong 2222m", "kong-pay", 2))
    code, found = inferred(tutor)
    assert found["house"] == {"minimum": "no", "three-suits": "no", "terminal-whirlwinds": "yes", "fan-self-draw": "3"}
    assert code == 0 and found["unexplained"] == []
    assert "declare" in found["open"] and not {"minimum", "kong-pay", "fan-self-draw"} & set(found["open"])


def test_the_odd_one_out_is_unexplained(tutor):
    verdicts(
        (TWO_SIDED, "wins", "no"), (TWO_SIDED, "wins", "yes"), (TWO_SIDED, "fan", 0), ("hand: 1m", "terminals", "2m")
    )
    code, found = inferred(tutor)
    assert (code, found["house"], found["unexplained"]) == (1, {"minimum": "no"}, [1, 16])
    ran = tutor("table", "find", "changchun", "--from", "verdicts.yaml", "verdicts.yaml", "--name", "club")
    assert "verdicts.yaml:16:1: no house rules explain" in ran.out and "club" in load_settings().tables


def test_two_prices_of_one_house_rule_are_both_found(tutor):
    verdicts(("hand: kong 2222m", "kong-pay", 3), ("hand: concealed 2222m", "kong-pay", 6))
    assert inferred(tutor)[1]["house"] == {"kong-pay": "3 6 5 10"}


def test_a_cap_is_found_though_only_raised_fan_reach_it(tutor):
    won = "hand: 46p 99m 789s chow 123m pung 222s, tile: 5p, dealer: 2"
    verdicts((won, "fan", 7), (won, "pay", "[300, -100, -100, -100]"))
    code, found = inferred(tutor)
    assert (code, found["house"].get("cap"), len(found["house"])) == (0, "100", 2)
