"""How long a word list takes to load: `python -m benchmarks.loading`."""

import tempfile
import time
from itertools import islice, product
from pathlib import Path
from string import ascii_lowercase

from bot.words.reader import read_file

SIZES = (50_000, 500_000)
WORDS_A_CATEGORY = 1_000


def write_list(path: Path, size: int) -> None:
    """In the form of the shipped lists, with clues short enough for the largest to fit 20 MB."""
    with path.open("w", encoding="utf-8") as file:
        for number, letters in enumerate(islice(product(ascii_lowercase, repeat=7), size)):
            if number % WORDS_A_CATEGORY == 0:
                file.write(f"\n## Category {number}\n\n")
            file.write(f"- {''.join(letters)} — the clue of word {number}\n")


def measure(path: Path, size: int) -> str:
    write_list(path, size)
    start = time.perf_counter()
    reading = read_file(path)
    seconds = time.perf_counter() - start
    assert len(reading.entries) == size
    megabytes = path.stat().st_size / 2**20
    return (
        f"{size:,} words, {megabytes:.1f} MB: {seconds:.2f} s, {seconds / size * 1e6:.1f} µs each"
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for size in SIZES:
            print(measure(Path(folder, "words.md"), size))


if __name__ == "__main__":
    main()
