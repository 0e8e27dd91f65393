"""How quickly, and in how much memory, each limit is refused: python -m bench.limits"""

import zipfile
from pathlib import Path

from bench.measuring import TUTOR, run, scratch_home


def write_oversized(folder: Path) -> dict[str, tuple[str, ...]]:
    """Input just past each limit, with the arguments that meet it."""
    with (folder / "large.yaml").open("wb") as file:
        file.truncate(20_000_001)
    (folder / "deep.yaml").write_text("[" * 5_000_000)
    lines = ["a0: &a0 [ha, ha]"]
    for level in range(1, 12):
        aliases = ", ".join([f"*a{level - 1}"] * 9)
        lines.append(f"a{level}: &a{level} [{aliases}]")
    (folder / "aliases.yaml").write_text("\n".join(lines))
    with zipfile.ZipFile(folder / "heavy.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for number in range(21):
            archive.writestr(f"{number}.yaml", b"#" * 10_000_000)
    with zipfile.ZipFile(folder / "many.zip", "w") as archive:
        for number in range(20_001):
            archive.writestr(f"{number}.yaml", b"")
    drill = "&a {drill: " + "win " * 2000 + ", count: 50}"
    (folder / "steps.yaml").write_text(f"lesson: a\ngame: sichuan\nsteps: [{drill}{', *a' * 700}]")
    story = "e" + "\u0301" * 100_000
    (folder / "marks.yaml").write_text(f"game: sichuan\nposition: {{hand: 4}}\nask: spare\nstory: {story}", "utf-8")
    names = ("large", "deep", "aliases", "steps", "marks")
    files = {name: ("check", str(folder / f"{name}.yaml")) for name in names}
    return files | {name: ("pack", "add", str(folder / f"{name}.zip")) for name in ("heavy", "many")}


def main() -> None:
    with scratch_home() as folder:
        for name, arguments in write_oversized(folder).items():
            done = run(TUTOR, *arguments)
            print(f"{name:8} exit {done.code} in {done.seconds:.2f} s and {done.megabytes:.0f} MB")


if __name__ == "__main__":
    main()
