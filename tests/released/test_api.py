"""A program written against a released commit's modules, classes and functions keeps working."""

import pkgutil
import shutil
import subprocess
import tarfile
from io import BytesIO

import griffe
import pytest

from tests.support.world import ROOT

RELEASES = ["fd47287"]


def unpack(commit, folder):
    archive = subprocess.run(["git", "archive", commit, "bot"], cwd=ROOT, capture_output=True)
    assert not archive.returncode, f"this test needs the git history back to {commit}"
    with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
        for member in filter(tarfile.TarInfo.isfile, files):
            (folder / member.name).parent.mkdir(parents=True, exist_ok=True)
            (folder / member.name).write_bytes(files.extractfile(member).read())
    return folder


def load(folder):
    return griffe.load("bot", search_paths=[folder], try_relative_path=False, resolve_aliases=True)


def breakages(old, new):
    found = [
        f"{each.obj.path}: {each.kind.value}"
        for each in griffe.find_breaking_changes(old, new)
        if each.kind is not griffe.BreakageKind.ATTRIBUTE_CHANGED_VALUE
        and not is_still_inherited(each)
    ]
    return found + list(what_griffe_overlooks(old, new))


def is_still_inherited(breakage):
    """Griffe looks only at direct bases, but a class put between the two breaks no program."""
    if breakage.kind is not griffe.BreakageKind.CLASS_REMOVED_BASE:
        return False
    ancestors = {each.path for each in breakage.obj.mro()}
    return all(base.canonical_path in ancestors for base in breakage.old_value)


def what_griffe_overlooks(old, new):
    """The order of a named tuple's fields, and whether a function has to be awaited."""
    for name, before in old.members.items():
        if name.startswith("_") or before.is_alias or name not in new.members:
            continue
        after = new.members[name]
        if before.is_function and ("async" in before.labels) != ("async" in after.labels):
            yield f"{before.path}: async changed"
        if before.is_class and "NamedTuple" in map(str, before.bases):
            kept, added = fields(after)[: len(fields(before))], fields(after)[len(fields(before)) :]
            if kept != fields(before) or any(after[each].value is None for each in added):
                yield f"{before.path}: fields changed"
        if before.is_module or before.is_class:
            yield from what_griffe_overlooks(before, after)


def fields(named_tuple):
    return [name for name, each in named_tuple.attributes.items() if "property" not in each.labels]


@pytest.mark.parametrize("commit", RELEASES)
def test_nothing_released_is_gone_or_incompatible(commit, tmp_path):
    found = breakages(load(unpack(commit, tmp_path)), load(ROOT))
    # This enumeration is built from data, which a reading of the source cannot see through.
    assert [each for each in found if not each.startswith("bot.cli.Language")] == []


def test_the_released_languages_of_the_command_line_are_there():
    language = pkgutil.resolve_name("bot.cli.Language")
    assert [language.EN, language.RU, language("ko")] == ["en", "ru", "ko"]


@pytest.mark.parametrize(
    ("file", "before", "after"),
    [
        ("play/endings.py", "def record(", "def note("),
        ("play/moves.py", "game: Game, text: str)", "game: Game, typed: str)"),
        ("play/seat.py", "    random: Random\n", "    random: Random\n    needed: int\n"),
        ("storage/games.py", "    chat_id: int\n", "    first: int\n    chat_id: int\n"),
        ("delivery/intake.py", "async def read(", "def read("),
        ("game/errors.py", "CapitalLetter(InvalidGuess)", "CapitalLetter(Refusal)"),
    ],
)
def test_the_guard_notices(file, before, after, tmp_path):
    old = unpack(RELEASES[0], tmp_path / "old")
    changed = shutil.copytree(old, tmp_path / "new") / "bot" / file
    changed.write_text(changed.read_text("utf-8").replace(before, after), "utf-8")
    assert len(breakages(load(old), load(tmp_path / "new"))) >= 1
