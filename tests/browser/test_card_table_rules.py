"""The browser's checks are only a convenience, but they must agree with the solver's."""

import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

from solver.cards import JOKER, NATURALS, RANKS, SUITS, Card, names
from solver.errors import AmbiguousError, IllegalError
from solver.notation.inputs import read_typed_melds
from solver.rules.choices import JokerLimit
from solver.rules.games import Game
from solver.rules.melds import arrangements, as_it_lies, read_meld
from solver.rules.position import Position
from solver.rules.presets import PRESETS
from solver.rules.reading import read_piles
from tutor.web.ui.card_table import script, setup_for

CASES = [
    json.loads(line)
    for path in sorted((Path(__file__).parents[1] / "cases").glob("*.jsonl"))
    for line in path.read_text(encoding="utf-8").splitlines()
]
RULES = script(("cards", "melds", "order", "board", "tally"))
READ_PILES = """({piles, rules}) => piles.map(pile => {
  const meld = asItLies(pile, rules);
  const cards = pile.map((name, at) => `${name}#h${at}`);
  const dropped = inOrder(cards.slice(1), cards.slice(0, 1), 0, rules);
  const meanings = (card, at) => isJoker(card) ? standsFor(meld, at) : [];
  return {
    lying: meld && [meld.low, meld.value, pile.flatMap(meanings)],
    readings: arrangements(pile, rules).map(meld => signature(meld.cards) + meld.low),
    dropped: dropped.map(nameOf),
    reason: asItLies(dropped, rules) ? null : whyNoMeld(dropped, rules),
  };
})"""
OPENS = """turns => turns.map(({setup, table}) => {
  const cards = cardsOn(dealt(setup));
  const take = name => cards.splice(cards.findIndex(card => nameOf(card) === name), 1)[0];
  const melds = table.map(pile => pile.map(take));
  return tally({melds, hand: cards, discard: []}, setup).met;
})"""
# The table's reason, by the words that end the solver's.
REASONS = {
    "three cards": "Needs 3 cards",
    "natural cards": "Too many jokers",
    "neighbours": "Jokers side by side",
    "at most": "at most",
    "nor one suit": "No run, no set",
    "twice": "twice",
    "gap": "Has a gap",
    "low only": "Ace is low only",
    "to the two": "K-A-2",
} | {suit: f"Two {suit}" for suit in ("spades", "hearts", "diamonds", "clubs")}


def in_browser(page, function, argument):
    source = f"text => {{ {RULES}; return JSON.stringify(({function})(JSON.parse(text))) }}"
    return json.loads(page.evaluate(source, json.dumps(argument)))


def piles_of_the_cases():
    tables = [part.get("table") for case in CASES for part in (case, case.get("answer") or {})]
    return sorted(
        {pile for table in tables if table for pile, _ in read_typed_melds("table", table)}
    )


def random_pile(rng):
    if rng.random() < 0.3:
        rank = rng.choice(RANKS)
        pile = [Card.of(rank, suit) for suit in rng.sample(SUITS, rng.randint(2, 4))]
    else:
        low, suit, size = rng.randrange(13), rng.choice(SUITS), rng.choice([3, 3, 4, 5, 7, 13, 14])
        low = 0 if size > 7 and low > 3 else low
        pile = [Card.of((low + step) % 13 + 1, suit) for step in range(size)]
    share = rng.choice([0, 0.2, 0.5])
    pile = [JOKER if rng.random() < share else card for card in pile]
    match rng.randrange(8):
        case 0:
            rng.shuffle(pile)
        case 1:
            pile.pop(rng.randrange(len(pile)))
        case 2:
            pile.insert(rng.randrange(len(pile)), rng.choice([*pile, JOKER]))
        case 3:
            pile[rng.randrange(len(pile))] = rng.choice(NATURALS)
    return tuple(pile)


def solver_reason(pile, rules):
    try:
        read_meld(pile, rules)
    except AmbiguousError:
        pass
    except IllegalError as error:
        return next(reason for end, reason in REASONS.items() if str(error).endswith(f"{end}."))
    return None


@pytest.mark.parametrize("ace_high", [True, False])
@pytest.mark.parametrize("limit", JokerLimit)
def test_the_browser_reads_piles_as_the_solver_does(page, limit, ace_high):
    rules = replace(PRESETS[Game.ROBBER], joker_limit=limit, ace_high=ace_high)
    rng = random.Random(5)
    piles = piles_of_the_cases() + [random_pile(rng) for _ in range(4000)]
    question = {"piles": [names(pile) for pile in piles], "rules": rules.to_dict()}
    answers = in_browser(page, READ_PILES, question)
    assert 1000 < sum(bool(answer["lying"]) for answer in answers) < len(piles) - 1000

    for pile, answer in zip(piles, answers, strict=True):
        if meld := as_it_lies(pile, rules):
            jokers = [at for at, card in enumerate(pile) if card == JOKER]
            meanings = names(card for at in jokers for card in meld.stands_for(at))
            assert answer["lying"] == [meld.low, meld.value, meanings], pile
            assert not meld.is_run or answer["dropped"] == names(pile), pile
        else:
            assert answer["lying"] is None, pile
        cards = " ".join(sorted(names(pile)))
        assert answer["readings"] == [f"{cards}{m.low}" for m in arrangements(pile, rules)], pile
        assert sorted(answer["dropped"]) == sorted(names(pile)), pile
        reason = solver_reason(read_piles("table", [answer["dropped"]], rules)[0], rules)
        assert reason in answer["reason"] if reason else answer["reason"] is None, pile


def test_every_opening_of_the_cases_is_seen(page):
    turns = []
    for case in CASES:
        if (case.get("answer") or {}).get("opening"):
            given = {key: case[key] for key in case.keys() - {"answer", "best", "command"}}
            setup = setup_for(Position.from_dict(given))
            table = [names(pile) for pile, _ in read_typed_melds("table", case["answer"]["table"])]
            turns.append({"setup": setup, "table": table})
    verdicts = in_browser(page, OPENS, turns)
    assert len(turns) > 20
    assert [turn for turn, opens in zip(turns, verdicts, strict=True) if not opens] == []
