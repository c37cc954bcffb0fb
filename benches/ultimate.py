"""Matches on Ultimate, and its coach's speed, through the built terminal game. docs/figures.md says how to run it."""

import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from typing import IO, NamedTuple, Protocol

import pyspiel

PROGRAM, TASK = sys.argv[1:3]
RULES = pyspiel.load_game("ultimate_tic_tac_toe")
Square = tuple[int, int]


class Player(Protocol):
    seconds: list[float]

    def move(self, state: pyspiel.State, last: Square | None) -> Square: ...

    def close(self) -> None: ...


class Level:
    """One of our levels. The other player's moves are typed at it."""

    def __init__(self, level: str, is_x: bool, seed: int) -> None:
        flags = [
            "--board",
            "ultimate",
            "--opponent",
            level,
            "--play-as",
            "o" if is_x else "x",
            "--seed",
            str(seed),
        ]
        self.command = [PROGRAM, *flags]
        self.process: subprocess.Popen[str] | None = None
        self.seconds: list[float] = []

    def move(self, state: pyspiel.State, last: Square | None) -> Square:
        start = time.perf_counter()
        self.process = self.process or subprocess.Popen(
            self.command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        keyboard: IO[str] | None = self.process.stdin
        assert keyboard and self.process.stdout
        if last:
            print(*last, sep="\n", file=keyboard, flush=True)
        for line in self.process.stdout:
            if played := re.search(r"plays row (\d), column (\d)", line):
                self.seconds.append(time.perf_counter() - start)
                return int(played[1]), int(played[2])
        raise EOFError("the two sets of rules disagree")

    def close(self) -> None:
        if self.process:
            self.process.communicate("")


class Mcts:
    """OpenSpiel's bot, with as much time for each move as its rival has taken on average."""

    def __init__(self, rivals_seconds: list[float], seed: int) -> None:
        self.rivals_seconds, self.seed = rivals_seconds, seed
        self.seconds: list[float] = []

    def move(self, state: pyspiel.State, last: Square | None) -> Square:
        start, state, budget = (
            time.perf_counter(),
            state.clone(),
            statistics.mean(self.rivals_seconds or [0.4]),
        )
        # It chooses a free board in a search of its own, which gets the whole time too.
        while True:
            evaluator = pyspiel.RandomRolloutEvaluator(1, self.seed)
            bot = pyspiel.MCTSBot(
                RULES,
                evaluator,
                1.4,
                10**9,
                2000,
                True,
                self.seed,
                False,
                max_wall_clock_time=budget,
            )
            action = bot.step(state)
            if played := re.match(
                r"Local board (\d): .\((\d),(\d)\)", state.action_to_string(action)
            ):
                self.seconds.append(time.perf_counter() - start)
                board, row, column = map(int, played.groups())
                return board // 3 * 3 + row + 1, board % 3 * 3 + column + 1
            state.apply_action(action)

    def close(self) -> None:
        pass


class Played(NamedTuple):
    points_of_x: float
    moves: list[Square]


def play(x: Player, o: Player) -> Played:
    """OpenSpiel is the referee, so each game also checks our rules against its own."""
    state, last, moves = RULES.new_initial_state(), None, []
    while not state.is_terminal():
        last = [x, o][state.current_player()].move(state, last)
        moves.append(last)
        row, column = last[0] - 1, last[1] - 1
        if state.action_to_string(state.legal_actions()[0]).startswith("Choose"):
            state.apply_action_with_legality_check(row // 3 * 3 + column // 3)
        state.apply_action_with_legality_check(row % 3 * 3 + column % 3)
    x.close()
    o.close()
    return Played(float(state.returns()[0] + 1) / 2, moves)


def match(
    level: str, name: str, rival: Callable[[list[float], bool, int], Player], games: int
) -> None:
    points: list[float] = []
    ours: list[float] = []
    theirs: list[float] = []
    for seed in range(games):
        is_x = seed % 2 == 0
        own, other = Level(level, is_x, seed), rival(ours, not is_x, seed)
        points.append(play(own, other).points_of_x if is_x else 1 - play(other, own).points_of_x)
        ours += own.seconds
        theirs += other.seconds
    margin = 1.96 * statistics.stdev(points) / games**0.5
    print(
        f"{level} takes {statistics.mean(points):.1%} ±{margin:.1%} from {name} in {games} games "
        f"({points.count(1)} won, {points.count(0)} lost); a move takes {statistics.median(ours):.3f} s at the median, "
        f"{max(ours):.3f} s at worst and {statistics.mean(ours):.3f} s on average, against {statistics.mean(theirs):.3f} s",
        flush=True,
    )


def seconds_to_run(arguments: list[str], typed: str = "") -> float:
    start = time.perf_counter()
    subprocess.run(
        [PROGRAM, *arguments], input=typed, text=True, stdout=subprocess.DEVNULL, check=True
    )
    return time.perf_counter() - start


def time_the_coach() -> None:
    """A hint values every square, and then explains the best. `analyze` grades every move."""
    games = [
        play(Level("medium", True, seed), Level("hard", False, seed)).moves for seed in range(100)
    ]
    boards = [
        "".join(f"{row}\n{column}\n" for row, column in moves[:count])
        for moves in games
        for count in range(len(moves))
    ]
    lines = [" ".join(f"{row},{column}" for row, column in moves) for moves in games]
    jobs = {
        "Values and a hint": [
            seconds_to_run(["--board", "ultimate"], f"{board}hint\n") for board in boards
        ],
        "Grading a whole game": [
            seconds_to_run(["analyze", "--board", "ultimate", line]) for line in lines
        ],
    }
    for name, seconds in jobs.items():
        print(
            f"{name}, {len(seconds)} times: median {statistics.median(seconds):.3f} s, slowest {max(seconds):.3f} s"
        )


if TASK == "coach":
    time_the_coach()
elif TASK == "ladder":
    for upper, lower in [("medium", "easy"), ("hard", "medium"), ("perfect", "hard")]:
        match(upper, lower, lambda _, is_x, seed, lower=lower: Level(lower, is_x, seed), 200)
else:
    match("perfect", "OpenSpiel's MCTS", lambda seconds, _, seed: Mcts(seconds, seed), 100)
