"""Tries every reply to an agent that plays the classic game, with either side starting.

    python3 examples/check_agent.py my_bot.py

The file must define `choose(game)`, which gets a game as the API gives it and returns a cell.
"""

import argparse
import copy
import json
import runpy
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from http import HTTPStatus
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

Game = dict[str, Any]

# An agent that still explores is very unlikely to give the same answers so often.
TIMES_ASKED = 10


@dataclass
class Ending:
    """One way in which a game can go, with its chance against random play."""

    cells: list[int]
    winner: str | None
    chance: Fraction


@dataclass
class Examiner:
    url: str
    choose: Callable[[Game], int]
    mark: str

    def endings(self, first: str, cells: list[int], chance: Fraction) -> Iterator[Ending]:
        """Every game that can follow `cells`."""
        game = self.set_up(first, cells)
        if game["status"] != "in_progress":
            yield Ending(cells, game["winner"], chance)
            return
        moves = [self.ask(game)] if game["turn"] == self.mark else game["legal_moves"]
        for cell in moves:
            yield from self.endings(first, [*cells, cell], chance / len(moves))

    def set_up(self, first: str, cells: list[int]) -> Game:
        fields = {"o": "human", "turn": first, "moves": cells}
        game = self.create(json.dumps(fields).encode())
        urlopen(Request(f"{self.url}/games/{game['id']}", method="DELETE")).close()
        return game

    def create(self, body: bytes) -> Game:
        while True:
            try:
                with urlopen(f"{self.url}/games", body) as reply:
                    return dict(json.load(reply))
            except HTTPError as error:
                if error.code != HTTPStatus.TOO_MANY_REQUESTS:
                    raise
                time.sleep(int(error.headers["Retry-After"]))

    def ask(self, game: Game) -> int:
        answers = {self.choose(copy.deepcopy(game)) for _ in range(TIMES_ASKED)}
        cell = answers.pop()
        if answers:
            sys.exit(f"choose varies on {game['board']}; turn its exploration off to test it")
        if cell not in game["legal_moves"]:
            sys.exit(f"choose gives {cell!r} on {game['board']}, which is no free cell from 1 to 9")
        return int(cell)


def report(endings: list[Ending], mark: str) -> str:
    def odds(winner: str | None) -> str:
        return f"{float(sum(it.chance for it in endings if it.winner == winner)):.2%}"

    opponent = "O" if mark == "X" else "X"
    text = f"against random it wins {odds(mark)}, draws {odds(None)} and loses {odds(opponent)}."
    losses = [ending.cells for ending in endings if ending.winner == opponent]
    if not losses:
        return f"{text}\n  Nothing beats it."
    shortest = min(losses, key=len)
    return f"{text}\n  The shortest game that beats it: {','.join(map(str, shortest))}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Tries every reply to an agent.")
    parser.add_argument("file", help="a Python file that defines choose(game)")
    parser.add_argument("--mark", choices=["X", "O"], default="X", help="the agent's mark")
    parser.add_argument("--url", default="http://localhost:8080", help="the server")
    options = parser.parse_args()
    # As when the file is run itself, it can import what lies beside it.
    sys.path.insert(0, str(Path(options.file).parent))
    choose = runpy.run_path(options.file).get("choose")
    if not callable(choose):
        sys.exit(f"{options.file} defines no function choose")

    examiner = Examiner(options.url.rstrip("/"), choose, options.mark)
    for first in "XO":
        endings = list(examiner.endings(first, [], Fraction(1)))
        order = "first" if first == options.mark else "second"
        print(f"Moving {order}, {report(endings, options.mark)}")


if __name__ == "__main__":
    main()
