"""A page's line may be pasted at a prompt that asked for something else."""

from tutor.content.line_pieces import has_a_line


class Pasted(Exception):
    def __init__(self, line: str) -> None:
        self.line = line


def unless_pasted(line: str) -> str:
    """Raises `Pasted`."""
    if has_a_line(line):
        raise Pasted(line)
    return line
