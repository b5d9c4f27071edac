// The running figures: the opening's worth, and gin's deadwood. The referee has the last word.

const SEARCH_LIMIT = 1500; // hands looked at, so that a huge one cannot stall a move

/** { text, met } for the line above the hand, or null if there is nothing to count. */
function tally(board, setup) {
  if (setup.editing) return null;
  if (setup.rules.melds_in_hand) {
    const points = deadwood(board, setup);
    return { text: `Deadwood ${points}`, met: points <= setup.rules.knock };
  }
  if (!setup.mustOpen) return null;
  const { threshold, waiver } = setup.rules;
  const { value, opens } = bestOpening(board, setup);
  const text = `Opening ${value} of ${threshold}`;
  if (!waiver || value >= threshold) return { text, met: opens };
  return { text: `${text}, ${opens ? "enough to go out" : "or go out"}`, met: opens };
}

function deadwood(board, { rules, penalties }) {
  const loose = board.melds.filter((pile) => !asItLies(pile, rules)).flat().filter(isOwn);
  return sum([...board.hand, ...loose].map((card) => penalties[nameOf(card)]));
}

function bestOpening(board, setup) {
  const { rules } = setup;
  const laid = board.melds.flat().filter(isOwn);
  const opens = ({ value, size }) => size > 0 && value >= setup.neededToOpen[size];
  const options = visibleOpenings(board, laid.filter(isJoker).length, rules);
  if (rules.rearranges && !options.some(opens)) {
    // Here the opening's melds may have been taken apart again.
    const split = richestSplit(laid.map(nameOf).sort(byRank), rules, new Map());
    if (opens(split)) options.push(split);
  }
  const [best] = options.sort((a, b) => opens(b) - opens(a) || b.value - a.value);
  return { value: best.value, opens: opens(best) };
}

const NO_OPENING = { value: 0, size: 0, jokers: 0 };

function withMeld(opening, { cards, value }) {
  return {
    value: opening.value + value,
    size: opening.size + cards.length,
    jokers: opening.jokers + cards.filter(isJoker).length,
  };
}

/** The openings among the player's new melds. A joker from the table does not count. */
function visibleOpenings(board, ownJokers, rules) {
  const richest = new Map([["", NO_OPENING]]);
  for (const pile of board.melds) {
    if (!naturalsOf(pile).every(isOwn) || !asItLies(pile, rules)) continue;
    const parts = stretches(pile).map((cards) => asItLies(cards, rules)).filter(Boolean);
    for (const opening of [...richest.values()].flatMap((so) => parts.map((part) => withMeld(so, part)))) {
      const kind = `${opening.size} ${opening.jokers}`;
      const richer = opening.value > (richest.get(kind)?.value ?? 0);
      if (richer && opening.jokers <= ownJokers) richest.set(kind, opening);
    }
  }
  return [...richest.values()];
}

/** The pile, and each part of it that ends at a joker. */
function stretches(pile) {
  const jokers = range(0, pile.length).filter((at) => isJoker(pile[at]));
  const starts = [0, ...jokers.map((at) => at + 1)];
  return starts.flatMap((start) => [pile.length, ...jokers].map((stop) => pile.slice(start, stop)));
}

/** The most that melds from these names, sorted with jokers last, can be worth. */
function richestSplit(names, rules, known) {
  if (names.length < MIN_MELD || isJoker(names[0]) || known.size > SEARCH_LIMIT) return NO_OPENING;
  const key = names.join();
  if (!known.has(key)) {
    let best = richestSplit(names.slice(1), rules, known);
    for (const meld of meldsWithFirst(names, rules)) {
      const rest = [...names];
      for (const name of meld.cards) rest.splice(rest.indexOf(name), 1);
      const split = withMeld(richestSplit(rest, rules, known), meld);
      if (split.value > best.value) best = split;
    }
    known.set(key, best);
  }
  return known.get(key);
}

function meldsWithFirst(names, rules) {
  const [first] = names;
  const jokers = copiesOf(JOKER, names);
  const piles = [];
  const grow = (pile, wanted) => {
    if (pile.includes(first)) piles.push(pile);
    if (!wanted.length) return;
    if (names.includes(wanted[0])) grow([...pile, wanted[0]], wanted.slice(1));
    if (wanted[0] !== first && copiesOf(JOKER, pile) < jokers) grow([...pile, JOKER], wanted.slice(1));
  };
  const others = except(SUITS.map((suit) => letterOf(first) + suit), [first]);
  others.forEach((_, at) => grow([first], [...others.slice(at), ...others.slice(0, at)]));
  const suit = range(ACE, HIGH_ACE + 1).map((place) => cardAt(place, suitOf(first)));
  suit.forEach((_, low) => grow([], suit.slice(low)));
  return piles.map((pile) => asItLies(pile, rules)).filter(Boolean);
}

/** Whether a meld of the first table is in pieces, in a game that forbids it. */
function tableIsBroken(board, setup) {
  if (setup.editing || setup.rules.rearranges) return false;
  const together = (meld) =>
    board.melds.some((pile) => naturalsOf(meld).every((name) => copiesOf(name, pile)));
  return !setup.table.every(together);
}
