"""Start-up, idling and saving of the built window, on Linux. docs/figures.md says how to run it."""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

GAME = sys.argv[1]
PEERS = ["/usr/games/iagno", "/usr/games/four-in-a-row", "/usr/games/bovo"]
RUNS = 21


def xdotool(*words):
    subprocess.run(["xdotool", *words], check=True)


def wait_until(has_window):
    """The window manager's list of windows has a line for each change."""
    while ("0x" in window_list.stdout.readline()) != has_window:
        pass


@contextmanager
def opened(program, home):
    """The running program, and the seconds until its window was mapped."""
    folders = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"], home)
    start = time.perf_counter()
    process = subprocess.Popen([program], env=os.environ | folders, stderr=subprocess.DEVNULL)
    try:
        wait_until(has_window=True)
        yield process, time.perf_counter() - start
    finally:
        process.terminate()
        process.wait()
        wait_until(has_window=False)


def start_up(home):
    times = {program: [] for program in [GAME, *PEERS]}
    for _ in range(RUNS):
        for program, found in times.items():
            with opened(program, home) as (_, seconds):
                found.append(seconds)
            time.sleep(0.2)
    ours = statistics.median(times[GAME])
    print(f"A window in {ours * 1e3:.0f} ms")
    for program in PEERS:
        median = statistics.median(times[program])
        print(f"{Path(program).name}: a window in {median * 1e3:.0f} ms; ours takes {ours / median:.2f} of that")


def idle(home):
    def cpu_ms(process):
        threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6

    states = {"mid-game": "1,1\n2,1\n", "with Values": "", "after the end": "1,2\n2,2\n1,3\n"}
    with opened(GAME, home) as (process, _):
        time.sleep(1)
        for state, moves in states.items():
            xdotool(*(["type", moves] if moves else ["key", "F3"]))
            time.sleep(2)
            before = cpu_ms(process)
            time.sleep(5)
            print(f"Idle {state}: {cpu_ms(process) - before:.2f} ms of CPU in 5 s")


def saving(home):
    """From the first look at the lock to the last flush, against one bare write and flush."""
    log = Path(home, "strace.log")
    with opened(GAME, home) as (process, _):
        calls = ["-ttt", "-T", "-e", "trace=statx,fsync", "-o", log]
        tracer = subprocess.Popen(["strace", "-q", *calls, "-p", str(process.pid)])
        time.sleep(1)
        xdotool("key", "--delay", "50", *["F3"] * 100)
        tracer.terminate()
        tracer.wait()
    pattern = r"^([\d.]+) statx\([^\n]*save\.lock.*?fsync.*?^([\d.]+) fsync[^\n]*<([\d.]+)>"
    saves = [float(last) + float(took) - float(first) for first, last, took in re.findall(pattern, log.read_text(), re.M | re.S)]
    text, flushes = Path(home, "tic-tac-toe/save.toml").read_bytes(), []
    for _ in saves:
        start = time.perf_counter()
        with open(Path(home, "bare"), "wb", buffering=0) as file:
            file.write(text)
            os.fsync(file.fileno())
        flushes.append(time.perf_counter() - start)
    median = statistics.median(saves)
    print(f"{len(saves)} saves: median {median * 1e3:.1f} ms, slowest {max(saves) * 1e3:.1f} ms;", end=" ")
    print(f"{median / statistics.median(flushes):.1f} times a bare write and flush")


manager = subprocess.Popen(["openbox"], stderr=subprocess.DEVNULL)
time.sleep(1)
window_list = subprocess.Popen(["xprop", "-root", "-spy", "_NET_CLIENT_LIST"], stdout=subprocess.PIPE, text=True)
try:
    for measure in [start_up, idle, saving]:
        with tempfile.TemporaryDirectory() as folder:
            measure(folder)
finally:
    window_list.terminate()
    manager.terminate()
