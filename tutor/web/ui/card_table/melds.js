// Which piles are melds. This follows solver/rules/melds.py, and a test holds the two together.
// A meld is { cards, low, value }, where low is a run's first place and 0 in a set.

const MIN_MELD = 3, MAX_SET = 4, MAX_RUN = 13;

const placeValue = (place) => (place === HIGH_ACE ? 11 : Math.min(place, 10));
const topPlace = (rules) => (rules.ace_high ? HIGH_ACE : KING);

function shapeFault(cards, rules, isRun) {
  const naturals = naturalsOf(cards).length;
  if (cards.length < MIN_MELD) return "Needs 3 cards";
  if (naturals < 2) return "Too many jokers";
  if (cards.length > (isRun ? MAX_RUN : MAX_SET)) return `${isRun ? MAX_RUN : MAX_SET} cards at most`;
  if (rules.joker_limit !== "spaced") return cards.length > 2 * naturals ? "Too many jokers" : null;
  const touching = cards.some((card, at) => at > 0 && isJoker(card) && isJoker(cards[at - 1]));
  return isRun && touching ? "Jokers side by side" : null;
}

/** The meld that these cards make in this very order, or null. */
function asItLies(cards, rules) {
  const naturals = naturalsOf(cards);
  const isSet = distinct(naturals.map(rankOf)) === 1;
  if (shapeFault(cards, rules, !isSet)) return null;
  if (isSet) {
    if (distinct(naturals.map(suitOf)) < naturals.length) return null;
    const rank = rankOf(naturals[0]);
    return { cards, low: 0, value: cards.length * placeValue(rank === ACE ? HIGH_ACE : rank) };
  }
  const anchor = naturals.find((card) => rankOf(card) !== ACE);
  const low = rankOf(anchor) - cards.indexOf(anchor);
  if (low < ACE || low + cards.length - 1 > topPlace(rules)) return null;
  const fits = (card, at) => isJoker(card) || nameOf(card) === cardAt(low + at, suitOf(anchor));
  if (!cards.every(fits)) return null;
  return { cards, low, value: sum(range(low, low + cards.length).map(placeValue)) };
}

/** Every meld of exactly these cards, lowest first. */
function arrangements(cards, rules) {
  const naturals = naturalsOf(cards);
  if (distinct(naturals.map(suitOf)) !== 1) {
    return [asItLies([...cards].sort(bySuit), rules)].filter(Boolean);
  }
  const runs = range(ACE, topPlace(rules) - cards.length + 2).map((low) => {
    const jokers = cards.filter(isJoker);
    const run = range(low, low + cards.length)
      .map((place) => cardAt(place, suitOf(naturals[0])))
      .map((name) => naturals.find((card) => nameOf(card) === name) ?? jokers.shift());
    return run.every(Boolean) && asItLies(run, rules);
  });
  return runs.filter(Boolean);
}

/** The names of the cards that may take the place of the joker at `index`. */
function standsFor(meld, index) {
  const [natural] = naturalsOf(meld.cards);
  if (meld.low) return [cardAt(meld.low + index, suitOf(natural))];
  return SUITS.map((suit) => letterOf(natural) + suit).filter((name) => !copiesOf(name, meld.cards));
}

/** Whether lay-offs and freed jokers can turn one meld into the other. */
function growsInto(meld, other) {
  const keeps = naturalsOf(meld.cards).every((card) => copiesOf(nameOf(card), other.cards));
  const stop = ({ low, cards }) => low + cards.length;
  return keeps && other.low <= meld.low && stop(meld) <= stop(other);
}

function whyNoMeld(cards, rules) {
  const naturals = naturalsOf(cards);
  if (cards.length < MIN_MELD || naturals.length < 2) return shapeFault(cards, rules, true);
  const twin = naturals.find((card) => copiesOf(nameOf(card), naturals) > 1);
  if (distinct(naturals.map(rankOf)) === 1) {
    return twin ? `Two ${SUIT_NAMES[suitOf(twin)]}` : shapeFault(cards, rules, false);
  }
  if (distinct(naturals.map(suitOf)) > 1) return "No run, no set";
  if (twin) return `${symbolOf(twin)} twice`;
  const fitsFrom = (low) => naturals.every((card) => (rankOf(card) - low + KING) % KING < cards.length);
  const low = range(ACE, KING + 1).find(fitsFrom);
  if (!low) return "Has a gap";
  const top = low + cards.length - 1;
  if (cards.length > MAX_RUN || top <= topPlace(rules)) {
    return shapeFault(cards, rules, true) ?? "Jokers side by side";
  }
  return top === HIGH_ACE ? "Ace is low only" : "K-A-2 is no run";
}
