"""Rebuild engines/changchun/distances/table.bin: python -m scripts.build_table"""

from pathlib import Path

from engines.changchun.distances.profiles import TABLE_PATH
from engines.changchun.distances.targets import build_file

if __name__ == "__main__":
    print(f"{Path(TABLE_PATH).write_bytes(build_file()):,} bytes")
