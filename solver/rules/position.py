"""A position: all that one player can see at their turn."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from solver.cards import ACE, JOKER, NATURALS, Card, names
from solver.errors import IllegalError, PositionError, counted, quoted, refuse_unknown
from solver.notation.inputs import read_card, read_pile, read_piles
from solver.notation.parser import check_length
from solver.rules.melds import MIN_MELD, Meld, cards_of, read_meld
from solver.rules.ruleset import (
    DEFAULT_GOALS,
    GIN_HAND,
    HOUSE_RULES,
    Discard,
    Game,
    Goal,
    Reach,
    Rules,
    read_choice,
    read_rules,
    read_switch,
)

MAX_HAND = 30
KEYS = (
    *("game", "hand", "table", "opened", "taken", "goal", "rules"),
    *("upcard", "seen", "answer", "name", "note"),
)


@dataclass(frozen=True)
class Position:
    """Make one with `from_dict`, which checks it."""

    game: Game
    rules: Rules
    goal: Goal
    hand: tuple[Card, ...]
    table: tuple[Meld, ...] = ()
    opened: bool = False
    taken: Card | None = None
    upcard: Card | None = None
    seen: tuple[Card, ...] = ()
    name: str | None = None
    note: str | None = None

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Position":
        position = read_stored(data)
        _check_hand_limit(position)
        return position

    def to_dict(self) -> dict[str, Any]:
        """The position as it was understood. `from_dict` reads it back."""
        extras = {
            "taken": self.taken and str(self.taken),
            "upcard": self.upcard and str(self.upcard),
            "seen": names(self.seen) or None,
            **self.labels,
        }
        return {
            "game": self.game.value,
            "hand": names(self.hand),
            "table": [names(meld.cards) for meld in self.table],
            "opened": self.opened,
            "goal": self.goal.value,
            "rules": {} if self.game is Game.GIN else self.rules.to_dict(),
        } | {key: value for key, value in extras.items() if value is not None}

    @property
    def labels(self) -> dict[str, str]:
        """The free text that every result copies."""
        given = {"name": self.name, "note": self.note}
        return {key: text for key, text in given.items() if text is not None}

    @cached_property
    def table_cards(self) -> tuple[Card, ...]:
        return cards_of(self.table)

    @property
    def must_open(self) -> bool:
        return not self.opened and self.game is not Game.GIN

    @property
    def must_lay(self) -> Card | None:
        """In rummy, a card taken from the discard pile must be laid."""
        return self.taken if self.game is Game.RUMMY else None

    @property
    def discard_rule(self) -> Discard:
        if self.game is Game.GIN and len(self.hand) == GIN_HAND:
            return Discard.NONE
        return self.rules.discard

    @property
    def reach(self) -> Reach:
        if self.game is Game.GIN:
            return Reach.HAND if len(self.table_cards) == GIN_HAND else Reach.LAY_OFFS
        return Reach.REARRANGE if self.game is Game.ROBBER else Reach.FREE_JOKERS

    def may_throw(self, card: Card) -> bool:
        """A taken card may not go straight back, though its twin may."""
        return card != self.taken or self.hand.count(card) > 1

    def opens_with(self, value: int, cards: int) -> bool:
        """Whether melds of this value, made of this many cards of the hand, are an opening."""
        waived = self.rules.waiver and len(self.hand) - cards <= 1
        return cards > 0 and (value >= self.rules.threshold or waived)

    def penalty(self, cards: Iterable[Card]) -> int:
        ace = 1 if self.game is Game.GIN else 11
        return sum(20 if c == JOKER else ace if c.rank == ACE else min(c.rank, 10) for c in cards)

    def in_sight(self) -> Counter[Card]:
        upcard = (self.upcard,) if self.upcard else ()
        return Counter(self.hand + self.table_cards + upcard + self.seen)

    def unseen(self) -> Counter[Card]:
        return pack_of(self.game, self.rules) - self.in_sight()


def pack_of(game: Game, rules: Rules) -> Counter[Card]:
    pack = Counter(dict.fromkeys(NATURALS, 1 if game is Game.GIN else 2))
    pack[JOKER] = rules.jokers
    return pack


def read_stored(data: Mapping[str, Any]) -> Position:
    """With no limit on the hand: in a real deal it can grow past what may be typed."""
    position = _read(data)
    if position.game is Game.GIN:
        _check_gin(position)
    return position


def read_partition(data: Mapping[str, Any]) -> Position:
    """The hand alone, with no table, threshold or discard."""
    whole = _read(data)
    _check_hand_limit(whole)
    rules = replace(whole.rules, discard=Discard.NONE)
    return replace(whole, rules=rules, table=(), opened=True, taken=None)


def _read(data: object) -> Position:
    if not isinstance(data, Mapping):
        raise PositionError(f'A position looks like {{"hand": "7S 8S 9S"}}, not {quoted(data)}.')
    for rule in set(HOUSE_RULES).intersection(data):
        raise PositionError(f'"{rule}" is a house rule, so it belongs inside "rules".')
    refuse_unknown(data, KEYS, "part of a position")
    given = {key: value for key, value in data.items() if value is not None}
    game = read_choice("game", given.get("game", Game.RUMMY), Game)
    rules = read_rules(game, given.get("rules", {}))
    position = Position(
        game=game,
        rules=rules,
        goal=read_choice("goal", given.get("goal", DEFAULT_GOALS[game]), Goal),
        hand=read_pile("hand", given.get("hand", "")),
        table=tuple(
            _read_meld(pile, rules) for pile in read_piles("table", given.get("table", ""))
        ),
        opened=read_switch("opened", given.get("opened", False)),
        taken=read_card("taken card", given.get("taken")),
        upcard=read_card("upcard", given.get("upcard")),
        seen=read_pile("seen cards", given.get("seen", "")),
        name=_read_label("name", given.get("name")),
        note=_read_label("note", given.get("note")),
    )
    _check_hand(position)
    _check_pack(position)
    return position


def _read_meld(cards: tuple[Card, ...], rules: Rules) -> Meld:
    try:
        return read_meld(cards, rules)
    except IllegalError as fault:
        if len(cards) < 2 * MIN_MELD:
            raise
        raise IllegalError(f"{str(fault)[:-1]} (put | between melds).") from None


def _read_label(what: str, text: object) -> str | None:
    if text is None:
        return None
    if not isinstance(text, str | int | float):
        raise PositionError(f"The {what} must be text, not {quoted(text)}.")
    check_length(str(text))
    return str(text)


def _check_hand(position: Position) -> None:
    if not position.hand:
        raise PositionError("The hand is empty: name at least one card, such as 7S.")
    if position.taken and position.taken not in position.hand:
        raise PositionError(f"The taken card, {position.taken}, is not in the hand.")


def _check_hand_limit(position: Position) -> None:
    if len(position.hand) > MAX_HAND:
        raise PositionError(
            f"A hand holds {MAX_HAND} cards at most, and this one has {len(position.hand)}."
        )


def _check_pack(position: Position) -> None:
    pack = pack_of(position.game, position.rules)
    for card, copies in position.in_sight().items():
        if copies <= pack[card]:
            continue
        if card == JOKER:
            raise PositionError(
                f"These cards include {counted(copies, 'joker')} (JK), "
                f"but the pack has {pack[card] or 'none'}."
            )
        raise PositionError(f"{card} appears {copies} times, but the pack has only {pack[card]}.")


def _check_gin(position: Position) -> None:
    size = len(position.hand)
    if size not in (GIN_HAND, GIN_HAND + 1):
        raise PositionError(
            f"A gin hand has 10 cards, or 11 after the draw, and this one has {size}."
        )
    if position.table and size != GIN_HAND:
        raise PositionError(
            "In gin the table holds the knocker's melds, so the hand must have 10 cards, not 11."
        )
    if len(position.table_cards) > GIN_HAND:
        raise PositionError(
            f"The knocker has 10 cards, but the table holds {len(position.table_cards)}."
        )
