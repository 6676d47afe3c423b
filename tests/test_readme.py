"""The README's game is one that the bot really plays."""

from tests.support.world import ROOT


async def test_the_board_in_the_readme_is_real(ann):
    board = await ann.plays("/start", *"bcer")
    assert f"```\n{board.text}\n```" in (ROOT / "README.md").read_text(encoding="utf-8")
