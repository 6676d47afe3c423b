"""The README and the manual lead nowhere that does not exist."""

import re

from tests.support.world import ROOT


def test_every_link_and_picture_is_there():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
        assert [each for each in targets if not (page.parent / each).exists()] == []
