"""How the cells of a workbook look."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.features.teaching.classes.queries import Pupil
from bot.util.days import offset_name
from bot.view.markup import width
from bot.view.spreadsheet import Cell, Style
from bot.view.texts import Texts

GREY = "EDEDED"
GREEN = "DFF0D8"
YELLOW = "FFF5CC"
ORANGE = "FCE0BE"
RED = "F8D0D0"
BLUE = "DCE8F8"


def name_width(pupils: Sequence[Pupil]) -> int:
    return max([18, *(width(each.name) for each in pupils)]) + 4


def text(value: str, fill: str = "", align: str = "left", *, is_bold: bool = False) -> Cell:
    """Its format keeps it from becoming a formula when it is edited."""
    return Cell(value, Style("@", fill, align, is_bold))


def heading(value: str) -> Cell:
    return Cell(value, Style("@", GREY, is_bold=True, wraps=True))


def share(value: float | None, fill: str = "", remark: str = "", *, is_bold: bool = False) -> Cell:
    """The remark is in its format, so it shows in print and the cell is still a number."""
    number_format = "0%"
    if remark:
        number_format = f'0%" {remark}"'
    return Cell(value, Style(number_format, fill, is_bold=is_bold, shrinks=True))


def total(value: float | None) -> Cell:
    return share(value, GREY, is_bold=True)


def moment(texts: Texts, at: float, zone: ZoneInfo, fill: str = "") -> Cell:
    """A spreadsheet's dates have no time zone, so the cell's format names it."""
    if not at:
        return Cell(None, Style(fill=fill))
    number_format = f'{texts("gradebook-date-format")}" {offset_name(at, zone)}"'
    return Cell(datetime.fromtimestamp(int(at), zone), Style(number_format, fill, shrinks=True))
