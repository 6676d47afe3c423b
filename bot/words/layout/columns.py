"""Gives each column of a table its role, by its name where that is known, else by its contents."""

from collections.abc import Sequence
from itertools import chain, cycle

from bot.words.cells.traits import is_capitalised, is_wordlike, main_script, repeats, share
from bot.words.cells.vocabulary import Name, is_topic
from bot.words.layout.contents import Grid, explains, holds_phrases, holds_words, is_longer, kind_of
from bot.words.rows import is_phrase
from bot.words.shipped import differ_in_language


class Casting:
    """`roles` has "word", "clue", "category" or "" for each column."""

    def __init__(self, grid: Grid, names: Sequence[Name], header: Sequence[str], loose: bool):
        self.grid = grid
        self.loose = loose
        self.cells = grid.columns
        width = len(self.cells)
        self.header = header
        self.is_export = bool(names) and not header
        self.names = [*names, *[Name()] * (width - len(names))]
        self.roles = [""] * width
        self.sure = not width or (self._cast() and not self._skips_likely_words())
        """Whether the table has a plain shape. If not, the roles are only the best reading."""

    def _cast(self) -> bool:
        if self._repeated_names():
            return self.roles.count("clue") in (0, self.roles.count("word"))
        self._give("category", self._named("category", "unit"))
        word = self._named_word()
        if word is None:
            return self._by_contents()
        return self._by_names(word)

    def _skips_likely_words(self) -> bool:
        """A name such as `Type` or `Number words` may head the words, or their only clues."""
        word = self.roles.index("word")
        skipped = self._rivals(word, "skip")
        return bool(skipped) and ("clue" not in self.roles or skipped[0] < word)

    def _named(self, *kinds: str) -> list[int]:
        """The columns without a role that have these kinds of name. Empty ones come last."""
        free = [place for place, role in enumerate(self.roles) if not role]
        places = [place for kind in kinds for place in free if self.names[place].kind == kind]
        return sorted(places, key=lambda place: not self.cells[place])

    def _holding_text(self, *kinds: str) -> list[int]:
        """Of those, the ones that could hold words or clues, from left to right."""
        filled = filter(self.cells.__getitem__, self._named(*kinds))
        return sorted(place for place in filled if not kind_of(self.cells[place]))

    def _give(self, role: str, places: Sequence[int]) -> None:
        if places and role not in self.roles:
            self.roles[places[0]] = role

    def _repeated_names(self) -> bool:
        """Tables side by side: each is cast like the first."""
        word = self._named_word()
        if word is None or len(words := self._twins(word)) < 2:
            return False
        clues = [place for place in self._named("clue", "language", "back") if place not in words]
        for place in self._named("category"):
            self.roles[place] = "category"
        for role, firsts in (("word", words), ("clue", clues)):
            for place in chain.from_iterable(map(self._twins, firsts[:1])):
                self.roles[place] = role
        return True

    def _twins(self, first: int) -> list[int]:
        labels = [name.lower().strip(" 0123456789") for name in self.header]
        alike = (place for place, name in enumerate(self.names) if name == self.names[first])
        return [place for place in alike if labels[place : place + 1] == labels[first : first + 1]]

    def _named_word(self) -> int | None:
        """Not one in a script that cannot be played, nor a front that explains its back."""
        backs = [self.cells[place] for place in self._named("back")]
        for place in self._named("word", "language", "front", "back"):
            cells = self.cells[place]
            if main_script(cells) == "other":
                continue
            if self.names[place].kind != "front" or not any(explains(cells, b) for b in backs):
                return place
        return None

    def _by_names(self, word: int) -> bool:
        """Sure unless a column that is left over could as well be the word or the clue."""
        # A language may head the translations of a column before it, such as `Adjective`.
        rivals = [place for place in self._rivals(word, "", "front") if place < word]
        self._give("word", [*rivals, word])
        word = self.roles.index("word")
        self._give("clue", self._named("clue"))
        if "clue" in self.roles:
            return not rivals and not self._holding_text("word")
        named = self._without_examples(word, self._named("language", "word", "back", "front"))
        self._give("clue", named)
        if named:
            others = [*rivals, *self._holding_text("language", "word")]
            return not others and not self._is_example(word, named[0])
        others = [place for place in self._holding_text("") if not _is_constant(self.cells[place])]
        self._hints_for(word, others)
        return not rivals and self._are_plain_hints(word, others)

    def _rivals(self, word: int, *kinds: str) -> list[int]:
        """The columns with these kinds of name that could hold the words, unless `Word` is said."""
        varied = (place for place in self._holding_text(*kinds) if not repeats(self.cells[place]))
        is_open = self.names[word].kind != "word"
        return [place for place in varied if is_open and holds_words(self.cells[place])]

    def _by_contents(self) -> bool:
        places = self._holding_text("")
        if not places:
            self._give("word", [*filter(self.cells.__getitem__, self._named("", "clue")), 0])
            return sum(map(bool, self.cells)) < 2
        if self._are_side_by_side(places):
            for place, role in zip(places, cycle(("word", "clue"))):
                self.roles[place] = role
            return False
        if len(places) > 1 and not any(self.roles) and self._all_alike(places):
            return self._only_words(places)
        return self._one_word_column(places)

    def _one_word_column(self, places: list[int]) -> bool:
        word = next(place for place in places if not self._gives_way(place, places))
        self.roles[word] = "word"
        self._give("clue", self._named("clue"))
        others = [place for place in places if place != word]
        if self._has_loose_commas(word, others):
            self.roles[others[0] :] = ["clue"]
            return self.loose
        self._hints_for(word, others)
        if not self.header and "number" in map(kind_of, self.cells[word + 1 : word + 2]):
            return False  # It may be a count, a week, or the clue of `seven`.
        if len(others) == 1 and self.roles[others[0]] == "clue":
            return self._is_plain_pair(word, others[0])
        return self._are_plain_hints(word, others)

    def _has_loose_commas(self, word: int, others: list[int]) -> bool:
        """Rows of uneven length, where a clue's own commas were taken for those between cells."""
        if self.header or not self.grid.ragged or not others or others[0] < word:
            return False
        return self.loose or not _names_groups(self.cells[others[-1]])

    def _is_plain_pair(self, word: int, clue: int) -> bool:
        words = self.cells[word]
        if clue < word:
            return holds_phrases(self.cells[clue]) and not self.grid.differ_in_script(word, clue)
        foreign = self.grid.differ_in_script(word, clue)
        clues = self.cells[clue]
        is_unclear = self.loose and not self.grid.describes(word, clue)
        if self._is_example(word, clue) or (is_unclear and not differ_in_language(words, clues)):
            return False
        if holds_phrases(words):
            return foreign and share(is_wordlike, words) > 0.7
        return not (_is_constant(words) or repeats(clues) or is_longer(words, clues))

    def _are_plain_hints(self, word: int, others: list[int]) -> bool:
        """Each unnamed column is plainly a clue, plainly a category, or examples of use."""
        for place in others:
            cells = self.cells[place]
            plain = {
                "clue": self.grid.describes(word, place) and not self._is_example(word, place),
                "category": repeats(cells) and _names_groups(cells) and not _is_constant(cells),
                "": self.grid.is_example(word, place),
            }
            if not plain[self.roles[place]]:
                return False
        return True

    def _is_example(self, word: int, clue: int) -> bool:
        """In a flashcard export such a sentence is meant for a clue, as that of a cloze is."""
        return not self.is_export and self.grid.is_example(word, clue)

    def _are_side_by_side(self, places: list[int]) -> bool:
        words, clues = places[::2], places[1::2]
        are_alike = len({main_script(self.cells[word]) for word in words}) == 1
        are_words = all(holds_words(self.cells[at]) and not repeats(self.cells[at]) for at in words)
        are_pairs = len(words) == len(clues) > 1 and all(map(self.grid.describes, words, clues))
        return are_alike and are_words and are_pairs

    def _only_words(self, places: list[int]) -> bool:
        """Sure of a run of words that makes no columns, and under well-known names of groups."""
        for place in places:
            self.roles[place] = "word"
        if self.header:
            is_large = len(places) > 2 and len(self.grid.rows) > 1
            return is_large and share(is_topic, self.header) >= 0.7
        return len(self.grid.rows) == 1 or (self.loose and self.grid.ragged)

    def _all_alike(self, places: list[int]) -> bool:
        first, *others = places
        if len(self.grid.rows) == 1 and not self.header:
            return len(others) > 1 and not is_phrase(self.cells[others[-1]][0], 3)
        columns = [self.cells[place] for place in places]
        if any(map(repeats, columns)) or holds_phrases(columns[0]):
            return False
        topics = share(lambda name: is_topic(name) or name[-1:].isdigit(), self.header)
        if len(others) > 1 and topics > 0.7:
            return not any(map(holds_phrases, columns))
        if any(self.grid.describes(first, other) for other in others):
            return False
        if self.header:
            return len(others) > 1 or topics >= 0.5
        return len(others) > 2 or (self.loose and len(others) > 1)

    def _gives_way(self, place: int, places: list[int]) -> bool:
        """The first column has the words, unless it plainly groups or explains another."""
        cells = self.cells[place]
        later = [self.cells[each] for each in places if each > place]
        return any(_groups(cells, other) or explains(cells, other) for other in later)

    def _hints_for(self, word: int, others: list[int]) -> None:
        """A lone column is the clue, unless it repeats before the word or before an empty one."""
        places = self._without_examples(word, others)
        groups = [place for place in places if _names_groups(self.cells[place])]
        if len(places) == 1 and "clue" not in self.roles:
            fits = places[0] < word or self.cells[places[0] + 1 :] == [[]]
            groups = [place for place in groups if fits and repeats(self.cells[place])]
        self._give("category", sorted(groups, key=lambda place: len(set(self.cells[place]))))
        places = [place for place in places if not self.roles[place]]
        places.sort(key=lambda place: self.grid.respells(word, place))
        self._give("clue", sorted(places, key=lambda place: not self.grid.describes(word, place)))

    def _without_examples(self, word: int, others: list[int]) -> list[int]:
        """They make hints only where there is nothing better."""
        return [place for place in others if not self.grid.is_example(word, place)] or others[:1]


def _is_constant(cells: Sequence[str]) -> bool:
    return len(cells) > 2 and len(set(cells)) == 1


def _names_groups(cells: Sequence[str]) -> bool:
    """Some values come again, or the list is too short for that and they look like topics."""
    if _is_constant(cells):
        return is_capitalised(cells[0]) or is_topic(cells[0])
    if repeats(cells):
        return True
    named = share(lambda cell: is_capitalised(cell) and cell[-1] not in ".?!", cells) == 1
    return len(cells) < 8 and named and holds_words(cells)


def _groups(first: Sequence[str], second: Sequence[str]) -> bool:
    """Whether the first column holds the categories of the words in the second."""
    if not repeats([cell.lower() for cell in first]) or repeats(second) or not holds_words(second):
        return False
    # A word with several meanings repeats too, but only two or three times.
    named = share(is_capitalised, first) > 0.8 and share(is_capitalised, second) < 0.3
    return named or len(first) >= 3 * len(set(first)) or share(is_topic, first) > 0.6
