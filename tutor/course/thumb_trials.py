"""How often a rule of thumb finds the best play, on fresh positions."""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from solver.rules.games import Game
from solver.rules.ruleset import Rules
from tutor.course.dealing import random_hand
from tutor.course.dilemmas import Posed, posed
from tutor.course.thumbs import RULES_OF_THUMB, SITUATIONS, Sum, Thumb
from tutor.intervals import Estimate, share

NEGLIGIBLE = 1.0  # points; a play that gives up less counts as the best
_TRIAL = 2  # a seed
_GLANCES = 4  # of playouts, for each position
_MOST_HANDS = 200  # for each one that poses the question
_FEWEST_TO_TELL = 8  # positions of one situation


@dataclass(frozen=True)
class Record:
    tally: Counter[str]  # by "situation/what"

    @property
    def positions(self) -> int:
        return self.count("seen")

    @property
    def found(self) -> Estimate:
        return share(self.positions - self.count("missed"), self.positions)

    @property
    def cost(self) -> float:
        """Of a miss, in points."""
        return self.count("tenths lost") / 10 / max(1, self.count("missed"))

    @property
    def situations(self) -> list[str]:
        return [it for it in SITUATIONS if self.count("seen", it) >= _FEWEST_TO_TELL]

    @property
    def weak_spot(self) -> str | None:
        worst = max(self.situations, key=lambda it: self.share_of("missed", it), default=None)
        return worst if worst and self.count("missed", worst) else None

    def count(self, what: str, situation: str | None = None) -> int:
        return sum(self.tally[f"{it}/{what}"] for it in ([situation] if situation else SITUATIONS))

    def share_of(self, what: str, situation: str) -> float:
        return self.count(what, situation) / self.count("seen", situation)


def trials(lesson: str, game: Game, rules: Rules, seed: int) -> Iterator[Counter[str]]:
    """A tally for each position. The rules were not tuned on these seeds."""
    rule, chance = RULES_OF_THUMB[lesson], random.Random(f"rule of thumb {lesson} {seed}")
    if isinstance(rule, Sum):
        return _sums(rule, game, rules, chance)
    return (_decided(rule, it) for it in posed(rule.dilemma, game, rules, chance))


def _sums(rule: Sum, game: Game, rules: Rules, chance: random.Random) -> Iterator[Counter[str]]:
    hands = iter(lambda: random_hand(game, rules, chance), None)
    while found := next(filter(None, map(rule.trial, islice(hands, _MOST_HANDS))), None):
        situation, is_right = found
        yield Counter({f"{situation}/seen": 1, f"{situation}/missed": int(not is_right)})


def _decided(rule: Thumb, asked: Posed) -> Counter[str]:
    """The first answer of a discard is the best play, and the rule may choose neither."""
    decision, (bold, other), playouts = asked
    chosen = rule.choice(decision.position, asked.answers)
    rival = other if chosen == bold else bold
    better, worse = decision.trial([chosen, rival], _GLANCES * playouts, _TRIAL).pair(chosen, rival)
    is_missed = worse.option == chosen and worse.loss >= NEGLIGIBLE
    counts = {
        "seen": 1,
        "missed": is_missed,
        "tenths lost": round(10 * worse.loss) * is_missed,
        "bold": better.option == bold,
        "missed bold": is_missed and better.option == bold,
    }
    situation = rule.situation(decision.position, asked.answers)
    return Counter({f"{situation}/{what}": int(count) for what, count in counts.items()})
