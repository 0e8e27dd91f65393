"""A new pack's workflow installs the tutor with no variable and no secret, and publishes nothing private."""

import json
import os
import subprocess
from pathlib import Path

import pytest
import yaml

from tutor.content.packs import own_source

URL = "https://example.org/ann/tutor.git"
WORKFLOW = Path("ours/.github/workflows/check.yml")


def checkout(folder, origin):
    subprocess.run(["git", "init", "--quiet", folder], check=True)
    subprocess.run(["git", "-C", folder, "config", "remote.origin.url", origin], check=True)


@pytest.fixture(autouse=True)
def installed_by_pip(monkeypatch):
    """The tutor lies in `site`, where pip has left the record that is given."""
    record = Path("site/rules_tutor-1.dist-info/direct_url.json")
    record.parent.mkdir(parents=True)
    record.with_name("METADATA").write_text("Name: rules-tutor\n")
    monkeypatch.syspath_prepend(os.path.abspath("site"))
    monkeypatch.setattr(own_source, "_CHECKOUT", Path("site").absolute())
    return lambda **fields: record.write_text(json.dumps(fields))


def install_step():
    return yaml.safe_load(WORKFLOW.read_text("utf-8"))["jobs"]["check"]["steps"][-2]


@pytest.mark.parametrize(
    ("origin", "published"),
    [
        (URL, URL),
        ("https://ann:hunter2@example.org/ann/tutor.git?token=hunter2#hunter2", URL),
        ("https://hunter2@example.org/ann/tutor.git", URL),
        ("git@example.org:ann/tutor.git", URL),
        ("ssh://git@example.org/ann/tutor.git", URL),
        ("https://example.org:8443/川", "https://example.org:8443/%E5%B7%9D"),
        ('https://example.org/${{ a }}"$(b)', "https://example.org/%24%7B%7B%20a%20%7D%7D%22%24%28b%29"),
        ("https://ann.lee:12/hunter2@example.org/tutor.git", ""),
        ("https://ann:hunter2/@example.org/tutor.git", ""),
        ("/home/hunter2/tutor", ""),
        ("file:///home/hunter2/tutor", ""),
        ("C:\\Users\\hunter2\\tutor", ""),
        ("git@example.org:/home/hunter2/tutor", ""),
        ("hunter2@example.org:tutor", ""),
        ("git@work:ann/tutor.git", ""),
        ("http://nas.local/tutor.git", ""),
        ("http://127.0.0.1/tutor.git", ""),
    ],
)
def test_a_checkout_gives_what_is_public_of_its_origin(tutor, origin, published):
    checkout("site", origin)
    ran = tutor("pack", "new", "ours")
    assert ran.code == 0 and install_step()["env"] == {"RULES_TUTOR_URL": published}
    assert (published or "fails until you do") in " ".join(ran.out.split())
    assert not [word for word in ("hunter2", "${{", "_target") if word in WORKFLOW.read_text("utf-8") + ran.text]


def test_an_install_from_git_keeps_its_tag(installed_by_pip):
    installed_by_pip(url=URL, vcs_info={"vcs": "git", "requested_revision": "v1.0", "commit_id": "1" * 40})
    assert own_source.own_source() == f"{URL}@v1.0"


def test_an_install_from_a_folder_gives_that_folders_origin(installed_by_pip):
    checkout("my 川牌", URL)
    installed_by_pip(url=Path("my 川牌").absolute().as_uri(), dir_info={})
    assert own_source.own_source() == URL


def test_neither_a_wheel_nor_a_repository_round_the_install_is_a_source(installed_by_pip):
    checkout(".", "https://example.org/ann/her-pack.git")
    installed_by_pip(url="https://example.org/rules_tutor.whl", archive_info={})
    assert own_source.own_source() is None


@pytest.mark.skipif(os.name == "nt", reason="the workflow runs in a POSIX shell")
@pytest.mark.parametrize(("origin", "pip_is_told"), [(URL, f"install git+{URL}\n"), ("../tutor", "")])
def test_the_install_step_uses_the_url_or_fails(tutor, origin, pip_is_told):
    checkout("site", origin)
    tutor("pack", "new", "ours")
    step = install_step()
    script = f'pip() {{ echo "$@"; }}; {step["run"]}'
    done = subprocess.run(["/bin/sh", "-ec", script], env=step["env"], capture_output=True, text=True)
    assert (done.stdout, done.returncode == 0) == (pip_is_told, bool(pip_is_told))
