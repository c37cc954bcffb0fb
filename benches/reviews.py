"""The window's memory through 120 reviews of Ultimate, on Linux.

Each argument is a built window program. docs/figures.md says how to run it.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

REVIEWS = 120


def games() -> list[str]:
    """Each recorded game as it is, upside down and mirrored, so that no two are the same."""
    lines = (Path(__file__).parent / "data/costs-ultimate.jsonl").read_text().splitlines()
    flip = str.maketrans("123456789", "987654321")
    found = []
    for line in lines:
        moves = [move.split(",") for move in json.loads(line)["moves"].split()]
        found.append(" ".join(f"{row},{column}" for row, column in moves))
        found.append(" ".join(f"{row.translate(flip)},{column}" for row, column in moves))
        found.append(" ".join(f"{row},{column.translate(flip)}" for row, column in moves))
    return found[:REVIEWS]


def is_searching(pid: int) -> bool:
    try:
        return any(
            name.read_text() == "search\n" for name in Path(f"/proc/{pid}/task").glob("*/comm")
        )
    except OSError:  # A thread has just ended, so look again.
        return True


def megabytes(pid: int, field: str) -> int:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    kibibytes = next(line for line in lines if line.startswith(field)).split()[1]
    return round(int(kibibytes) * 1024 / 1e6)


def measure(program: str, home: str) -> None:
    window = subprocess.Popen([program], env=os.environ | {"XDG_DATA_HOME": home})
    try:
        time.sleep(2)
        sizes = []
        for game in games():
            copy = ["xclip", "-selection", "clipboard"]
            subprocess.run(copy, input=f"ultimate: {game}", text=True, check=True)
            subprocess.run(["xdotool", "key", "ctrl+v", "sleep", "0.3"], check=True)
            while is_searching(window.pid):
                time.sleep(0.05)
            sizes.append(megabytes(window.pid, "VmRSS"))
        assert game.split()[-1] in (Path(home) / "tic-tac-toe/save.toml").read_text()
        peak = megabytes(window.pid, "VmHWM")
        print(f"{program}: {sizes[19::20]} MB after every 20 reviews; peak {peak} MB", flush=True)
    finally:
        window.terminate()
        window.wait()


manager = subprocess.Popen(["openbox"], stderr=subprocess.DEVNULL)
try:
    for program in sys.argv[1:]:
        with tempfile.TemporaryDirectory() as folder:
            measure(program, folder)
finally:
    manager.terminate()
