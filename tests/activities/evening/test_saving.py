"""Nothing that is typed is lost with the evening's file."""

from fnmatch import fnmatch
from pathlib import Path

import pytest

from engines.core.facts import Problem
from tests.activities.evening.keeping_score import FILE, edit, saved, scorekeeper, write_evening
from tutor.activities.views.elements import Trouble, Verbatim
from tutor.content.faults import Fault, Place
from tutor.content.saving import disk


@pytest.fixture
def full(monkeypatch):
    """Patterns for the files that cannot be written."""
    patterns = []
    replace = disk.replace

    def refusing(file, *more, **options):
        if any(fnmatch(file, pattern) for pattern in patterns):
            raise Fault(Place(file), Problem("file.missing"))
        replace(file, *more, **options)

    monkeypatch.setattr(disk, "replace", refusing)
    return patterns


@pytest.fixture
def spares(home):
    return lambda: sorted(map(str, home.glob("unsaved/*")))


def troubles(driver):
    return [element.text for element in driver.happened if isinstance(element, Trouble)]


def test_a_hand_that_cannot_be_saved_is_kept_in_a_spare_copy(drive, full, spares):
    evening = drive(scorekeeper())
    full.append(FILE)
    evening.do("Ann won")
    [spare] = spares()
    [trouble] = troubles(evening)
    assert f"{FILE}: " in trouble and "tried again" in trouble and trouble.endswith(f"kept in {spare}")
    assert (saved().entries, saved(spare).entries) == ([], [{"winner": "Ann"}])
    assert f"could not be saved in {FILE}: " in evening.do("done") and evening.text.endswith(f"kept in {spare}")
    assert evening.result is False
    [reminder] = troubles(drive(scorekeeper()))
    assert f"{spare} may have hands that {FILE} lacks" in reminder


def test_saving_is_tried_again_at_the_end_and_the_spare_copy_goes(drive, full, spares):
    evening = drive(scorekeeper())
    full.append(FILE)
    evening.do("Ann won")
    full.clear()
    evening.do("done")
    assert (evening.result, saved().entries, spares()) == (True, [{"winner": "Ann"}], [])


def test_with_nowhere_to_save_the_evening_is_given_to_be_copied(drive, full):
    evening = drive(scorekeeper())
    full.append(FILE)
    evening.do("Ann won")
    full.append("*")
    evening.do("Bo won")
    assert troubles(evening)[0].endswith("and at the end.")
    assert "Copy this into a file:" in evening.do("done")
    assert isinstance(evening.happened[-1], Verbatim) and evening.result is False
    Path("copied.yaml").write_text(evening.happened[-1].text)
    assert saved("copied.yaml").totals == [2, 2, -2, -2]


def test_a_file_written_by_hand_is_kept_as_it_was(drive):
    write_evening("winner: Ann")
    before = Path(FILE).read_text()
    evening = drive(scorekeeper(), "Bo won")
    assert evening.text.startswith(f"The file as it was is kept as {FILE}.orig.")
    assert Path(f"{FILE}.orig").read_text() == before
    assert ".orig" not in evening.do("Cy won")


def test_a_change_from_elsewhere_is_told_only_if_it_touches_the_score(drive, spares):
    evening = drive(scorekeeper(stake="1"), "Ann won")
    edit("hands:", "# At Bo's.\nhands:")
    assert evening.do("show") == ""
    edit("stake: 1", "stake: 2")
    assert evening.do("show") == "The file was changed from elsewhere, and now has 1 hand."
    assert spares() == []


def test_hands_that_an_editor_dropped_are_named_and_kept(drive, spares):
    evening = drive(scorekeeper(), "Ann won")
    older = Path(FILE).read_text()
    evening.do("Bo won")
    Path(FILE).write_text(older)
    evening.do("show")
    [spare] = spares()
    assert evening.text.splitlines()[1:] == [
        "Hand 2 is gone or different. It was: {winner: Bo}",
        f"The file as it was is kept as {spare}.",
    ]
    assert "winner: Bo" in Path(spare).read_text()
    assert f"as it was before that is in {spare}" in evening.do("done")
    assert troubles(drive(scorekeeper())) == []


def test_an_unsaved_hand_that_no_longer_fits_is_named_and_its_copy_is_left(drive, full, spares):
    evening = drive(scorekeeper())
    full.append(FILE)
    evening.do("Di won")
    full.clear()
    edit("Di]", "Ed]")
    evening.do("Ed won")
    [trouble] = troubles(evening)
    assert trouble.endswith("Enter it again: {winner: Di}")
    [spare] = [name for name in spares() if name.endswith(".yaml")]
    assert (saved().entries, saved(spare).entries) == ([{"winner": "Ed"}], [{"winner": "Di"}])


def test_a_file_that_is_broken_for_a_while_does_not_end_the_evening(drive):
    evening = drive(scorekeeper())
    edit("sichuan", "chess")
    evening.do("Ann won")
    assert len(troubles(evening)) == 1
    edit("chess", "sichuan")
    evening.do("done")
    assert saved().entries == [{"winner": "Ann"}]


def test_dropped_hands_are_still_named_where_no_copy_can_be_kept(drive, full):
    evening = drive(scorekeeper(), "Ann won")
    full.append("*.orig")
    edit("winner: Ann", "winner: Bo")
    assert evening.do("show").endswith("It was: {winner: Ann}")
    assert "as it was" not in evening.do("done")


def test_only_the_first_five_dropped_hands_are_named(drive):
    evening = drive(scorekeeper(), *["Bo won"] * 6)
    write_evening()
    assert evening.do("show").count("is gone or different") == 5
