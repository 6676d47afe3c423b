"""Telling the work that holds up everyone's moves from the work that is done beside them."""

import inspect

from bot.delivery.batch import Batch


def is_in_a_batch():
    frame = inspect.currentframe()
    while frame and frame.f_code is not Batch.run.__code__:
        frame = frame.f_back
    return frame is not None
