"""Deals questions to boards: evenly, differently each time, and with twins kept apart."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from random import Random

from printables.game import Board, grid
from printables.notes import Note, note
from printables.practice import Question, Topic

Hand = list[Question]  # One for each box.

_TRIES = 20  # For an arrangement that is new and has no twins together, and again for a new one.


def dealt_boards(
    topic: Topic, boards: Sequence[Board], chance: Random
) -> tuple[list[Hand], list[Note]]:
    """Each board's boxes. One that cannot hold the whole deck goes without trivial facts first."""
    deck, deal_hands = topic.deck, hands_by_odds if topic.sides else even_hands
    kept = {board: min(len(deck), max(board.boxes, len(deck) - topic.trivial)) for board in boards}
    piles = {
        size: deal_hands(deck[:size], [b.boxes for b in boards if kept[b] == size], chance)
        for size in dict.fromkeys(kept.values())
    }
    hands = deal((next(piles[kept[board]]) for board in boards), boards, chance)
    alike = len(set(map(tuple, hands))) < len(hands)
    return hands, [note("There is so little to deal that some boards are the same.")] * alike


def even_hands(deck: Sequence[Question], sizes: Iterable[int], chance: Random) -> Iterator[Hand]:
    """A hand of each size. Nothing repeats, in one or over several, until all has been dealt."""
    left = list(reversed(deck))
    for boxes in sizes:
        rounds, extra = divmod(boxes, len(deck))
        hand = [left.pop() for _ in range(min(extra, len(left)))][::-1]
        if len(hand) < extra:
            held, fresh = set(hand), chance.sample(deck, len(deck))
            more = [each for each in fresh if each not in held][: extra - len(hand)]
            taken = set(more)
            hand, left = hand + more, [each for each in fresh if each not in taken]
        yield [*deck] * rounds + hand


def hands_by_odds(
    throws: Sequence[Question], sizes: Iterable[int], chance: Random
) -> Iterator[Hand]:
    """A hand of each size. Each number gets its share of the boxes, to within one.

    The throws are in order, so taking them at even steps takes each number by its odds.
    """
    for boxes in sizes:
        start = chance.randrange(len(throws))
        yield [throws[(box * len(throws) + start) // boxes] for box in range(boxes)]


def deal(hands: Iterable[Hand], boards: Iterable[Board], chance: Random) -> list[Hand]:
    """Each board's boxes, in reading order. Two are alike only if there is so little choice."""
    dealt: list[Hand] = []
    seen: set[tuple[Question, ...]] = set()
    for board, hand in zip(boards, hands, strict=True):
        neighbours = _neighbours(board)
        for attempt in range(2 * _TRIES if len(set(hand)) > 1 else 0):
            chance.shuffle(hand)
            if attempt < _TRIES and not _part_twins(hand, neighbours, chance):
                hand = _chequered(hand, board)
                if not _part_twins(hand, neighbours, chance):
                    continue
            if tuple(hand) not in seen:
                break
        seen.add(tuple(hand))
        dealt.append(hand)
    return dealt


@cache
def _neighbours(board: Board) -> list[list[int]]:
    neighbours: list[list[int]] = [[] for _ in range(board.boxes)]
    for one, other in (pair for pair in grid(board).beside if len(pair) == 2):
        neighbours[one].append(other)
        neighbours[other].append(one)
    return neighbours


def _part_twins(hand: Hand, neighbours: Sequence[Sequence[int]], chance: Random) -> bool:
    """Swap boxes until no twins are side by side, and say whether that worked."""

    def clashes(box: int) -> bool:
        return any(hand[other].text == hand[box].text for other in neighbours[box])

    boxes = range(len(hand))
    for box in filter(clashes, boxes):
        for other in chance.sample(boxes, len(hand)):
            hand[box], hand[other] = hand[other], hand[box]
            if not clashes(box) and not clashes(other):
                break
            hand[box], hand[other] = hand[other], hand[box]
        else:
            return False
    return True


def _chequered(hand: Hand, board: Board) -> Hand:
    """The commonest on one colour of a chessboard, which parts twins when there are few kinds."""
    colours = [sum(corner) % 2 for corner in grid(board).corners]
    larger = 2 * sum(colours) > len(colours)
    places = sorted(range(len(hand)), key=lambda box: colours[box] != larger)
    ordered = [each for each, times in Counter(hand).most_common() for _ in range(times)]
    return [each for _, each in sorted(zip(places, ordered, strict=True))]
