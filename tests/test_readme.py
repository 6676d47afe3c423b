"""The manual names all that the product has, and nothing that it lacks."""

import re

import pytest
from typer.main import get_command

from bot.app.features import FEATURES
from bot.cli import commands
from bot.view.texts import LOCALES
from tests.support.world import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
CHANGELOG = ROOT / "CHANGELOG.md"


def read(*paths):
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def prose(page):
    return re.sub(r"(?s)```.*?```", "", read(page))


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.+)", prose(page))
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


def exists(folder, target, page=None):
    name, _, anchor = target.partition("#")
    path = folder / name if name else page
    return path.exists() and (not anchor or anchor in anchors(path))


def links(page):
    return re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page))


def command_lines(command, line="hangman"):
    yield line
    for name, each in getattr(command, "commands", {}).items():
        yield from command_lines(each, f"{line} {name}")


@pytest.mark.parametrize("page", [*PAGES, CHANGELOG], ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_anchor_and_picture_is_there(page):
    assert [each for each in links(page) if not exists(page.parent, each, page)] == []


def test_every_page_and_picture_is_linked_to():
    linked = {(page.parent / each.partition("#")[0]) for page in PAGES for each in links(page)}
    assert {*ROOT.glob("docs/*.md"), *ROOT.glob("docs/*.png")} - linked == set()


def test_the_pages_that_the_code_points_to_are_there():
    files = [ROOT / ".env.example", *ROOT.glob("deploy/*"), *LOCALES.glob("*/*.ftl")]
    files += [*ROOT.glob("bot/**/*.py"), *ROOT.glob("benchmarks/*.py")]
    named = re.findall(r"docs/[\w-]+\.md(?:#[\w-]+)?", read(*files))
    assert named and [each for each in named if not exists(ROOT, each)] == []


def test_every_chat_command_is_named():
    assert FEATURES.commands.keys() - set(re.findall(r"`/(\w+)", read(*PAGES))) == set()


def test_every_terminal_command_is_named():
    manual = read(*PAGES)
    lines = list(command_lines(get_command(commands.app)))
    assert "hangman words add" in lines
    assert [each for each in lines if each not in manual] == []


def test_every_make_command_that_it_shows_exists():
    shown = set(re.findall(r"(?m)(?:^|`)make ([a-z-]+)", read(*PAGES)))
    targets = set(re.findall(r"(?m)^([a-z-]+):", read(ROOT / "Makefile")))
    assert {"run", "test"} <= shown <= targets


@pytest.mark.parametrize("name", ["playing", "groups", "learning", "teaching", "owner", "privacy"])
def test_a_name_in_bold_is_on_a_screen(name):
    """Whatever else is in bold ends with a full stop."""
    messages = read(*LOCALES.glob("en/*.ftl"))
    in_bold = re.findall(r"\*\*([^*]+)\*\*", " ".join(prose(ROOT / f"docs/{name}.md").split()))
    labels = [each for each in in_bold if not each.endswith(".")]
    label_of_a_message = r"(?m)[=\]] \W*{}( ?[:(›].*)?$"
    assert labels
    for label in labels:
        assert re.search(label_of_a_message.format(re.escape(label)), messages), label


def test_the_unit_leaves_postgresql_its_tls_and_the_image_keeps_its_data_on_the_volume():
    assert "ProtectHome=tmpfs" in (ROOT / "deploy/hangman.service").read_text().splitlines()
    image = (ROOT / "deploy/Dockerfile").read_text()
    for part in ("ln -s /data /var/lib/hangman", "ENV XDG_DATA_HOME=/var/lib", "ENV HOST=0.0.0.0"):
        assert part in image
