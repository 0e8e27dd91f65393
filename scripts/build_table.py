"""Rebuild the files in engines/changchun/rules/distances: python -m scripts.build_table"""

from pathlib import Path

from engines.changchun.rules.distances import shortcut, targets
from engines.changchun.rules.distances.files import LOOKUP_PATH, SHORTCUT_PATH, file_of

if __name__ == "__main__":
    # The shortcut is worked out from the lookup, so the lookup comes first.
    for path, build_parts in ((LOOKUP_PATH, targets.build_parts), (SHORTCUT_PATH, shortcut.build_parts)):
        file = Path(path)
        size = file.write_bytes(file_of(build_parts()))
        print(f"{file.name}: {size:,} bytes")
