"""Which new meld carries on which old one, so that the fewest cards move."""

from collections.abc import Sequence

from solver.melds import Meld
from solver.referee import pair_up, unbroken
from solver.rules import Reach


def find_heirs(before: Sequence[Meld], after: Sequence[Meld], reach: Reach) -> dict[int, int]:
    """Old meld → its heir, by index. A meld that is dissolved has none."""
    heirs = unbroken(before, after)
    if len(heirs) == len(before):
        return heirs
    olds = [at for at in range(len(before)) if at not in heirs]
    news = [at for at in range(len(after)) if at not in heirs.values()]
    if reach is not Reach.REARRANGE:
        grown = pair_up([before[at] for at in olds], [after[at] for at in news], Meld.grows_into)
        if len(grown) < len(olds):
            return pair_up(before, after, Meld.grows_into)
        return heirs | {olds[old]: news[new] for old, new in grown.items()}

    import networkx  # slow to import, and most turns break nothing

    graph: networkx.Graph[int] = networkx.Graph()
    for old in olds:
        for new in news:
            if weight := likeness(before[old], after[new]):
                graph.add_edge(old, len(before) + new, weight=weight)
    pairs = (sorted(pair) for pair in networkx.max_weight_matching(graph))
    return heirs | {old: new - len(before) for old, new in pairs}


def likeness(old: Meld, new: Meld) -> int:
    """Mostly the cards that can stay put; 0 if they are too few to be the same meld."""
    naturals = (old.naturals & new.naturals).bit_count()
    jokers = min(old.jokers, new.jokers)
    in_place = jokers
    if old.is_run and new.is_run:
        shared = set(zip(old.places, old.shape, strict=True)).intersection(
            zip(new.places, new.shape, strict=True)
        )
        in_place = sum(mark == "J" for _, mark in shared)
    if old.is_run != new.is_run or not naturals or naturals + in_place < 2:
        return 0
    return 16 * (naturals + jokers) + 4 * old.grows_into(new) + naturals + in_place
