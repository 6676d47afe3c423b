"""How soon the command answers, against importing the library that reads its arguments."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.rig import AS_HOSTED, spread
from tests.support.world import clean_environment

ROUNDS = 21
BASELINE = 'python -c "import typer"'


def commands():
    python = AS_HOSTED if AS_HOSTED.exists() else Path(sys.executable)
    hangman = python.with_name("hangman")
    return {
        BASELINE: [python, "-c", "import typer"],
        "hangman --version": [hangman, "--version"],
        "hangman -h": [hangman, "-h"],
        "hangman play, given up at once": [hangman, "play"],
    }


def milliseconds(command, folder):
    env = clean_environment()
    began = time.perf_counter()
    subprocess.run(command, input=b"", capture_output=True, check=True, cwd=folder, env=env)
    return (time.perf_counter() - began) * 1000


async def main():
    times = {name: [] for name in commands()}
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(ROUNDS):
            for name, command in commands().items():
                times[name].append(milliseconds(command, folder))
    print(f"Medians of {ROUNDS} interleaved runs, with the lowest and highest")
    for name, each in times.items():
        ratio = median(each) / median(times[BASELINE])
        print(f"{name}: {spread(each)} ms, {ratio:.1f} times the import")
