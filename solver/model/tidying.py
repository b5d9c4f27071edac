"""Among turns with the same outcome, finds one that disturbs the table least."""

from contextlib import suppress
from itertools import islice

from solver.cards import JOKER
from solver.deadline import OutOfTimeError, check_time
from solver.model import options
from solver.model.options import FEW_JOKERS, Option
from solver.model.queries import run
from solver.model.turn_model import TurnModel
from solver.rules.choices import Discard, Reach
from solver.rules.melds import Meld, cards_of
from solver.rules.position import Position
from solver.rules.referee import key_of, unbroken
from solver.rules.turn import Key, Turn
from solver.search.candidates import Supply, every_meld
from solver.search.discards import with_discard
from solver.search.meld_matching import cards_staying

_EFFORT_FOR_LOOKS = 0.1  # in CP-SAT's deterministic seconds, so that answers repeat
_MOST_HEIRS = 1500


def tidiest_rearrangement(position: Position, turn: Turn) -> tuple[Turn, bool]:
    """Only the turn's outcome counts, unless time runs out: any such turn gives the same answer."""
    tidy, proven = fewest_broken(position, Reach.REARRANGE, turn, afresh=True)
    tidy = with_discard(position, tidy)
    if not proven:
        tidy = min(tidy, turn, key=lambda each: _untidiness(position, each))
        return tidy, not _untidiness(position, tidy)
    if (key := key_of(position, tidy)).broken:
        with suppress(OutOfTimeError):
            tidy = _fewest_moved(position, tidy, key)
    return tidy, proven


def fewest_broken(
    position: Position, reach: Reach, turn: Turn, *, afresh: bool = False
) -> tuple[Turn, bool]:
    """A turn with the same outcome that breaks the fewest melds and then throws no joker.

    Also whether that is proven. Small models come first, as they often leave nothing to ask.
    """
    outcome = key_of(position, turn).outcome
    to_beat = 2 * len(position.table) + 2 if afresh else _untidiness(position, turn)

    def improve(melds: list[Option]) -> bool:
        nonlocal turn, to_beat
        model = TurnModel(position, reach, melds)
        model.hold_outcome(*outcome)
        cost = 2 * model.broken() + model.discarded.get(JOKER, 0)
        model.model.add(cost < to_beat)
        model.model.minimize(cost)
        better, proven = run(model)
        if better:
            turn, to_beat = better, _untidiness(position, better)
        return proven

    def moving(supply: Supply) -> list[Option]:
        return options.rearranging(position, supply) + options.keeping_whole(position, supply)

    def prove() -> bool:
        if reach is not Reach.REARRANGE:
            return improve(options.within(position, reach))
        plain = moving(options.loose_supply(position, 0))
        proven = improve(plain) if _may_lay(position, plain, _fewest_laid(position, turn)) else True
        tried = -1
        while proven and (most_broken := (to_beat - 1) // 2) > 0:
            supply = options.loose_supply(position, most_broken)
            if supply.jokers <= tried:
                break
            tried = supply.jokers if tried > 0 else min(supply.jokers, FEW_JOKERS)
            proven = improve(moving(supply._replace(jokers=tried)))
        return proven

    try:
        proven = prove()
    except OutOfTimeError:
        proven = False
    return turn, proven


def _fewest_laid(position: Position, turn: Turn) -> int:
    """By any turn that keeps as many cards."""
    may_throw = position.discard_rule is not Discard.NONE
    return len(position.hand) - len(turn.kept(position)) - may_throw


def _may_lay(position: Position, melds: list[Option], count: int) -> bool:
    """Whether so many of the hand's cards are in some meld that could take them."""
    wanted = 0
    for meld, heir_of, _ in melds:
        wanted |= meld.naturals & ~(0 if heir_of is None else position.table[heir_of].naturals)
    return sum(card == JOKER or wanted >> card & 1 for card in position.hand) >= count


def _untidiness(position: Position, turn: Turn) -> int:
    return 2 * key_of(position, turn).broken + (turn.discard == JOKER)


def _fewest_moved(position: Position, turn: Turn, key: Key) -> Turn:
    """A rearrangement of the same melds that moves fewer cards. This is for looks: no proof."""
    check_time()
    whole = unbroken(position.table, turn.table)
    broken = {at: meld for at, meld in enumerate(position.table) if at not in whole}
    supply = Supply.of(position.hand + cards_of(broken.values()))
    supply = supply._replace(jokers=min(supply.jokers, FEW_JOKERS))
    melds = list(dict.fromkeys([*turn.table, *every_meld(supply, position.rules)]))
    choices = [Option(meld) for meld in turn.table] + options.rearranging(position, supply)
    choices += [Option(turn.table[heir], at) for at, heir in whole.items()]
    choices += [it for it in options.keeping_whole(position, supply) if it.heir_of in whole]
    choices += _heirs_to_try(broken, melds, turn)

    def merit(option: Option) -> int:
        """Cards that stay put count most; each meld that must be touched counts against."""
        if option.heir_of is None:
            return -1
        old = position.table[option.heir_of]
        kept = 1000 if option.heir_of in whole else 2 * cards_staying(old, option.meld)
        return kept - bool(option.meld.naturals & ~old.naturals or option.meld.jokers > old.jokers)

    model = TurnModel(position, Reach.REARRANGE, list(dict.fromkeys(choices)))
    model.hold_outcome(*key.outcome)
    model.model.add(model.discarded.get(JOKER, 0) <= int(turn.discard == JOKER))
    copies = [copies.index for _, copies in model.table]
    model.model.minimise_total(copies, [-merit(it) for it in model.options])
    found = run(model, effort=_EFFORT_FOR_LOOKS).turn
    return found if found and key_of(position, found) <= key else turn


def _heirs_to_try(broken: dict[int, Meld], melds: list[Meld], turn: Turn) -> list[Option]:
    """If there are too many, the melds with fewer jokers and cards are kept."""
    pairs = [
        (at, meld) for at, old in broken.items() for meld in melds if old.naturals & meld.naturals
    ]
    if too_many := len(pairs) > 2 * _MOST_HEIRS:  # about half keep enough cards to be heirs
        known = set(turn.table)
        pairs.sort(key=lambda pair: (pair[1] not in known, len(pair[1]) + 2 * pair[1].jokers))
    heirs = (Option(meld, at) for at, meld in pairs if cards_staying(broken[at], meld))
    return list(islice(heirs, _MOST_HEIRS) if too_many else heirs)
