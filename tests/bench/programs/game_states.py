"""Search game states, copying each with deepcopy."""
import copy
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


class Game:
    def __init__(self):
        self.board = [[" "] * 3 for _ in range(3)]
        self.history = []
        self.scores = {"X": 0, "O": 0}

    def moves(self):
        return [(r, c) for r in range(3) for c in range(3) if self.board[r][c] == " "]

    def after(self, row, column):
        game = copy.deepcopy(self)
        player = "XO"[len(self.history) % 2]
        game.board[row][column] = player
        game.history.append((player, row, column))
        game.scores[player] += row * column
        return game


def explore(game, depth):
    if depth == 0:
        return game.scores["X"]
    return sum(explore(game.after(*move), depth - 1) for move in game.moves())


print([explore(Game(), 4) for _ in range(12 * SCALE)][-1])
