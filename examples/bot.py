"""A bot that joins a game by its invite and plays some rounds. It needs only Python 3.10.

python3 examples/bot.py K7QM-2XWD --url http://localhost:8080 --rounds 4
"""

import argparse
import json
import secrets
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request, urlopen

Json = dict[str, Any]
LEVELS = ["random", "easy", "medium", "hard", "expert"]

parser = argparse.ArgumentParser(description="Joins a game and plays some rounds.")
parser.add_argument("invite")
parser.add_argument("--url", default="http://localhost:8080")
parser.add_argument("--name", default="bot")
parser.add_argument("--rounds", type=int, default=4)
parser.add_argument("--level", default="hard", choices=LEVELS, help="the AI that it copies")
options = parser.parse_args()
token = secrets.token_urlsafe()


def call(path: str, body: Json | None = None) -> Json:
    """Every change carries our token or a version, so it is safe to send again."""
    data = None if body is None else json.dumps(body).encode()
    request = Request(options.url + path, data, {"Authorization": f"Bearer {token}"})
    for _ in range(30):
        try:
            with urlopen(request, timeout=40) as reply:
                return dict(json.load(reply))
        except HTTPError as error:
            if error.code < 429:
                problem = json.load(error)
                if problem["code"] == "stale_version":
                    return dict(problem["game"])  # The clock or the opponent came first.
                raise SystemExit(problem["detail"]) from None
        except OSError as error:
            print(f"{options.url}: {error}; trying again", file=sys.stderr)
        time.sleep(1)
    raise SystemExit(f"{options.url} is not answering")


def choose(game: Json) -> int:
    """Put your own player here: any of game["legal_moves"] will do."""
    question = urlencode({"level": options.level, "effort": "none"})
    advice = call(f"/games/{game['id']}/best-move?{question}")
    return int(advice["ai_move"]["cell"])


game = call("/join", {"invite": options.invite, "name": options.name, "token": token})
path, mark = f"/games/{game['id']}", next(iter(game["tokens"])).upper()
while sum(game["tally"].values()) < options.rounds:
    version = {"version": game["version"]}
    if game["turn"] == mark:
        game = call(f"{path}/moves", {"cell": choose(game), **version})
    elif game["status"] not in ("waiting", "in_progress") and game["rematch"] != mark:
        game = call(f"{path}/rematch", version)
    else:
        game = call(f"{path}?after={game['version']}")
print(mark, json.dumps(game["tally"]))
