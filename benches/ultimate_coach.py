"""How much Ultimate's coach sees, and how fast. docs/figures.md says how to run it.

Each argument is a built terminal program. They take turns at every case.
"""

import json
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, NamedTuple

DATA = Path(__file__).parent / "data"
POINTS = {"win": 100, "draw": 50, "loss": 0}
Json = dict[str, Any]


class Ran(NamedTuple):
    output: str
    seconds: float


def run(command: list[str], typed: str = "") -> Ran:
    start = time.perf_counter()
    done = subprocess.run(command, input=typed, text=True, capture_output=True, check=True)
    return Ran(done.stdout, time.perf_counter() - start)


def analyze(program: str, moves: str) -> Ran:
    return run([program, "analyze", "--json", "--board", "ultimate", moves])


def cases(name: str) -> list[Json]:
    return [json.loads(line) for line in (DATA / name).read_text().splitlines()]


def times(runs: list[Ran]) -> str:
    seconds = [ran.seconds for ran in runs]
    return f"median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s"


def report_grades(program: str, games: list[Json], runs: list[Ran]) -> None:
    """Holds the grades against what each move cost by a far deeper search."""
    graded_costs: list[int] = []
    for game, ran in zip(games, runs, strict=True):
        moves = zip(json.loads(ran.output)["moves"], game["costs"], strict=True)
        graded_costs += [cost for move, cost in moves if move["grade"] != "ok"]
    real = sum(cost >= 20 for game in games for cost in game["costs"])
    found = sum(cost >= 20 for cost in graded_costs)
    upheld = sum(cost >= 8 for cost in graded_costs)
    print(
        f"{program}: grades {found} of {real} moves that cost 20 ({found / real:.0%}); "
        f"{upheld} of its {len(graded_costs)} grades cost 8 ({upheld / len(graded_costs):.0%}); "
        f"a review: {times(runs)}",
        flush=True,
    )


def report_values(program: str, positions: list[Json], runs: list[Ran]) -> None:
    """Holds the values and hints against the exact result of each move."""
    squares = proved = wrong = far_off = spoiled = 0
    for position, ran in zip(positions, runs, strict=True):
        report = json.loads(ran.output)
        points = position["points"]
        for square in report["squares"]:
            truth = points[f"{square['row']},{square['column']}"]
            squares += 1
            if square["value"] in POINTS:
                proved += 1
                wrong += POINTS[square["value"]] != truth
            else:
                far_off += abs(square["chances"] - truth) >= 30
        hint = report["hint"]
        spoiled += points[f"{hint['row']},{hint['column']}"] < max(points.values())
    print(
        f"{program}: {spoiled} of {len(positions)} hints spoil the result; of {squares} squares, "
        f"{proved} are proved, {wrong} of them wrongly, and {far_off / squares:.1%} are 30 off",
        flush=True,
    )


def hint(program: str, moves: list[str]) -> Ran:
    """A hint values every square, and then explains the best."""
    typed = "".join(move.replace(",", "\n") + "\n" for move in moves)
    ran = run([program, "--board", "ultimate"], f"{typed}hint\n")
    assert re.search(r"^Row \d, column \d ", ran.output, re.MULTILINE)
    return ran


def main(programs: list[str]) -> None:
    games = cases("costs-ultimate.jsonl")
    runs = [[analyze(program, game["moves"]) for program in programs] for game in games]
    for program, own in zip(programs, zip(*runs, strict=True), strict=True):
        report_grades(program, games, list(own))

    positions = cases("frontier-ultimate.jsonl")
    runs = [[analyze(program, case["moves"]) for program in programs] for case in positions]
    for program, own in zip(programs, zip(*runs, strict=True), strict=True):
        report_values(program, positions, list(own))

    all_moves = [game["moves"].split() for game in games]
    openings = [moves[:count] for moves in all_moves for count in range(len(moves))][::11]
    runs = [[hint(program, opening) for program in programs] for opening in openings]
    for program, own in zip(programs, zip(*runs, strict=True), strict=True):
        print(f"{program}: Values and a hint on {len(own)} positions: {times(list(own))}")


main(sys.argv[1:])
