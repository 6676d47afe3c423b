"""Telling the work that holds up everyone's moves from the work that is done beside them."""

import inspect

from bot.delivery.batch import Batch
from bot.words import file_lists


def read_shipped_lists():
    """Each is read once in a process, within the move that first needs it."""
    for path in file_lists.ALL_SHIPPED.values():
        file_lists._shipped(path)


def is_in_a_batch():
    frame = inspect.currentframe()
    while frame and frame.f_code is not Batch.run.__code__:
        frame = frame.f_back
    return frame is not None
