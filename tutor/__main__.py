"""The process's entry point."""

import gc
import signal
import sys


def _stop(number: int, frame: object) -> None:
    """Leaving by an exception lets a game be saved, and scratch files be removed."""
    sys.exit(128 + number)


def run() -> None:
    # Imports make many objects and almost no garbage, so collecting as often as usual only delays the first answer.
    gc.set_threshold(200_000)
    for name in ("SIGHUP", "SIGTERM"):
        # Under nohup, a signal that is ignored stays so.
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), _stop)
    from tutor.cli.main import main

    code = main()
    gc.freeze()
    sys.exit(code)


if __name__ == "__main__":
    run()
