"""Which puzzle comes next."""

import math
import random
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import cache
from itertools import permutations
from typing import NamedTuple

from puzzles import bank
from puzzles.puzzle import Puzzle
from puzzles.themes import TECHNIQUE_KEYS
from solver.cards import SUITS
from solver.errors import PositionError
from solver.steps.techniques import Technique
from tutor.progress.attempt import Source
from tutor.progress.bookmarks import Bookmark
from tutor.progress.database import StorageError
from tutor.progress.learner import Learner
from tutor.progress.my_table import table_of
from tutor.progress.rating import ThemeResult, level_rating
from tutor.progress.reviews import Review
from tutor.progress.streak import level_after

_EASIER = 100  # than the rating, so that about two puzzles in three are solved
_SPREAD = 180
_REVIEW_SHARE = 0.5  # a long queue must not crowd out everything new
_OWN_GAME_SHARE = 0.8
_DAYS_REMEMBERED = 60  # an older daily puzzle is just a puzzle
_RENAMINGS = [suits for suits in permutations(SUITS) if all(a != b for a, b in enumerate(suits))]


class Pick(NamedTuple):
    puzzle: Puzzle
    source: Source = Source.TRAINER
    review_of: str | None = None


def pick(learner: Learner, choice: bank.Choice, chance: random.Random, now: datetime) -> Pick:
    """A level near the rating, then a theme that leans to the weak ones, then a new puzzle."""
    standing = learner.standing()
    reviewing = not any(choice) and chance.random() < _REVIEW_SHARE
    if reviewing and (due := pick_review(learner, chance, now)):
        return due
    pool = _fresh(learner, _preferred(learner, choice.puzzles(), chance))
    if not pool:
        raise PositionError("No puzzle has all that you chose. Choose less, and more will come.")
    levels = sorted({puzzle.level for puzzle in pool})
    gaps = [(level_rating(level) - standing.rating + _EASIER) / _SPREAD for level in levels]
    level = chance.choices(levels, [math.exp(-(gap**2) / 2) + 1e-12 for gap in gaps])[0]
    pool = [puzzle for puzzle in pool if puzzle.level == level]
    themes, results = (
        sorted({theme for puzzle in pool for theme in puzzle.themes}),
        learner.themes(),
    )
    weights = [(1.1 - results.get(theme, ThemeResult()).form) ** 3 for theme in themes]
    theme = chance.choices(themes, weights)[0]
    return Pick(chance.choice([puzzle for puzzle in pool if theme in puzzle.themes]))


def pick_to_train(
    learner: Learner, chance: random.Random, now: datetime, *, skipping: bool = False
) -> Pick:
    """The last puzzle again, if it is untried and not being skipped: it may be half done."""
    last = learner.bookmark(Bookmark.TRAINING)
    if last and not skipping and last not in learner.tried():
        with suppress(PositionError):  # it has left the bank
            return Pick(bank.by_id(last))
    is_new = not (skipping or learner.standing().attempts)
    if is_new:
        picked = Pick(first_puzzle(tiles=_plays_tiles(learner)))
    else:
        picked = pick(learner, bank.Choice(), chance, now)
    with suppress(StorageError):  # the puzzle can be solved all the same
        learner.set_bookmark(Bookmark.TRAINING, None if picked.review_of else picked.puzzle.id)
    return picked


def first_puzzle(*, tiles: bool = False) -> Puzzle:
    """The smallest in which one card is robbed: a newcomer sees at once what the table can do."""
    easy = bank.Choice(theme=TECHNIQUE_KEYS[Technique.ROB_SET], level=1)
    return min(
        filter(easy.admits, _played_with(tiles=tiles)),
        key=lambda p: len(p.position.hand + p.position.table_cards),
    )


def pick_review(learner: Learner, chance: random.Random, now: datetime) -> Pick | None:
    review = learner.next_review(now)
    return review and Pick(_in_disguise(review, learner, chance), Source.REVIEW, review.puzzle.id)


def pick_daily(day: date) -> Pick:
    return Pick(random.Random(day.isoformat()).choice(_dailies()), Source.DAILY)


def day_of(puzzle: Puzzle, today: date) -> date | None:
    """The latest day on which this was the daily puzzle."""
    days = (today - timedelta(days=back) for back in range(_DAYS_REMEMBERED))
    return next((day for day in days if pick_daily(day).puzzle.id == puzzle.id), None)


def pick_streak(learner: Learner) -> Pick:
    """The same puzzle waits until it is tried, so a hard one cannot be dodged."""
    with suppress(PositionError):  # none waits, or it has left the bank
        return Pick(bank.by_id(learner.bookmark(Bookmark.STREAK) or ""), Source.STREAK)
    standing = learner.standing()
    chance = random.Random(f"{learner.name} {standing.attempts}")
    level = level_after(standing.streak)
    theirs = _played_with(tiles=_plays_tiles(learner))
    pool = _fresh(learner, [puzzle for puzzle in theirs if puzzle.level == level])
    puzzle = chance.choice(pool)
    learner.set_bookmark(Bookmark.STREAK, puzzle.id)
    return Pick(puzzle, Source.STREAK)


def pick_linked_streak(learner: Learner, puzzle: Puzzle) -> Pick:
    """A link's puzzle counts if the streak waits at it, or waits at none and it would do."""
    fits = puzzle.level == level_after(learner.standing().streak)
    if fits and not learner.bookmark(Bookmark.STREAK) and puzzle.id not in learner.tried():
        learner.set_bookmark(Bookmark.STREAK, puzzle.id)
    counts = learner.bookmark(Bookmark.STREAK) == puzzle.id
    return Pick(puzzle, Source.STREAK if counts else Source.TRAINER)


def _preferred(learner: Learner, puzzles: list[Puzzle], chance: random.Random) -> list[Puzzle]:
    """Mostly the game of the learner's table, and else one that is played with the same pieces."""
    table = table_of(learner)
    if not table:
        return puzzles
    own = [puzzle for puzzle in puzzles if puzzle.position.game == table.game]
    akin = [puzzle for puzzle in puzzles if puzzle.position.rules.tiles == table.rules.tiles]
    return (own if chance.random() < _OWN_GAME_SHARE else akin) or own or puzzles


def _plays_tiles(learner: Learner) -> bool:
    table = table_of(learner)
    return bool(table and table.rules.tiles)


@cache
def _dailies() -> tuple[Puzzle, ...]:
    return tuple(puzzle for puzzle in _played_with(tiles=False) if puzzle.level in (2, 3))


def _played_with(*, tiles: bool) -> list[Puzzle]:
    return [puzzle for puzzle in bank.everything() if puzzle.position.rules.tiles == tiles]


def _fresh(learner: Learner, puzzles: Sequence[Puzzle]) -> Sequence[Puzzle]:
    tried = learner.tried()
    return [puzzle for puzzle in puzzles if puzzle.id not in tried] or puzzles


def _in_disguise(review: Review, learner: Learner, chance: random.Random) -> Puzzle:
    """By turns with its suits renamed and as another puzzle, so the picture is not learned."""
    missed, tried = review.puzzle, learner.tried()
    alike = [
        puzzle
        for puzzle in bank.Choice(missed.kind, level=missed.level).puzzles()
        if puzzle.position.rules.tiles == missed.position.rules.tiles
        and set(puzzle.themes) >= set(missed.themes)
        and puzzle.id not in tried
    ]
    if review.showings % 2 and missed.themes and alike:
        return chance.choice(alike)
    return with_other_suits(missed, str(chance.random()))


def with_other_suits(puzzle: Puzzle, seed: str) -> Puzzle:
    return puzzle.with_suits(random.Random(seed).choice(_RENAMINGS))
