"""The simulations behind the course, in small seeded batches whose tallies simply add up."""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import islice
from typing import NamedTuple

from puzzles.sources import THRESHOLDS
from solver.game.deal import Deal
from solver.players.simulation import deal_seed, play_deal
from solver.rules.games import Game
from solver.rules.presets import PRESETS
from solver.rules.ruleset import Rules
from solver.search.hand_splits import opening_splits
from tutor.course.dealing import random_hand
from tutor.course.experiments import PLAIN, TRIALS, Advice, compare, lead
from tutor.course.lessons import KNOCKING, lessons_for
from tutor.course.thumb_trials import trials

GAMES = (Game.RUMMY, Game.ROBBER)  # whose openings were measured
USUAL_THRESHOLD = 40
JOKERS_HELD = range(4)
HANDS, _HANDS_A_BATCH = 20_000, 1000
SHUFFLES, _SHUFFLES_A_BATCH = {2: 800, 4: 400}, 25  # by seats; enough for ±2.5 points of win rate
POSITIONS, _POSITIONS_A_BATCH = 200, 20  # for each rule of thumb
_GENERAL = (Advice.AVOID_TAKEN, Advice.SHED_HEAVY, Advice.OPEN_EARLY)


class Batch(NamedTuple):
    """A `lesson`'s positions; or random hands if `seats` is 0; or shuffles that are played out."""

    game: Game
    seed: int
    size: int
    jokers: int | None = None  # that each hand holds; None leaves it to chance
    threshold: int = 0
    seats: int = 0
    lesson: str = ""


def batches() -> Iterator[Batch]:
    for game in GAMES:
        for jokers in (None, *JOKERS_HELD):
            for seed in range(HANDS // _HANDS_A_BATCH):
                yield Batch(game, seed, _HANDS_A_BATCH, jokers)
    thresholds = sorted(THRESHOLDS, key=lambda threshold: threshold != USUAL_THRESHOLD)
    tables = [
        (game, threshold, seats) for threshold in thresholds for game in GAMES for seats in SHUFFLES
    ]
    for game, threshold, seats in [(KNOCKING, 0, 2), *tables]:
        for seed in range(SHUFFLES[seats] // _SHUFFLES_A_BATCH):
            yield Batch(game, seed, _SHUFFLES_A_BATCH, None, threshold, seats)
    for game, rules in PRESETS.items():
        for name, lesson in lessons_for(rules).items():
            if lesson.table_for(game, rules)[0] == game:
                for seed in range(POSITIONS // _POSITIONS_A_BATCH):
                    yield Batch(game, seed, _POSITIONS_A_BATCH, lesson=name)


def advice_tried(game: Game, threshold: int) -> tuple[Advice, ...]:
    """Waiting is tried at every threshold, the rest at the usual one."""
    rules = PRESETS[game]
    if rules.knocks:
        return (Advice.KNOCK_EARLY,)
    if threshold != USUAL_THRESHOLD:
        return (waiting_under(rules),)
    return (*_GENERAL, *[Advice.RESERVE] * (not rules.rearranges), waiting_under(rules))


def waiting_under(rules: Rules) -> Advice:
    return Advice.HOLD_BACK if rules.rearranges else Advice.HAND_RUMMY


def rules_at(game: Game, threshold: int) -> Rules:
    return replace(PRESETS[game], threshold=threshold)


def measure(batch: Batch) -> Counter[str]:
    tally: Counter[str] = Counter()
    if batch.lesson:
        found = trials(batch.lesson, batch.game, PRESETS[batch.game], batch.seed)
        return sum(islice(found, batch.size), tally)
    for number in range(batch.size):
        seed = deal_seed(batch.seed, number)
        tally.update(_shuffle(batch, seed) if batch.seats else _first_turn(batch, seed))
    return tally


def _first_turn(batch: Batch, seed: int) -> Iterator[str]:
    position = random_hand(batch.game, PRESETS[batch.game], random.Random(seed), batch.jokers)
    splits = opening_splits(position).items()
    for threshold in THRESHOLDS:
        at = replace(position, rules=rules_at(batch.game, threshold))
        if any(at.opens_with(split.worth, count) for count, split in splits):
            yield f"opens at {threshold}"


def _shuffle(batch: Batch, seed: int) -> Counter[str]:
    play = cache(partial(play_deal, batch.game, rules_at(batch.game, batch.threshold), seed=seed))
    tally = Counter[str]()
    if PRESETS[batch.game].has_opening:
        tally = _openings_in(play((PLAIN,) * batch.seats))
    for advice in advice_tried(batch.game, batch.threshold):
        for name, count in compare(TRIALS[advice], batch.seats, play).items():
            tally[f"{advice.name.lower()} {name}"] = count
    return tally


def turns_to_open(deal: Deal) -> Counter[str]:
    """How many players were unopened at each of their turns, and how many opened in it."""
    tally, turns_had = Counter[str](), Counter[int]()
    for seat, position, turn, _ in deal.turns:
        turns_had[seat] += 1
        if position.must_open:
            tally[f"unopened at turn {turns_had[seat]}"] += 1
            tally[f"opened at turn {turns_had[seat]}"] += bool(turn.opening)
    return tally


def _openings_in(deal: Deal) -> Counter[str]:
    """When each player opened, and how the first to open fared."""
    assert deal.result
    tally = turns_to_open(deal)
    for seat in [played.seat for played in deal.turns if played.turn.opening][:1]:
        margin = lead(deal, seat)
        tally.update({"first openers": 1, "first wins": int(deal.result.winner == seat)})
        tally.update({"first points": margin, "first points²": margin**2})
    return tally
