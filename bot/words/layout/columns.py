"""Gives each column of a table its role, by its name where that is known, else by its contents."""

import re
from collections.abc import Sequence

from bot.words.cells.traits import is_capitalised, is_wordlike, main_script, repeats, share
from bot.words.cells.vocabulary import Name, is_topic
from bot.words.layout.contents import Grid, explains, holds_phrases, holds_words, is_longer, kind_of
from bot.words.parts import Doubt, doubt
from bot.words.rows import is_phrase

_WORD_KINDS = ("word", "language", "front")
_RESPELLED = re.compile(r"[\w']+(?:-\w+)+|\w*'\w+")
"""Such as KAN-dul."""


class Casting:
    """`roles` has "word", "clue", "category", "sound" or "" for each column."""

    def __init__(self, grid: Grid, names: Sequence[Name], header: Sequence[str], loose: bool):
        self.grid = grid
        self.header = header
        self.loose = loose
        width = max(grid.width, len(names))
        self.names = [*names, *[Name()] * (width - len(names))]
        self.cells = [*grid.columns, *[[]] * (width - len(grid.columns))]
        self.roles = [""] * width
        self.doubts: list[Doubt] = []
        self.refusal = ""
        """Why the roles are no better than a guess."""
        if width:
            self._cast()

    def _cast(self) -> None:
        for place in self._named("sound"):
            self.roles[place] = "sound"
        if self._repeated_names():
            return
        self._give("category", [*self._named("category"), *self._units()])
        word = self._named_word()
        if word is None:
            self._by_contents()
            return
        self.roles[word] = "word"
        self._give("clue", self._named("clue", "language", "word", "back", "front"))
        self._unnamed_beside(word)

    def _named(self, *kinds: str) -> list[int]:
        """The columns without a role that have these kinds of name. Empty ones come last."""
        free = [place for place, role in enumerate(self.roles) if not role]
        places = [place for kind in kinds for place in free if self.names[place].kind == kind]
        return sorted(places, key=lambda place: not self.cells[place])

    def _units(self) -> list[int]:
        return [place for place in self._named("unit") if not kind_of(self.cells[place])]

    def _give(self, role: str, places: Sequence[int]) -> None:
        if places and role not in self.roles:
            self.roles[places[0]] = role

    def _repeated_names(self) -> bool:
        """Tables side by side: each is cast like the first."""
        named = [place for place, name in enumerate(self.names) if name.kind]
        word = self._named_word()
        twins = [place for place in named if word is not None and self._twins(place, word)]
        if len(twins) < 2:
            return False
        clues = [place for place in self._named("clue", "language", "back") if place not in twins]
        for place in named:
            if self.names[place].kind == "category":
                self.roles[place] = "category"
            if place in twins:
                self.roles[place] = "word"
            if clues and self._twins(place, clues[0]):
                self.roles[place] = "clue"
        return True

    def _twins(self, first: int, second: int) -> bool:
        labels = {self._label(first), self._label(second)}
        alike = len({label.lower().strip(" 0123456789") for label in labels}) == 1
        return alike and self.names[first] == self.names[second]

    def _label(self, place: int) -> str:
        if place < len(self.header):
            return self.header[place]
        return ""

    def _named_word(self) -> int | None:
        for place in self._named(*_WORD_KINDS):
            cells = self.cells[place]
            others = self._named("back", "language")
            if self.names[place].kind == "word" and main_script(cells) != "other":
                return place
            if not cells or not any(self._explains(place, other) for other in others):
                return place
        return next(iter(self._named("back")), None)

    def _explains(self, first: int, second: int) -> bool:
        """Sentences beside their translations are left in the order of the header."""
        if self.names[first].kind == "language" and main_script(self.cells[first]) != "other":
            return False
        return first != second and explains(self.cells[first], self.cells[second])

    def _unnamed_beside(self, word: int) -> None:
        """An unknown name beside known ones may still be the clue's."""
        unknown = self._unknown()
        if sum(bool(name.kind) for name in self.names) == 1 and len(self.names) <= 3:
            self._hints_for(word, unknown)
            if "clue" in self.roles and not self.grid.describes(word, self.roles.index("clue")):
                self._doubt("reading-doubt-clue", self.roles.index("clue"))
            return
        described = [place for place in unknown if self.grid.describes(word, place)]
        places = self._without_leaks(word, described)
        if places and "clue" not in self.roles:
            self.roles[places[0]] = "clue"
            self._doubt("reading-doubt-clue", places[0])

    def _doubt(self, reason: str, place: int) -> None:
        self.doubts.append(doubt(reason, self.cells[place][0]))

    def _unknown(self) -> list[int]:
        """The columns of text that nothing names."""
        places = [place for place in self._named("") if self.cells[place]]
        for place in places:
            if kind_of(self.cells[place]) == "sound":
                self.roles[place] = "sound"
        return [place for place in places if not kind_of(self.cells[place])]

    def _by_contents(self) -> None:
        places = self._unknown()
        if not places:
            self._give("word", [*filter(self.cells.__getitem__, self._named("", "clue")), 0])
            return
        if self._side_by_side(places) or self._only_words(places):
            return
        word = self._word_among(places)
        self.roles[word] = "word"
        self._give("clue", self._named("clue"))
        others = [place for place in places if place != word]
        if self.loose and self.grid.ragged and others and others[0] > word:
            self.roles[others[0] :] = ["clue"]
            return
        self._hints_for(word, others)

    def _side_by_side(self, places: list[int]) -> bool:
        pairs = list(zip(places[::2], places[1::2], strict=False))
        if len(places) < 4 or len(places) % 2:
            return False
        if any(self.grid.differ_in_script(places[0], word) for word, _ in pairs):
            return False
        for word, clue in pairs:
            words = self.cells[word]
            if repeats(words) or not holds_words(words) or not self.grid.describes(word, clue):
                return False
        for word, clue in pairs:
            self.roles[word] = "word"
            self.roles[clue] = "clue"
        return True

    def _only_words(self, places: list[int]) -> bool:
        if len(places) < 2 or any(self.roles) or not self._all_alike(places):
            return False
        for place in places:
            self.roles[place] = "word"
        if self.header and (len(places) == 2 or share(is_topic, self.header) < 0.7):
            self.doubts.append(doubt("reading-doubt-categories", self.header[places[0]]))
        return True

    def _all_alike(self, places: list[int]) -> bool:
        first, *others = places
        if len(self.grid.rows) == 1 and not self.header:
            last = self.cells[others[-1]][0]
            return len(others) > 2 or (len(others) == 2 and not is_phrase(last, 3))
        columns = [self.cells[place] for place in places]
        if any(map(repeats, columns)) or holds_phrases(columns[0]):
            return False
        if len(others) > 1 and share(is_topic, list(filter(None, self.header))) > 0.7:
            return not any(map(holds_phrases, columns))
        if any(self.grid.describes(first, other) for other in others):
            return False
        if self.header:
            return len(others) > 1 or share(is_topic, list(filter(None, self.header))) >= 0.5
        if self.loose and len(others) == 1:
            self.refusal = "reading-ambiguous-pairs"
            return False
        return self.loose or len(others) > 2

    def _word_among(self, places: list[int]) -> int:
        """The first column, unless it plainly holds the categories or the clues of another."""
        word = next(place for place in places if not self._gives_way(place, places))
        if word != places[0] and self._variety(word) < 1:
            later = [place for place in places if place >= word and holds_words(self.cells[place])]
            word = max(later, key=self._variety, default=word)
        self._check_word(word, places)
        return word

    def _gives_way(self, place: int, places: list[int]) -> bool:
        cells = self.cells[place]
        later = [self.cells[each] for each in places if each > place]
        if any(_groups(cells, other) or explains(cells, other) for other in later):
            return True
        if len(later) == 2 and repeats(later[0]) and is_longer(cells, later[1]):
            self._doubt("reading-doubt-word", places[-1])
            return True
        return False

    def _variety(self, place: int) -> float:
        return len({cell.lower() for cell in self.cells[place]}) / len(self.cells[place])

    def _check_word(self, word: int, places: list[int]) -> None:
        cells = self.cells[word]
        first = self.cells[places[0]]
        if len(places) > 1 and len(first) > 3 and len(set(first)) == 1:
            self.refusal = "reading-needs-header"
        if len(places) > 1 and holds_phrases(cells) and not self._translated(word, places):
            self.refusal = "reading-needs-header"
        if len(places) == 2 and self._may_be_reversed(word, *places):
            self._doubt("reading-doubt-word", word)

    def _may_be_reversed(self, word: int, first: int, second: int) -> bool:
        if word == first:
            return is_longer(self.cells[first], self.cells[second])
        return not holds_phrases(self.cells[first]) or self.grid.differ_in_script(first, second)

    def _translated(self, word: int, places: list[int]) -> bool:
        """A phrase book: sentences short enough to play, beside another script."""
        cells = self.cells[word]
        asked = share(lambda cell: cell.endswith(("?", "!")), cells) > 0.3
        foreign = any(self.grid.differ_in_script(word, other) for other in places)
        return share(is_wordlike, cells) > 0.7 and (foreign or asked)

    def _hints_for(self, word: int, others: list[int]) -> None:
        places = self._without_leaks(word, others)
        if "category" not in self.roles and (len(places) > 1 or "clue" in self.roles):
            self._give("category", self._categories(word, places))
        places = [place for place in places if not self.roles[place]]
        if places and places[0] < word and repeats(self.cells[places[0]]):
            self._give("category", [places.pop(0)])
        if len(places) == 1 and self._awaits_clue(places[0]):
            self._give("category", [places.pop()])
        self._give("clue", sorted(places, key=lambda place: not self.grid.describes(word, place)))
        self._numbers_beside(word)
        self._check_hints(word, [place for place in places if not self.roles[place]])

    def _awaits_clue(self, place: int) -> bool:
        """A last column that is there but empty is the clue's, which makes this the category."""
        empty_last = len(self.cells) == place + 2 and not self.cells[-1]
        return empty_last and repeats(self.cells[place])

    def _without_leaks(self, word: int, others: list[int]) -> list[int]:
        """Pronunciations never make hints, and examples only where there is nothing better."""
        respelled = self._respelling(word, others)
        for place in others:
            if place in respelled or self._is_sound(word, place, alone=len(others) == 1):
                self.roles[place] = "sound"
                self._doubt("reading-doubt-sound", place)
        places = [place for place in others if not self.roles[place]]
        clues = [place for place in places if not self.grid.is_example(word, place)]
        if places and not clues:
            return [places[0]]
        return clues

    def _respelling(self, word: int, others: list[int]) -> list[int]:
        """Of several columns in another script, the one that has `эпл` rather than `яблоко`."""
        foreign = [place for place in others if self.grid.differ_in_script(word, place)]
        foreign = [place for place in foreign if not repeats(self.cells[place])]
        if len(foreign) < 2:
            return []
        echo = {place: self.grid.echo(word, place) for place in foreign}
        best, second, *_ = sorted(foreign, key=echo.__getitem__, reverse=True)
        if echo[best] > 0.5 and echo[best] > echo[second]:
            return [best]
        return []

    def _is_sound(self, word: int, place: int, alone: bool) -> bool:
        if self.grid.differ_in_script(word, place):
            if alone:
                return len(self.cells[place]) > 1 and self.grid.sounds_like(word, place, 0.9)
            return self.grid.sounds_like(word, place, 0.6)
        respelled = share(_RESPELLED.fullmatch, self.cells[place]) > 0.5
        return respelled and self.grid.sounds_like(word, place, 0.5)

    def _categories(self, word: int, places: list[int]) -> list[int]:
        if repeating := [place for place in places if repeats(self.cells[place])]:
            return repeating
        if len(places) != 2:
            return []
        second, third = places
        if self.grid.describes(word, second) and not self.grid.describes(word, third):
            return self._few_values(word, third)
        if self.loose and any(" " in cell and cell.islower() for cell in self.cells[second]):
            self.refusal = "reading-needs-header"  # It may be one clue with a comma in it.
        return self._few_values(word, second)

    def _few_values(self, word: int, place: int) -> list[int]:
        """A column whose every cell is different would give the word away for nothing."""
        cells = self.cells[place]
        if len(set(cells)) < len(cells) or share(is_topic, cells) > 0.6:
            return [place]
        translates = self.grid.differ_in_script(word, place) and share(is_capitalised, cells) < 0.5
        if len(cells) > 7 or (translates and len(cells) > 1):
            return []
        if len(cells) > 1:
            self.doubts.append(Doubt("reading-doubt-columns"))
        return [place]

    def _numbers_beside(self, word: int) -> None:
        """`seven, 7` is a clue and `oak, 3, tall` a category, but counts that fall are neither."""
        place = word + 1
        if len(self.roles) not in (place + 1, place + 2) or self.names[place].kind:
            return
        cells = self.cells[place]
        if kind_of(cells) != "number" or _falls(cells):
            return
        if "clue" in self.roles and repeats(cells):
            self._give("category", [place])
        if not any(self.roles[place:]) and not repeats(cells):
            self._give("clue", [place])

    def _check_hints(self, word: int, left: list[int]) -> None:
        if not left:
            return
        self._doubt("reading-doubt-unused", left[0])
        has_rivals = len(left) > 1 or "category" in self.roles
        if self.header or "clue" not in self.roles or not has_rivals:
            return
        if not self.grid.differ_in_script(word, self.roles.index("clue")):
            self.refusal = "reading-needs-header"


def _groups(first: Sequence[str], second: Sequence[str]) -> bool:
    """Whether the first column holds the categories of the words in the second."""
    if len(first) < 3 or not repeats(first) or repeats(second) or not holds_words(second):
        return False
    if share(is_capitalised, first) > 0.8 and share(is_capitalised, second) < 0.3:
        return share(lambda cell: cell.count(" ") < 2, second) > 0.8
    # A word with several meanings repeats too, but only two or three times.
    single = share(lambda cell: " " not in cell, second) > 0.6
    return single and (len(first) >= 3 * len(set(first)) or share(is_topic, first) > 0.6)


def _falls(cells: Sequence[str]) -> bool:
    numbers = [int(cell) for cell in cells if cell.isdecimal()]
    return len(numbers) > 1 and numbers == sorted(numbers, reverse=True)
