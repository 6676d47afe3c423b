"""Runs a function in a process of its own, where it can be stopped and its memory capped.

A thread can do neither, and while it computes it holds up every chat, since all threads share one
interpreter. Run as a module, this file is that process.
"""

import asyncio
import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")

MAX_MEGABYTES = 300
_WAIT_FOR_ROOM = 4


class OutOfTime(Exception):
    pass


class OutOfMemory(Exception):
    pass


class Unavailable(Exception):
    """Every worker is busy, or the service is stopping. The same call may succeed later."""


class Workers:
    def __init__(self, most: int, seconds: int) -> None:
        self.most = most
        self.seconds = seconds
        self._room = asyncio.Semaphore(most)

    async def run(self, call: Callable[[], T]) -> T:
        """Returns what `call` returns, and raises what it raises. Both must survive pickling."""
        await self._wait_for_room()
        try:
            result: T | Exception = pickle.loads(await self._in_a_process(pickle.dumps(call)))
        finally:
            self._room.release()
        if isinstance(result, Exception):
            raise result
        return result

    async def _wait_for_room(self) -> None:
        try:
            # Python 3.11's `wait_for` can swallow a cancellation, and so a caller's deadline.
            async with asyncio.timeout(_WAIT_FOR_ROOM):
                await self._room.acquire()
        except TimeoutError:
            raise Unavailable from None

    async def _in_a_process(self, request: bytes) -> bytes:
        process = await _start(self.seconds)
        try:
            async with asyncio.timeout(self.seconds):
                answer, _ = await process.communicate(request)
        except TimeoutError:
            raise OutOfTime from None
        finally:
            await _end(process)
        if process.returncode in (-signal.SIGTERM, -signal.SIGINT):
            raise Unavailable
        if process.returncode:
            # A process that has no memory left may not even manage to say so.
            raise OutOfMemory
        return answer


async def _start(seconds: int) -> asyncio.subprocess.Process:
    # Its errors are discarded, since a library may quote the words that it was reading.
    return await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-m", __name__, str(seconds),
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=asyncio.subprocess.PIPE, stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.DEVNULL, start_new_session=True,
    )  # fmt: skip


async def _end(process: asyncio.subprocess.Process) -> None:
    if process.returncode is None:
        process.kill()
        await process.wait()


def _limit_this_process(seconds: int) -> None:
    if sys.platform == "win32":
        return
    import resource

    os.nice(10)
    # The parent keeps the time. This limit only ends a worker whose parent was killed.
    limits = {resource.RLIMIT_CPU: seconds + 2, resource.RLIMIT_AS: MAX_MEGABYTES << 20}
    for kind, most in (limits | {resource.RLIMIT_CORE: 0}).items():
        # macOS refuses a limit on memory.
        with suppress(ValueError):
            resource.setrlimit(kind, (most, most))


def _answer(request: bytes) -> Any:
    try:
        return pickle.loads(request)()
    except MemoryError:
        os._exit(1)
    except Exception as error:
        return error


if __name__ == "__main__":
    _limit_this_process(int(sys.argv[1]))
    sys.stdout.buffer.write(pickle.dumps(_answer(sys.stdin.buffer.read())))
