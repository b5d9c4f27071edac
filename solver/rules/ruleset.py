"""All that can differ between two tables. A house rule is declared here, and nowhere else."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, fields
from enum import IntEnum, StrEnum
from typing import Any

from solver.cards import ACE, JOKER, NATURALS, Card
from solver.rules.declaration import HouseRule, house_rule


class Goal(StrEnum):
    CARDS = "cards"
    POINTS = "points"


class JokerLimit(StrEnum):
    SPACED = "spaced"
    NO_MAJORITY = "no_majority"


class Discard(StrEnum):
    REQUIRED = "required"
    OPTIONAL = "optional"
    NONE = "none"


class Taking(StrEnum):
    """What a card from the discard pile obliges."""

    LAY = "lay"
    KEEP = "keep"


class Scoring(StrEnum):
    WINNER = "winner"
    LOSERS = "losers"


class Reach(IntEnum):
    """How far a turn may reach into the table. Each rung allows all that the lower ones do."""

    HAND = 0
    LAY_OFFS = 1
    FREE_JOKERS = 2
    REARRANGE = 3


@dataclass(frozen=True, kw_only=True)
class Rules:
    jokers: int = house_rule(range(7), "Jokers in the pack", rummy=4, robber=6, otherwise=0)
    threshold: int = house_rule(
        range(201), "Points needed to open", rummy=40, robber=40, otherwise=0
    )
    joker_limit: JokerLimit = house_rule(
        JokerLimit,
        "Jokers in a meld",
        {
            JokerLimit.SPACED: "Never side by side in a run",
            JokerLimit.NO_MAJORITY: "Never most of a meld",
        },
        rummy=JokerLimit.SPACED,
        robber=JokerLimit.NO_MAJORITY,
        otherwise=JokerLimit.SPACED,
    )
    discard: Discard = house_rule(
        Discard,
        "Discard",
        {
            Discard.REQUIRED: "In every turn, even the last",
            Discard.OPTIONAL: "Unless you lay your last card",
            Discard.NONE: "Never",
        },
        rummy=Discard.OPTIONAL,
        robber=Discard.REQUIRED,
        otherwise=Discard.REQUIRED,
    )
    waiver: bool = house_rule(
        bool, "Laying all but one card always opens", rummy=True, robber=False, otherwise=False
    )
    ace_high: bool = house_rule(
        bool, "The ace may follow the king", rummy=True, robber=True, otherwise=False
    )

    # What makes each game the game that it is. `presets` sets these.
    packs: int = 2
    hand_size: int = 13
    most_players: int = 6
    goal: Goal = Goal.CARDS
    has_opening: bool = True
    rearranges: bool = False
    melds_in_hand: bool = False
    pile: Taking = Taking.KEEP
    joker_penalty: int = 20
    ace_penalty: int = 11
    scoring: Scoring = Scoring.WINNER
    hand_rummy: bool = False  # whether opening and going out in one turn doubles the score
    knock: int | None = None  # the most deadwood to knock with; None if a deal ends by going out
    gin_bonus: int = 0
    undercut_bonus: int = 0
    match_total: int | None = None  # None if a match is an agreed number of deals

    @property
    def knocks(self) -> bool:
        return self.knock is not None

    def may_knock(self, deadwood: int) -> bool:
        return self.knock is not None and deadwood <= self.knock

    def pack(self) -> Counter[Card]:
        pack = Counter(dict.fromkeys(NATURALS, self.packs))
        pack[JOKER] = self.jokers
        return pack

    def penalty(self, cards: Iterable[Card]) -> int:
        joker, ace = self.joker_penalty, self.ace_penalty
        return sum(
            joker if c == JOKER else ace if c.rank == ACE else min(c.rank, 10) for c in cards
        )

    def to_dict(self) -> dict[str, Any]:
        """Every field, as JSON holds it."""
        return {
            name: it.value if isinstance(it, StrEnum) else it for name, it in vars(self).items()
        }


HOUSE_RULES = {
    it.name: HouseRule(it.name, *it.metadata["declared"]) for it in fields(Rules) if it.metadata
}
