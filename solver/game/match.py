"""A match: deals until the game's target is reached."""

from collections.abc import Mapping
from typing import Any

from solver.errors import IllegalError
from solver.faults import Fault
from solver.game.deal import Deal
from solver.game.scoring import gains
from solver.rules.games import Game
from solver.rules.ruleset import Rules


class Match:
    """`length` is an agreed number of deals; with None, it runs to the rules' total."""

    def __init__(
        self, game: Game, rules: Rules, seats: int, seed: int, length: int | None = 1
    ) -> None:
        self.length = 1 if length is None and rules.match_total is None else length
        self.deals = [Deal(game, rules, seats, seed)]

    @classmethod
    def from_dict(cls, saved: Mapping[str, Any]) -> "Match":
        deals = [Deal.from_dict(deal) for deal in saved["deals"]]
        length = None if saved["length"] is None else int(saved["length"])
        match = cls(deals[0].game, deals[0].rules, deals[0].seats, deals[0].seed, length)
        match.deals = deals
        return match

    def to_dict(self) -> dict[str, Any]:
        return {"length": self.length, "deals": [deal.to_dict() for deal in self.deals]}

    @property
    def deal(self) -> Deal:
        return self.deals[-1]

    @property
    def totals(self) -> list[int]:
        results = [deal.result for deal in self.deals if deal.result]
        return [sum(result.points[seat] for result in results) for seat in range(self.deal.seats)]

    @property
    def is_over(self) -> bool:
        if not self.deal.result:
            return False
        if self.length is None:
            return max(self.totals) >= (self.deal.rules.match_total or 0)
        return len(self.deals) >= self.length

    @property
    def winner(self) -> int | None:
        """None until the match is over, and after a tie."""
        totals = gains(self.deal.rules, self.totals)
        best = max(totals)
        return totals.index(best) if self.is_over and totals.count(best) == 1 else None

    def deal_again(self) -> None:
        if self.is_over or not self.deal.result:
            raise IllegalError(Fault.MATCH_OVER if self.is_over else Fault.DEAL_NOT_OVER)
        last = self.deal
        self.deals.append(Deal(last.game, last.rules, last.seats, last.seed + 1))
