"""An outside player. Try: freehold simulate --games 20 --players "exec:python3 player.py,novice" """
import json
import sys

RESERVE = 150
LAST_RESORTS = ["roll", "move", "pay", "end", "decline", "pass", "reject", "keep", "mortgage", "sell", "bankrupt"]

for line in sys.stdin:
    game = json.loads(line)
    if "board" in game:  # Only the first line of each game has it.
        squares = game["board"]["squares"]
    waiting = game["waiting"]
    me = next(player for player in game["players"] if player["name"] == waiting["for"])
    wishes = []
    if waiting["to"] == "purchase" and me["cash"] - squares[waiting["square"]]["price"] >= RESERVE:
        wishes = ["buy"]
    elif me["cash"] >= 3 * RESERVE:
        wishes = ["unmortgage", "build"]
    moves = [move for wish in wishes + LAST_RESORTS for move in game["legal"] if move.split()[0] == wish]
    print(moves[0], flush=True)
