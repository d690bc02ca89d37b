"""The sliding game 2048, played at random on lists of lists."""
import sys
import random

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


def slide(row):
    tiles = [tile for tile in row if tile]
    merged = []
    while tiles:
        tile = tiles.pop(0)
        if tiles and tiles[0] == tile:
            tile += tiles.pop(0)
        merged.append(tile)
    return merged + [0] * (4 - len(merged))


def move(board, turns):
    for _ in range(turns):
        board = [list(row) for row in zip(*board[::-1])]
    return [slide(row) for row in board]


def play():
    board = [[0] * 4 for _ in range(4)]
    while empty := [(r, c) for r in range(4) for c in range(4) if board[r][c] == 0]:
        r, c = random.choice(empty)
        board[r][c] = 2
        board = move(board, random.randrange(4))
    return max(max(row) for row in board)


random.seed(9)
print(sum(play() for _ in range(700 * SCALE)))
