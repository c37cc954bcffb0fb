"""Matches on Ultimate, through the built terminal game. docs/figures.md says how to run it."""

import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from typing import NamedTuple, Protocol

import pyspiel

TASK, *PROGRAMS = sys.argv[1:]
RULES = pyspiel.load_game("ultimate_tic_tac_toe")
# How our terminal game ends, by the points that X gets.
RESULTS = {1.0: "X wins!", 0.5: "It's a draw!", 0.0: "O wins!"}
Square = tuple[int, int]


class Seat(NamedTuple):
    """What a player is told before a game."""

    is_x: bool
    seed: int
    rivals_seconds: list[float]


class Player(Protocol):
    seconds: list[float]

    def move(self, state: pyspiel.State, last: Square | None) -> Square: ...

    def close(self) -> None: ...


class Terminal:
    """A running terminal game, which the other player's moves are typed at."""

    def __init__(self, command: list[str]) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)
        self.seconds: list[float] = []

    def type(self, *answers: object) -> None:
        print(*answers, sep="\n", file=self.process.stdin, flush=True)

    def read_square(self, pattern: str) -> Square:
        start = time.perf_counter()
        for line in self.process.stdout or []:
            if found := re.search(pattern, line):
                self.seconds.append(time.perf_counter() - start)
                return int(found[1]), int(found[2])
        raise EOFError("the two sets of rules disagree")

    def close(self) -> None:
        self.process.communicate("")


class Level(Terminal):
    """One of our levels, such as `medium` or `hard --rank 3`."""

    def __init__(self, program: str, level: str, seat: Seat) -> None:
        side = "o" if seat.is_x else "x"
        flags = f"--board ultimate --opponent {level} --play-as {side} --seed {seat.seed}"
        super().__init__([program, *flags.split()])

    def move(self, state: pyspiel.State, last: Square | None) -> Square:
        if last:
            self.type(*last)
        return self.read_square(r"plays row (\d), column (\d)")


class HintFollower(Terminal):
    """Someone who plays whatever Hint says."""

    def __init__(self, program: str) -> None:
        super().__init__([program, "--board", "ultimate"])

    def move(self, state: pyspiel.State, last: Square | None) -> Square:
        if last:
            self.type(*last)
        self.type("hint")
        square = self.read_square(r"^Row (\d), column (\d)")
        self.type(*square)
        return square


class Mcts:
    """OpenSpiel's bot, with as much time for each move as its rival has taken on average."""

    def __init__(self, seat: Seat) -> None:
        self.rivals_seconds = seat.rivals_seconds
        self.seed = seat.seed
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
    """OpenSpiel is the referee. Each move must be legal by its rules, and our result its own."""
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
    played = Played(float(state.returns()[0] + 1) / 2, moves)
    if our_result(moves) != RESULTS[played.points_of_x]:
        sys.exit(f"The two sets of rules disagree on the result of {moves}.")
    return played


def our_result(moves: list[Square]) -> str:
    """What our terminal game says when two people have typed these moves."""
    typed = "".join(f"{row}\n{column}\n" for row, column in moves)
    command = [PROGRAMS[0], "--board", "ultimate"]
    output = subprocess.run(command, input=typed, text=True, capture_output=True, check=True).stdout
    # A game that had ended earlier would have left some moves unasked for.
    if output.count("Enter the column") != len(moves):
        return "another length"
    return next((result for result in RESULTS.values() if result in output), "no result")


class Entrant(NamedTuple):
    name: str
    sit: Callable[[Seat], Player]


def level(name: str) -> Entrant:
    return Entrant(name, lambda seat: Level(PROGRAMS[0], name, seat))


def rank(number: int) -> Entrant:
    return level(f"hard --rank {number}")


def hints_of(program: str) -> Entrant:
    return Entrant(f"Hint of {program}", lambda _: HintFollower(program))


def times(seconds: list[float]) -> str:
    return f"{statistics.median(seconds):.3f} s at the median and {max(seconds):.3f} s at worst"


def match(first: Entrant, second: Entrant, games: int) -> None:
    points: list[float] = []
    ours: list[float] = []
    theirs: list[float] = []
    for seed in range(games):
        is_x = seed % 2 == 0
        own = first.sit(Seat(is_x, seed, theirs))
        other = second.sit(Seat(not is_x, seed, ours))
        points.append(play(own, other).points_of_x if is_x else 1 - play(other, own).points_of_x)
        ours += own.seconds
        theirs += other.seconds
    margin = 1.96 * statistics.stdev(points) / games**0.5
    print(
        f"{first.name} takes {statistics.mean(points):.1%} ±{margin:.1%} from {second.name} "
        f"in {games} games ({points.count(1)} won, {points.count(0)} lost); "
        f"a move takes {times(ours)}, against {times(theirs)}",
        flush=True,
    )


MASTER = level("perfect")
if TASK == "levels":
    match(level("medium"), level("easy"), 200)
    match(level("hard"), level("medium"), 200)
    match(MASTER, level("hard"), 200)
elif TASK == "ranks":
    for number in range(2, 9):
        match(rank(number), rank(number - 1), 200)
    match(rank(8), MASTER, 100)
elif TASK == "hints":
    for program in PROGRAMS:
        match(hints_of(program), MASTER, 100)
elif TASK == "mcts":
    match(MASTER, Entrant("OpenSpiel's MCTS", Mcts), 100)
else:
    sys.exit("The tasks are levels, ranks, hints and mcts.")
