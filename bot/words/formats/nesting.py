"""What the bullets under a bullet are: its clue and details, its members, or just more words."""

from bot.game.sounds import script
from bot.words import line
from bot.words.cells.traits import is_capitalised, share, size
from bot.words.cells.vocabulary import is_topic
from bot.words.layout.headers import name_of
from bot.words.parts import Doubt
from bot.words.rows import Row

_DETAILS = ("clue", "back", "language", "category", "sound", "skip")


def depth(text: str) -> int:
    return len(text[: len(text) - len(text.lstrip())].expandtabs(4))


class Nesting:
    def __init__(self, sample: list[str]) -> None:
        bullets = list(filter(line.BULLET.match, sample))
        self.top = min(map(depth, bullets), default=0)
        self.any = any(map(self.is_under, bullets))
        families = self._families(bullets)
        parents = [parent for parent, under in families if under]
        steady = len(parents) > 1 and len(parents) >= 0.8 * len(families)
        self.explained = steady and all(len(under) < 2 for _, under in families)
        self.grouped = len(parents) == len(families) and share(_names_group, parents) == 1
        self.doubts: list[Doubt] = []
        if self.explained and not any(_tells(parent, under) for parent, under in families):
            self.doubts.append(Doubt("reading-doubt-nested"))

    def _families(self, bullets: list[str]) -> list[tuple[str, list[str]]]:
        families: list[tuple[str, list[str]]] = []
        for text in bullets:
            if families and self.is_under(text):
                families[-1][1].append(line.unbulleted(text))
            else:
                families.append((line.unbulleted(text), []))
        return families

    def is_under(self, text: str) -> bool:
        return depth(text) > self.top + 1 and bool(line.BULLET.match(text))

    def read(self, rows: list[Row], lines: list[str]) -> tuple[list[Row], int]:
        """The bullet's rows, and how many of the lines under it they account for."""
        under = [line.unbulleted(text) for text in lines]
        if len(rows) != 1 or not under:
            return rows, 0
        if _tells(rows[0].word, under) or (self.explained and not rows[0].clue):
            return [_detailed(rows[0], under)], len(under)
        return rows, 0


def _names_group(text: str) -> bool:
    return is_capitalised(text) or is_topic(text) or text.endswith(":")


def _label(text: str) -> tuple[str, str]:
    """The kind of detail that `Meaning: boils water` gives, and the detail."""
    label, detail = line.word_and_clue(text)
    kind = name_of(label.strip("*_"), compound=False).kind
    if detail and kind in _DETAILS:
        return kind, detail.strip("*_ ")
    return "", text


def _tells(word: str, under: list[str]) -> bool:
    """Whether the bullets speak about the word, rather than being words themselves."""
    if not under or any(_label(text)[0] for text in under):
        return bool(under)
    if any(line.word_and_clue(text)[1] for text in under):
        return False
    foreign = script(under[0]) != script(word) and (len(under) == 1 or not _names_group(word))
    return foreign or share(lambda text: size(text) > 2, under) > 0.5


def _detailed(row: Row, under: list[str]) -> Row:
    details = dict(reversed([_label(text) for text in under]))
    clues = [row.clue, *(details.get(kind, "") for kind in ("clue", "back", "language", ""))]
    clue = next(filter(None, clues), "")
    return row._replace(clue=clue, category=details.get("category", row.category))
