"""Run the tutor from a checkout, setting up `.venv` first if need be.

python3 run.py [ARGUMENTS]        the same as `tutor ARGUMENTS`
python3 run.py test [ARGUMENTS]   the tests; any arguments go to pytest
"""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def set_up(extra: str) -> None:
    """Install the project, unless that was done for this very pyproject.toml in this very folder."""
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()[:16]
    done = ENVIRONMENT / f"installed{extra}-{digest}"
    if done.exists() and PYTHON.exists():
        return
    print("Setting up .venv. This is done once.", file=sys.stderr)
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, with_pip=True)
    install = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", f".{extra}"]
    if subprocess.call(install, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit("The set-up failed: see pip's message above.")
    done.touch()


# The annotation is quoted so that a Python too old to evaluate it gets as far as the message.
def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("rules-tutor needs Python 3.11 or later.")
    testing = arguments[:1] == ["test"]
    set_up("[test]" if testing else "")
    # Ctrl-C is for the program that is started here, which ends cleanly by itself.
    signal.signal(signal.SIGINT, lambda number, frame: None)
    if testing:
        # With worksteal, neighbouring tests run in one process and share what they have cached.
        in_parallel = ["-n", "auto", "--dist", "worksteal"]
        return subprocess.call([str(PYTHON), "-m", "pytest", "-q", *in_parallel, *arguments[1:]], cwd=ROOT)
    code = subprocess.call([str(PYTHON), "-P", "-m", "tutor", *arguments])
    if not arguments:
        print("(Here, type `python3 run.py` in place of `tutor`.)", file=sys.stderr)
    return code


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
