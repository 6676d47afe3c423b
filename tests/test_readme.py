"""The README and the manual lead nowhere that does not exist."""

import re

from tests.support.world import ROOT


def test_every_link_and_picture_is_there():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        prose = re.sub(r"(?s)```.*?```", "", page.read_text(encoding="utf-8"))
        targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
        assert [each for each in targets if not (page.parent / each).exists()] == []


def test_the_unit_leaves_postgresql_its_tls_and_the_image_keeps_its_data_on_the_volume():
    assert "ProtectHome=tmpfs" in (ROOT / "deploy/hangman.service").read_text().splitlines()
    image = (ROOT / "deploy/Dockerfile").read_text()
    for part in ("ln -s /data /var/lib/hangman", "ENV XDG_DATA_HOME=/var/lib", "ENV HOST=0.0.0.0"):
        assert part in image
