"""The scripted game in plain Python, with a deque and a set: the benchmark's peer.

It reads one game from the file that is named, and prints what `iced-snake script` prints.
"""

import json
import sys
from collections import deque

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def play(width, height, food, moves):
    food = iter([tuple(cell) for cell in food])
    apple = next(food, None)
    row = column = score = 0
    body = deque([(0, 0)])
    taken = set(body)
    scores = []

    for move in moves:
        rows, columns = STEPS[move]
        row += rows
        column += columns
        head = (row, column)

        if head == apple:
            score += 1
            apple = next(food, None)
        else:
            taken.remove(body.popleft())

        if head in taken or not (0 <= row < height and 0 <= column < width):
            break

        body.append(head)
        taken.add(head)
        scores.append(score)

    return scores + [-1] * (len(moves) - len(scores))


if __name__ == "__main__":
    with open(sys.argv[1], encoding="utf-8") as file:
        print(json.dumps(play(**json.load(file)), separators=(",", ":")))
