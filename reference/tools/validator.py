"""A Kattis input validator: exits with 42 if standard input is valid, else 43."""

from __future__ import annotations

import re
import sys

VALID = 42
INVALID = 43
MIN_SIZE = 2
MAX_SIZE = 100
MAX_SNAKES = 5
MAX_MAZES = 500
HEADER = re.compile(r"(0|[1-9][0-9]{0,2}) ([0-9])")


class InvalidInput(Exception):
    def __init__(self, line_number: int, reason: str) -> None:
        super().__init__(f"line {line_number}: {reason}")


def check_maze(lines: list[str], header_line: int) -> int:
    """Checks the maze whose header has this line number, and returns its N."""
    header = HEADER.fullmatch(lines[header_line - 1])
    if header is None:
        raise InvalidInput(
            header_line,
            "expected `N M` with M from 0 to 9, one space, no leading zeros, and LF",
        )
    size, kinds = int(header[1]), int(header[2])
    if not MIN_SIZE <= size <= MAX_SIZE:
        raise InvalidInput(header_line, f"N must be from {MIN_SIZE} to {MAX_SIZE}")
    rows = lines[header_line : header_line + size]
    allowed = "KTS.#" + "123456789"[:kinds]
    for line_number, row in enumerate(rows, header_line + 1):
        for cell in row:
            if cell not in allowed:
                raise InvalidInput(line_number, f"{cell!a} is not one of {allowed}")
        if len(row) != size:
            raise InvalidInput(line_number, f"expected {size} cells, not {len(row)}")
    if len(rows) != size:
        raise InvalidInput(header_line, f"expected {size} rows, not {len(rows)}")
    cells = "".join(rows)
    for unique in "KT":
        if cells.count(unique) != 1:
            raise InvalidInput(header_line, f"the maze needs exactly one {unique}")
    if cells.count("S") > MAX_SNAKES:
        raise InvalidInput(header_line, f"more than {MAX_SNAKES} snakes")
    return size


def check_file(text: str) -> None:
    *lines, unfinished = text.split("\n")
    if unfinished:
        raise InvalidInput(len(lines) + 1, "the last line must end with LF")
    mazes = 0
    line_number = 1
    while line_number <= len(lines) and lines[line_number - 1] != "0 0":
        mazes += 1
        if mazes > MAX_MAZES:
            raise InvalidInput(line_number, f"more than {MAX_MAZES} mazes")
        line_number += check_maze(lines, line_number) + 1
    if line_number > len(lines):
        raise InvalidInput(line_number, "the final `0 0` is missing")
    if line_number < len(lines):
        raise InvalidInput(line_number + 1, "nothing may follow `0 0`")
    if mazes == 0:
        raise InvalidInput(line_number, "there must be at least one maze")


def main() -> int:
    try:
        # Bytes keep any CR, and Latin-1 decodes them all.
        check_file(sys.stdin.buffer.read().decode("latin-1"))
    except InvalidInput as error:
        print(error, file=sys.stderr)
        return INVALID
    return VALID


if __name__ == "__main__":
    sys.exit(main())
