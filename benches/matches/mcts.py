"""OpenSpiel's Monte Carlo tree search, behind as much of Gomocup's protocol as peer.rs speaks."""

import sys
from collections.abc import Iterable

import pyspiel  # type: ignore[import-not-found]

EXPLORATION = 2.0
MEMORY_MB = 2000
NO_LIMIT = 2**30


def choose(cols: int, rows: int, info: dict[str, str], cells: list[int]) -> int:
    """Searches with random play-outs and the solver on, for the time that a turn has."""
    game = pyspiel.load_game("mnk", {"m": cols, "n": rows, "k": int(info.get("in_a_row", 5))})
    state = game.new_initial_state()
    for cell in cells:
        state.apply_action(cell)
    bot = pyspiel.MCTSBot(
        game,
        pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=len(cells)),
        uct_c=EXPLORATION,
        max_simulations=NO_LIMIT,
        max_memory_mb=MEMORY_MB,
        solve=True,
        seed=len(cells),
        verbose=False,
        max_wall_clock_time=int(info["timeout_turn"]) / 1000,
    )
    return int(bot.step(state))


def serve(lines: Iterable[str]) -> None:
    cols = rows = 0
    info: dict[str, str] = {}
    cells: list[int] = []
    for line in lines:
        match line.replace(",", " ").split():
            case ["START" | "RECTSTART", *size]:
                cols, rows = int(size[0]), int(size[-1])
                print("OK", flush=True)
            case ["INFO", name, value]:
                info[name] = value
            case ["BOARD"]:
                cells = []
            case [col, row, _owner]:
                cells.append(int(row) * cols + int(col))
            case ["DONE"]:
                cell = choose(cols, rows, info, cells)
                print(f"{cell % cols},{cell // cols}", flush=True)


if __name__ == "__main__":
    serve(sys.stdin)
