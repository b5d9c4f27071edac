"""What the sweep comes back with, and the table that it makes. This needs no compiled code."""

from typing import NamedTuple

from solver.rules.melds import Meld
from solver.rules.ruleset import Rules
from solver.search.thrifty import with_a_spare_joker, with_runs_joined

EFFORT = 1_500_000  # steps: about as long as the model takes on a hard position


class UnsettledError(Exception):
    """The sweep cannot tell, and the model must."""


class Swept(NamedTuple):
    """No turn does better than these melds, with the spare jokers added to them."""

    cost: int
    melds: list[Meld]
    spare_jokers: int

    def table(self, rules: Rules, *, in_pieces: bool = False) -> tuple[Meld, ...]:
        """With `in_pieces`, a long run stays several short ones if any meld may be taken apart."""
        joins = rules.keeps_melds or not in_pieces
        melds = with_runs_joined(self.melds, rules) if joins else list(self.melds)
        for _ in range(self.spare_jokers):
            _add_a_joker(melds, rules)
        return tuple(melds)


def _add_a_joker(melds: list[Meld], rules: Rules) -> None:
    """High runs come last, and there a joker is worth most."""
    for at in reversed(range(len(melds))):
        if larger := next(with_a_spare_joker(melds[at], rules), None):
            melds[at] = larger
            return
    raise UnsettledError
