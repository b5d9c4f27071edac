from collections import Counter

import pytest
from hypothesis import given, settings

from puzzles.themes import TECHNIQUE_KEYS
from solver import PositionError, solve
from solver.analysis.layout import lay_out
from solver.cards import JOKER
from solver.rules.melds import as_it_lies
from solver.steps.sequence import steps_of
from solver.steps.techniques import Technique
from tests.making import position, positions, robber
from tests.making import turn as turn_of
from tests.shared_cases import SOLVABLE, solved


def replay(at, turn):
    table, hand = [meld.cards for meld in at.table], at.hand
    # A meld that seems idle may have grown, while a shorter one grew into its likeness.
    unlike = [m for m in at.table if not any(len(it) < len(m) and it.lies_in(m) for it in at.table)]
    idle = Counter(meld.cards for meld in unlike) & Counter(meld.cards for meld in turn.table)
    steps = steps_of(at, turn)
    for number, step in enumerate(steps, 1):
        assert idle <= Counter(step.table)
        # Taking the moved cards away from both sides must leave the same piles and hand.
        before = dict(enumerate(map(Counter, table))) | {"hand": Counter(hand)}
        after = dict(enumerate(map(Counter, step.table))) | {"hand": Counter(step.hand)}
        for card, source, target in step.moves:
            assert before[source][card] > 0
            before[source][card] -= 1
            if target != "discard":
                assert after[target][card] > 0
                after[target][card] -= 1
        still = [[sorted(p.elements()) for p in side.values() if +p] for side in (before, after)]
        assert sorted(still[0]) == sorted(still[1])
        if step.built is not None:
            assert as_it_lies(step.table[step.built], at.rules)
            assert {m.target for m in step.moves if m.card not in step.aside} <= {step.built}
        assert all(number < remnant.until <= len(steps) for remnant in step.remnants)
        if not at.rules.rearranges:  # only a freed joker ever moves
            assert all(set(take.source) == {JOKER} for take in step.takes)
        table, hand = list(step.table), step.hand
    assert table == [meld.cards for meld in turn.table]
    assert sorted(hand) == sorted(turn.kept(at))
    order = [step.technique for step in steps]
    assert order[: len(turn.opening)] == [Technique.OPEN] * len(turn.opening)
    assert (order[-1:] == [Technique.DISCARD]) == bool(turn.discard)


@pytest.mark.parametrize("case", SOLVABLE, ids=repr)
def test_the_steps_of_a_shared_case_replay(case):
    replay(case.position, solved(case.position).turn)


def test_a_set_that_a_player_only_reordered_takes_no_step():
    at = robber("8H 2C", "5H-7H | 9S 9H 9D")
    assert len(steps_of(at, turn_of(at, "9D 9S 9H | 5H-8H", "2C"))) == 2


def test_a_meld_stays_in_its_place_when_a_new_twin_fills_an_earlier_gap():
    at = robber("QD KD AD 4S 4D 2C", "4H-6H | 5S 5D 5C | 6S 6D 6C | QD-AD")
    replay(at, turn_of(at, "QD-AD | 5S 5D 5C 5H | 6S 6D 6C 6H | QD-AD | 4S 4H 4D", "2C"))


def test_a_run_may_grow_while_a_shorter_one_grows_into_its_likeness():
    at = robber("8S QS KS 2C", "9S-JS | 9S-KS")
    replay(at, turn_of(at, "9S-KS | 8S-KS", "2C"))


@settings(max_examples=150)
@given(positions(ranks=8, most_table=40))
def test_the_steps_of_untidy_turns_replay_too(at):
    try:
        turn = lay_out(at, solve(at, tidy=False).turn)
    except PositionError:
        return
    replay(at, turn)


@pytest.mark.parametrize(
    ("at", "techniques"),
    [
        (position("6H KS KD 2C", "5H JK 7H", opened=True), ["free a joker", "lay a meld"]),
        (robber("3H 2C", "5H 6H JK"), ["move a joker"]),
        (robber("3D 5D KC", "4S 4H 4D 4C"), ["rob a set's fourth card"]),
        (robber("8S 8H 2C", "8D-JD"), ["rob a run's end"]),
        (robber("6H 2C", "4H-8H"), ["split a run"]),
        (robber("6S 6D 2C", "3H-9H"), ["split a run", "rob a run's end"]),
        (robber("JD 8S 8H 2C", "8D-10D"), ["lay off", "extend one end to rob the other"]),
        (robber("4S 4D 2C", "4H-6H | 5S 5D 5C | 6S 6D 6C"), ["dissolve a meld"] * 3),
        (robber("5C KD", "5D-7D | 5H-7H | 5S-7S"), ["turn runs into sets"] * 3),
        (robber("8S KD", "5S 5H 5D | 6S 6H 6D | 7S 7H 7D"), ["turn sets into runs"] * 3),
    ],
)
def test_each_step_has_its_technique(at, techniques):
    assert [TECHNIQUE_KEYS[step.technique] for step in steps_of(at, solve(at).turn)] == [
        *techniques,
        "discard",
    ]
