import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

from tests.helpers import ROOT

JILIN = ROOT / "packs" / "jilin"
GOOD = "game: sichuan\nposition: {offered: 6}\nask: partners\nanswer: 4\n"


def names(tutor):
    return [pack["name"] for pack in tutor("pack", "list", "--json").objects]


def test_the_example_pack_is_installed_listed_asked_and_removed(tutor):
    assert tutor("check", "--strict", JILIN).code == 0
    assert tutor("pack", "add", JILIN).code == 0
    assert "jilin/eggs" in [lesson["id"] for lesson in tutor("lessons", "--json").objects]
    assert "1 of 1 right" in tutor("quiz", "jilin", typed="yes\n").out
    assert "Right: yes" in tutor("learn", "jilin/eggs", typed="yes\n").out
    assert "Updated jilin" in tutor("pack", "add", JILIN).out
    assert [lesson["answered"] for lesson in tutor("lessons", "--json").objects[-2:]] == [1, 0]
    assert tutor("pack", "remove", "jilin").code == 0 and names(tutor) == []


def test_a_file_a_bare_folder_a_zip_and_a_git_url_will_do(tutor):
    Path("one.yaml").write_text(GOOD)
    Path("sichuan").mkdir()
    Path("sichuan/a.yml").write_text(GOOD)
    shutil.make_archive("zipped", "zip", JILIN.parent, "jilin")
    shutil.copytree("sichuan", "repo")
    for command in ("init -q", "add .", "-c user.name=t -c user.email=t@example.com commit -qm x"):
        subprocess.run(["git", "-C", "repo", *command.split()], check=True)
    for source in ("one.yaml", "sichuan", "zipped.zip", Path("repo").absolute().as_uri()):
        assert tutor("pack", "add", source).code == 0
    assert names(tutor) == ["jilin", "one", "repo", "sichuan-pack"]
    assert "one/sichuan" in tutor("lessons").out


def test_one_wrong_answer_installs_nothing_and_keeps_the_old_version(tutor):
    Path("mine").mkdir()
    Path("mine/a.yaml").write_text(GOOD)
    tutor("pack", "add", "mine")
    Path("mine/b.yaml").write_text(GOOD.replace("answer: 4", "answer: 5"))
    ran = tutor("pack", "add", "mine")
    assert ran.code == 1 and str(Path("mine/b.yaml:1:1")) in ran.err
    assert tutor("pack", "list", "--json").objects[0]["scenarios"] == 1


@pytest.mark.parametrize(
    "name", ["../escape.yaml", "/absolute.yaml", "a/../../escape.yaml", "..\\escape.yaml", "C:/escape.yaml"]
)
def test_no_path_in_a_zip_leads_outside(tutor, home, name):
    with zipfile.ZipFile("bad.zip", "w") as archive:
        archive.writestr("good.yaml", GOOD)
        archive.writestr(name, GOOD)
    ran = tutor("pack", "add", "bad.zip")
    assert ran.code == 2 and "leads outside" in ran.err and not list(home.parent.rglob("escape.yaml"))


def test_links_and_names_do_not_lead_outside(tutor):
    Path("outside.yaml").write_text(GOOD)
    Path("linked").mkdir()
    Path("linked/a.yaml").symlink_to("../outside.yaml")
    assert "is a link" in tutor("pack", "add", "linked").err
    Path("named").mkdir()
    Path("named/a.yaml").write_text(GOOD)
    Path("named/pack.yaml").write_text("name: ../../elsewhere\n")
    assert "cannot name a pack" in tutor("pack", "add", "named").err
    assert tutor("pack", "remove", "..").code == 2 and names(tutor) == []


def test_what_is_no_pack_is_refused(tutor):
    Path("broken.zip").write_text("not a zip")
    Path("empty").mkdir()
    for source in ("broken.zip", "empty", "missing", Path("missing").absolute().as_uri()):
        assert tutor("pack", "add", source).code == 2


def test_a_pack_that_later_breaks_is_skipped_with_a_warning(tutor, home):
    tutor("pack", "add", JILIN)
    next(home.rglob("scenarios/*/*.yaml")).write_text("game: [")
    ran = tutor("lessons")
    assert ran.code == 0 and "jilin is skipped" in ran.err and "jilin" not in ran.out and "sichuan-cards" in ran.out
