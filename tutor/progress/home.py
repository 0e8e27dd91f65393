"""Where a learner's things are kept."""

import os


def home(*parts: str) -> str:
    folder = os.environ.get("TUTOR_HOME")
    if not folder:
        from platformdirs import user_data_dir

        folder = user_data_dir("rules-tutor", appauthor=False)
    return os.path.join(os.path.expanduser(folder), *parts)
