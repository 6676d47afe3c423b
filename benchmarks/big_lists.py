"""Generated word lists, with lengths and letters distributed roughly as in English."""

from random import Random

from bot.game.alphabet import LATIN

SIZES = (50_000, 500_000)
WORDS_A_CATEGORY = 1_000


def write_list(path, size):
    """In the form of the shipped lists, with clues short enough for the largest to fit 20 MB."""
    random, words = Random(size), {}
    weights = [0.87**place for place in range(26)]
    while len(words) < size:
        length = round(random.triangular(4, 13, 7))
        words["".join(random.choices(LATIN.by_frequency, weights, k=length))] = None
    with path.open("w", encoding="utf-8") as file:
        for number, word in enumerate(words):
            if number % WORDS_A_CATEGORY == 0:
                file.write(f"\n## Category {number}\n\n")
            file.write(f"- {word} — clue of word {number}\n")
    return path
