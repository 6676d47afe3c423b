"""What one of the owner's commands printed."""

from typing import NamedTuple


class Output(NamedTuple):
    code: int
    text: str

    def lines(self, level):
        return [line for line in self.text.splitlines() if line.startswith(f"[{level}]")]

    @property
    def problem(self):
        assert self.code == 1 and len(self.lines("ERROR")) == 1, self.text
        return self.lines("ERROR")[0]

    def __contains__(self, text):
        return text in self.text
