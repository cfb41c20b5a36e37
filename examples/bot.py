"""Plays any rule set: stack-games-tui simulate uno --bots external --external "python3 bot.py" """

import json
import sys

# The first words of moves, the most wanted first. Any other comes after these.
WANTED = ["catch", "play", "buy", "build", "roll", "end", "pass", "reject", "sell", "mortgage"]


def rank(choice):
    words = choice.split()
    place = WANTED.index(words[0]) if words[0] in WANTED else len(WANTED)
    return place, "uno" not in words


for line in sys.stdin.buffer:
    turn = json.loads(line)
    # A game's last line needs no answer, and the next line starts a new game.
    if turn["toAct"] is not None:
        print(min(turn["choices"], key=rank), flush=True)
