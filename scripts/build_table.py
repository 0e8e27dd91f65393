"""Rebuild the files in engines/changchun/distances: python -m scripts.build_table"""

from pathlib import Path

from engines.changchun.distance_files import SHORTCUT_PATH, TABLE_PATH, file_of
from engines.changchun.rules.distances import shortcut, targets

if __name__ == "__main__":
    # The shortcut is worked out from the table, so the table comes first.
    for path, build_parts in ((TABLE_PATH, targets.build_parts), (SHORTCUT_PATH, shortcut.build_parts)):
        print(f"{Path(path).name}: {Path(path).write_bytes(file_of(build_parts())):,} bytes")
