"""Plays the built site's engine against Stockfish's browser build, with python-chess as arbiter."""

import argparse
import math
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import chess
import chess.engine
import chess.pgn

OPENINGS = Path(__file__).with_name("match-openings.txt")
WORKER = Path(__file__).with_name("worker-uci.mjs")
# That of the page's engine, in src/jobs/chess/engine.rs.
HASH_MEBIBYTES = 24


def read_openings() -> list[chess.Board]:
    boards = []
    for line in OPENINGS.read_text(encoding="utf-8").splitlines():
        board = chess.Board()
        for san in line.split():
            board.push_san(san)
        boards.append(board)
    return boards


@dataclass
class Result:
    game: chess.pgn.Game
    points: float
    """Cubemate's share of the point."""
    seconds: dict[bool, list[float]]
    """What each move took, by whether it was Cubemate's. It shows whether the time was equal."""


def play(opening: chess.Board, color: chess.Color, arguments: argparse.Namespace) -> Result:
    """Plays to the end, unadjudicated. An illegal move or a crash raises an error."""
    board = opening.copy()
    seconds: dict[bool, list[float]] = {True: [], False: []}
    limit = chess.engine.Limit(time=arguments.milliseconds / 1000)
    with (
        chess.engine.SimpleEngine.popen_uci(["node", str(WORKER), arguments.site]) as ours,
        chess.engine.SimpleEngine.popen_uci(["node", arguments.stockfish]) as theirs,
    ):
        theirs.configure({"Hash": HASH_MEBIBYTES})
        players = {color: ours, not color: theirs}
        while not (board.is_game_over() or board.is_repetition() or board.is_fifty_moves()):
            started = time.perf_counter()
            played = players[board.turn].play(board, limit)
            seconds[board.turn == color].append(time.perf_counter() - started)
            if played.move is None or not board.is_legal(played.move):
                raise chess.engine.EngineError(f"illegal move {played.move} in {board.fen()}")
            board.push(played.move)
        game = chess.pgn.Game.from_board(board)
        game.headers["White"] = players[chess.WHITE].id["name"]
        game.headers["Black"] = players[chess.BLACK].id["name"]
    game.headers["Result"] = board.result(claim_draw=True)
    return Result(game, float(board.turn != color) if board.is_checkmate() else 0.5, seconds)


def summary(points: list[float]) -> str:
    """The two games of an opening are not independent, so the margin is over pairs."""
    pairs = [statistics.mean(points[i : i + 2]) for i in range(0, len(points), 2)]
    text = (
        f"+{points.count(1.0)} ={points.count(0.5)} -{points.count(0.0)}"
        f" in {len(points)} games: {statistics.mean(points):.1%}"
    )
    if len(pairs) > 1:
        margin = 1.96 * statistics.stdev(pairs) / math.sqrt(len(pairs))
        text += f" ± {100 * margin:.1f} (95% confidence)"
    return text


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/match", description=__doc__)
    parser.add_argument("--site", default="dist", help="a built site, to use as it is")
    parser.add_argument("--stockfish", required=True, help="the script of a Stockfish for Node")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--milliseconds", type=int, default=100, help="time for each move")
    parser.add_argument("--parallel", type=int, default=1, help="games at once; one core each")
    parser.add_argument("--pgn", type=Path, help="a file to add the games to")
    arguments = parser.parse_args()
    if min(arguments.games, arguments.parallel) < 1:
        parser.error("--games and --parallel must be at least 1")
    return arguments


def main() -> int:
    arguments = parse_arguments()
    openings = read_openings()

    def play_number(number: int) -> Result:
        return play(openings[number // 2 % len(openings)], number % 2 == 0, arguments)

    points: list[float] = []
    ours: list[float] = []
    theirs: list[float] = []
    pool = ThreadPoolExecutor(arguments.parallel)
    try:
        for result in pool.map(play_number, range(arguments.games)):
            points.append(result.points)
            ours += result.seconds[True]
            theirs += result.seconds[False]
            times = " and ".join(f"{1000 * statistics.median(side):.0f}" for side in (ours, theirs))
            print(f"{summary(points)}; {times} ms a move", flush=True)
            if arguments.pgn:
                with arguments.pgn.open("a", encoding="utf-8") as file:
                    print(result.game, end="\n\n", file=file)
    finally:
        pool.shutdown(cancel_futures=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
