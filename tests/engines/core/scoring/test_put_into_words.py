"""Random results, put into words in many orders, are read back exactly or asked about, and never misread."""

from random import Random

import pytest

from tests.engines.core.scoring.scoresheet import Scoresheet

NAMES = ("二饼", "东东", "Li Na", "老王", "小王", "胡姨", "Will", "Kong", "三万", "Q", "阿飘", "East")
WINS = {
    "zh": (
        "{w}胡 {s}点炮",
        "{s}点炮 {w}胡了",
        "{s}给{w}点了",
        "{w}胡了，{s}点的",
        "{s}点炮给{w}",
        "{w}被{s}点炮",
        "{w}胡{s}的",
    ),
    "en": ("{w} won from {s}", "{s} dealt in to {w}", "{s} fed {w}", "{w} won, {s} dealt in", "from {s}, {w} wins"),
}
DRAWS = {"zh": ("{w}自摸", "{w}自己摸的", "自摸，{w}"), "en": ("{w} self-drawn", "{w} drew it", "self-draw for {w}")}
READY = {
    "zh": {"yes": ("{s}报听了", "{s}上听了"), "no": ("{s}没听", "{s}还没报听")},
    "en": {"yes": ("{s} was ready", "{s} had declared"), "no": ("{s} not ready", "{s} hadn't declared")},
}
FANS = {
    "zh": {"closed": "站立", "middle-wait": "夹胡", "all-pungs": "飘", "one-suit": "清一色"},
    "en": {"closed": "closed", "middle-wait": "middle wait", "all-pungs": "all pungs", "one-suit": "one suit"},
}
KONGS = {
    "zh": {"open": "{k}一个明杠", "concealed 1111s": "{k}暗杠幺鸡", "kong 2222p": "{k}杠二饼", "whirlwind": "{k}下蛋"},
    "en": {"open": "{k} an open kong", "concealed 1111s": "{k} concealed 1s", "whirlwind": "{k} laid a whirlwind"},
}
WINNER_READY = {"zh": "{w}报听了", "en": "{w} had declared"}
FILLERS = {"zh": ("", "", "这把", "然后", "啊 "), "en": ("", "", "ok ", "and ", "so then ")}


def told(random, language, names):
    winner, source, other = random.sample(names, 3)
    entry = {"winner": winner, "from": ""}
    win = random.choice(DRAWS[language])
    extras = [WINNER_READY[language]] * (random.random() < 0.2)
    if random.random() < 0.7:
        entry["from"] = source
        win = random.choice(WINS[language])
        ready = random.choice(["yes", "no", None])
        if ready:
            entry["from-ready"] = ready
            extras.append(random.choice(READY[language][ready]))
    if random.random() < 0.4:
        kong = random.choice(list(KONGS[language]))
        entry["kongs"] = {other: [kong]}
        extras.append(KONGS[language][kong])
    if random.random() < 0.5:
        entry["fan"] = str(random.randint(1, 6))
        fan = entry["fan"] + {"zh": "番", "en": " fan"}[language]
    else:
        entry["fans"] = random.sample(list(FANS[language]), 2)
        fan = " ".join(FANS[language][name] for name in entry["fans"])
    clauses = [f"{win}, {fan}", *extras]
    random.shuffle(clauses)
    line = random.choice([", ", "；", "，"]).join(random.choice(FILLERS[language]) + clause for clause in clauses)
    return line.format(w=winner, s=source, k=other), entry


@pytest.mark.parametrize("language", ["zh", "en"])
def test_no_result_is_misread_and_most_need_no_question(language, sample):
    random = Random(language)
    count = sample(80, 5000)
    exact = 0
    for _ in range(count):
        names = tuple(random.sample(NAMES, 4))
        line, entry = told(random, language, names)
        heard = Scoresheet("changchun", names=names).hear(line)
        assert entry in heard.readings or not heard.readings, (names, line)
        assert heard.certain.items() <= {key: entry[key] for key in heard.certain}.items(), (names, line)
        exact += heard.readings == [entry]
    assert exact > 0.85 * count
