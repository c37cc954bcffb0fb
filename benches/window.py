"""Start-up, memory, idling and clicks of the built window, on Linux. docs/figures.md says how to run it."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from Xlib import X
from Xlib.display import Display
from Xlib.ext.xtest import fake_input
from Xlib.xobject.drawable import Window

GAME, EARLIER = sys.argv[1:3]
RUNS = 21
SLOW_DISK = (
    "strace -D -f --seccomp-bpf -o /dev/null -e trace=fsync -e inject=fsync:delay_enter=300ms"
)
STARTERS = {
    "English": [GAME],
    "Japanese": ["env", "LC_ALL=ja_JP", GAME],
    "The earlier release": [EARLIER],
    **{name: [f"/usr/games/{name}"] for name in ["iagno", "four-in-a-row", "bovo"]},
}


class Opened(NamedTuple):
    pid: int
    window: Window
    seconds: float


def wait_until(has_window: bool) -> list[int]:
    """The window manager keeps a list of windows, and each change to it is an event."""
    while True:
        listed = root.get_full_property(display.intern_atom("_NET_CLIENT_LIST"), X.AnyPropertyType)
        if bool(listed and listed.value) == has_window:
            return list(listed.value) if listed else []
        display.next_event()


@contextmanager
def opened(command: list[str], home: str) -> Iterator[Opened]:
    folders = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"], home)
    start = time.perf_counter()
    process = subprocess.Popen(command, env=os.environ | folders, stderr=subprocess.DEVNULL)
    try:
        window = display.create_resource_object("window", wait_until(has_window=True)[0])
        yield Opened(process.pid, window, time.perf_counter() - start)
    finally:
        process.terminate()
        process.wait()
        wait_until(has_window=False)


def resident_mb(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def start_up(home: str) -> None:
    found: dict[str, list[tuple[float, float]]] = {name: [] for name in STARTERS}
    for _ in range(RUNS):
        for name, command in STARTERS.items():
            with opened(command, f"{home}/{name}") as program:
                time.sleep(0.4)
                found[name].append((program.seconds * 1e3, resident_mb(program.pid)))
    medians = {
        name: [statistics.median(column) for column in zip(*runs, strict=True)]
        for name, runs in found.items()
    }
    our_ms, our_mb = medians["English"]
    for name, (ms, mb) in medians.items():
        print(
            f"{name}: a window in {ms:.0f} ms, {mb:.0f} MB; in English we take {our_ms / ms:.2f} and {our_mb / mb:.2f} of that"
        )


def idle(home: str) -> None:
    def cpu_ms(pid: int) -> float:
        threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6

    states = {
        "mid-game": "1 Tab 1 Return 2 Tab 1 Return",
        "with Values": "F3",
        "after the end": "1 Tab 2 Return 2 Tab 2 Return 1 Tab 3 Return",
        "on Ultimate": "5 Tab 5 Return",
    }
    for state, keys in states.items():
        with opened(
            [GAME, "--board", "ultimate" if "Ultimate" in state else "classic"], home
        ) as program:
            time.sleep(1)
            subprocess.run(["xdotool", "key", *keys.split()], check=True)
            time.sleep(2)
            before = cpu_ms(program.pid)
            time.sleep(5)
            print(f"Idle {state}: {cpu_ms(program.pid) - before:.2f} ms of CPU in 5 s")


def click_to_mark(window: Window) -> float:
    """Clicks the centre square, and watches it until it changes."""

    def square() -> bytes:
        return window.get_image(210, 220, 130, 130, X.ZPixmap, 0xFFFFFFFF).data

    window.warp_pointer(270, 280)
    display.sync()
    time.sleep(1)
    empty, start = square(), time.perf_counter()
    for event in [X.ButtonPress, X.ButtonRelease]:
        fake_input(display, event, 1)
    while square() == empty:
        time.sleep(0.001)
    ms = (time.perf_counter() - start) * 1e3
    subprocess.run(["xdotool", "sleep", "0.3", "key", "ctrl+z"], check=True)
    return ms


def clicks(home: str) -> None:
    commands = {
        "classic": [GAME],
        "the earlier release": [EARLIER],
        "Ultimate": [GAME, "--board", "ultimate"],
        "each fsync 300 ms late": [*SLOW_DISK.split(), GAME],
    }
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(9):
        for name, command in commands.items():
            with opened(command, f"{home}/{name}") as program:
                times[name] += [click_to_mark(program.window) for _ in range(7)]
    for name, own in times.items():
        print(
            f"From a click to its mark, {name}: median {statistics.median(own):.0f} ms, slowest {max(own):.0f} ms"
        )


display = Display()
root = display.screen().root
root.change_attributes(event_mask=X.PropertyChangeMask)
manager = subprocess.Popen(["openbox"], stderr=subprocess.DEVNULL)
time.sleep(1)
try:
    for measure in [start_up, idle, clicks]:
        with tempfile.TemporaryDirectory() as folder:
            measure(folder)
finally:
    manager.terminate()
