"""Writes 40 reasons of each game with their positions to `.benchmarks/`, for a reader to judge."""

import os
import random
from itertools import count, islice

from puzzles.decisions.mining import decisions_of_a_deal
from solver import advise
from solver.cards import written
from solver.rules.games import Game
from solver.rules.presets import PRESETS
from solver.words.language import ENGLISH
from tests.benchmarks import released

SEED = os.environ.get("SEED", "2027")
A_GAME, A_DEAL = 40, 2


def advice_in(game):
    for number in count():
        chance = random.Random(f"{SEED} {number}")
        answers = map(advise, decisions_of_a_deal(game, PRESETS[game], chance))
        yield from islice((it for it in answers if it.reasons), A_DEAL)


def seat(cards, opened, rules):
    return cards + (", opened" if opened else ", not opened") * rules.has_opening


def lines_of(advice):
    at = advice.ranking.position
    yield seat(f"Hand: {written(at.hand)}", at.opened, at.rules)
    yield f"Table: {' | '.join(map(str, at.table))}. Stock: {at.stock}."
    if at.rules.has_pile:
        yield f"Upcard: {at.upcard or 'none, as you have drawn'}. Pile: {written(at.seen)}."
    if at.taken:
        yield f"You have just taken {at.taken} from the pile."
    for other in at.others:
        known = f" Took: {written(other.holds)}. Threw: {written(other.threw)}."
        holding = seat(f"Opponent: holds {other.cards}", other.opened, at.rules)
        yield f"{holding}.{known * at.rules.has_pile}"
    yield "Advice: " + ENGLISH.say(advice.play, tiles=at.rules.tiles)


def block(number, advice, why):
    """Laying and the discard each get a reason, so a position may come twice."""
    reason = ENGLISH.say(why, tiles=advice.ranking.position.rules.tiles)
    return "\n".join([f"{number}.", *lines_of(advice), f"Reason: {reason}"])


def main():
    released.FOLDER.parent.mkdir(exist_ok=True)
    for game in Game:
        reasons = islice(((it, why) for it in advice_in(game) for why in it.why), A_GAME)
        blocks = (block(number, *it) for number, it in enumerate(reasons, 1))
        (path := released.FOLDER.parent / f"reasons-{game}.txt").write_text("\n\n".join(blocks))
        print(path)
