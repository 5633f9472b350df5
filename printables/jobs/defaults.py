"""What each job does unless it is told otherwise, and the limits that a front offers.

Both fronts and the jobs read these. It loads quickly, so that help need not load a job.
"""

from printables.game import Board

PUZZLES = 12
MOST_PUZZLES = 1000
PUZZLE_LEVEL = "easy"
PUZZLE_BOARD = Board(3, 3)

BOOKLET_AGE = 8
BOOKLET_PAGES = 12
BOOKLET_LENGTHS = (8, 12, 16, 20, 24)

TABLES_UP_TO = 12
DICE_SIDES = 6
