"""Exporting progress, importing it, and erasing it."""

from dataclasses import replace
from pathlib import Path

import pytest

from engines.core.facts import Problem
from tests.activities.driving import Driver, learner, refuse_warning
from tests.activities.written import SICHUAN, answered, learner_with_no_store, stored, write
from tutor.activities.activity import Exchange, Signal
from tutor.activities.progress import backups
from tutor.activities.progress.backups import export_progress, import_progress, reset_progress
from tutor.content.faults import Fault
from tutor.progress.memory import Grade
from tutor.progress.settings import Settings, change_settings, load_settings
from tutor.progress.store import Bookmark, Store

FILE = "backup.json"
NO_SETTINGS = Settings()
KEPT = "Where the file's settings differ from yours, yours are kept."
TWO_DECKS = {"bragging": {"decks": "2"}}


def elsewhere():
    """A learner at another computer."""
    return replace(learner(), store=Store(refuse_warning, str(Path("other.sqlite3").absolute())))


def exported(person, settings=NO_SETTINGS):
    return Driver(Exchange(person, export_progress(person, FILE, settings))).text


def imported(person):
    return Driver(Exchange(person, import_progress(person, FILE, load_settings()))).text.splitlines()


def resetting(person, is_sure=False):
    return Driver(Exchange(person, reset_progress(person, SICHUAN, is_sure)))


def test_everything_exported_is_imported_and_only_once():
    there = elsewhere()
    answered(there, "sichuan.deck", Grade.WRONG, Grade.RIGHT)
    there.store.keep_place(Bookmark("sichuan-cards", "sichuan", step=4))
    there.store.games.keep_mistake("sichuan", "a position")
    there.store.games.keep_hand("sichuan", "a deal", won=True)
    there.store.games.keep_loss("a deal", 7, 3.5)
    there.store.exams.keep("sichuan", will_not_foul=True, can_count=False, plays_soundly=True)
    assert exported(there).endswith("run `tutor progress --import backup.json`.")
    here = learner()
    assert imported(here) == ["Imported 2 new answers."]
    assert imported(here) == ["Imported 0 new answers."]
    assert (stored(here), here.store.bookmarks()) == (stored(there), there.store.bookmarks())
    assert here.store.games.mistakes() == there.store.games.mistakes()
    assert here.store.games.hands() == there.store.games.hands()
    assert here.store.exams.all() == there.store.exams.all() != []


def test_a_backup_is_replaced_only_by_one_that_has_all_of_its_answers():
    there = elsewhere()
    answered(there, "sichuan.deck", Grade.WRONG, Grade.RIGHT)
    exported(there)
    backup = Path(FILE).read_bytes()
    here = learner()
    answered(here, "bragging.deal", Grade.RIGHT)
    with pytest.raises(Fault, match=r"^backup.json: This backup has 2 answers .* --import backup.json`"):
        exported(here)
    assert Path(FILE).read_bytes() == backup
    imported(here)
    exported(here)
    assert imported(there) == ["Imported 1 new answer."]


def test_a_file_that_is_no_backup_is_neither_imported_nor_replaced():
    write(FILE, "my notes")
    with pytest.raises(Fault, match=r"^backup.json: This is not a file from `tutor progress --export`"):
        imported(learner())
    with pytest.raises(Fault):
        exported(learner())
    assert Path(FILE).read_text() == "my notes"


def test_a_learner_with_no_settings_takes_the_files_and_is_told():
    theirs = Settings("zh", TWO_DECKS, {"nan": TWO_DECKS})
    exported(elsewhere(), theirs)
    _, language, house, styles = imported(learner())
    assert load_settings() == theirs
    assert language.startswith("Your language is now zh,") and styles == "Tables added: nan."
    assert house == (
        "Bragging (吹牛 chuīniú) is now played with the file's house rules: decks=2. "
        "`tutor settings bragging --clear` drops them."
    )


@pytest.mark.parametrize(
    ("own", "told"),
    [
        (Settings("zh", TWO_DECKS, {"nan": TWO_DECKS}), []),
        (Settings("en", TWO_DECKS, {"nan": TWO_DECKS}), [KEPT]),
        (Settings("zh", {"bragging": {"decks": "1"}}, {"nan": {"bragging": {"decks": "1"}}}), [KEPT]),
    ],
)
def test_the_learners_own_settings_are_kept(own, told):
    change_settings(lambda settings: vars(settings).update(vars(own)))
    exported(elsewhere(), Settings("zh", TWO_DECKS, {"nan": TWO_DECKS}))
    assert imported(learner())[1:] == told
    assert load_settings() == own


def test_settings_that_cannot_be_read_are_left_out_with_a_warning():
    houses = {"bragging": {"wilds": "none", "decks": "9"}, "poker": {}, "川牌": {"sevens": "free"}}
    exported(elsewhere(), Settings("xx", houses, {"nan": {"bragging": {"colour": "red"}}}))
    warnings = []
    assert KEPT not in imported(learner(warn=warnings.append))
    assert load_settings() == Settings(None, {"sichuan": {"sevens": "free"}}, {"nan": {}})
    assert [warning.partition(" were not imported. ")[0] for warning in warnings] == [
        f"backup.json: the house rules with `{name}`" for name in ("colour", "decks", "poker")
    ]
    assert '"9"' in warnings[1]


@pytest.mark.parametrize(("reply", "is_erased"), [("yes", True), ("no", False), ("", False), (Signal.STOP, False)])
def test_one_games_progress_is_erased_and_only_on_a_yes(reply, is_erased):
    person = learner()
    answered(person, "sichuan.deck", Grade.RIGHT)
    answered(person, "bragging.deal", Grade.RIGHT)
    asking = resetting(person)
    assert "for Sichuan long cards" in asking.text and asking.view.label == "Erase it? yes / no"
    assert asking.do(reply) == ("That game's progress is erased." if is_erased else "Nothing was erased.")
    assert set(person.store.memories()) == ({"bragging.deal"} if is_erased else {"bragging.deal", "sichuan.deck"})


def test_a_learner_who_is_sure_is_not_asked():
    person = learner()
    answered(person, "sichuan.deck", Grade.RIGHT)
    assert (resetting(person, is_sure=True).text, stored(person)) == ("That game's progress is erased.", [])


@pytest.mark.parametrize("attempt", [exported, imported, lambda person: resetting(person, is_sure=True)])
def test_nothing_is_claimed_of_a_store_that_cannot_be_opened(home, attempt):
    exported(elsewhere())
    with pytest.raises(Problem, match="The store cannot be written"):
        attempt(learner_with_no_store(home))


def test_the_limit_on_a_backups_size_is_a_packs_and_not_a_scenario_files(monkeypatch):
    exported(elsewhere())
    monkeypatch.setattr(backups, "PACK_BYTES", 10)
    with pytest.raises(Fault, match="which is the limit"):
        imported(learner())
