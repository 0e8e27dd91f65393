"""The process's entry point."""

import gc
import sys


def run() -> None:
    # Imports make many objects and almost no garbage, so collecting as often as usual only delays the first answer.
    gc.set_threshold(50_000)
    from tutor.cli.main import main

    code = main()
    gc.freeze()
    sys.exit(code)


if __name__ == "__main__":
    run()
