// A card is its name and a tag that tells it from its twin: "10H#t4" began on the table,
// "10H#h2" in the hand. Most of these functions take a bare name too. A tile is "R10#h2".

const JOKER = "JK";
const ACE = 1, KING = 13, HIGH_ACE = 14;
const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const SUITS = ["S", "H", "D", "C"], COLOURS = ["K", "R", "O", "B"];
const SUIT_SYMBOLS = { S: "♠", H: "♥", D: "♦", C: "♣", K: "■", R: "●", O: "▲", B: "✚" };
const SUIT_NAMES = { S: "spades", H: "hearts", D: "diamonds", C: "clubs", K: "black", R: "red", O: "orange", B: "blue" };
const RANK_NAMES = { A: "ace", J: "jack", Q: "queen", K: "king" };

let lastTag = 0;

const tagged = (name, origin = "t") => `${name}#${origin}${lastTag++}`;
const nameOf = (card) => card.split("#")[0];
const isOwn = (card) => card.includes("#h");
const isJoker = (card) => card.startsWith(JOKER);
const isTile = (card) => /^[KROB]\d/.test(card);
const suitOf = (card) => (isTile(card) ? card[0] : nameOf(card).slice(-1));
const letterOf = (card) => (isTile(card) ? nameOf(card).slice(1) : nameOf(card).slice(0, -1));
const rankOf = (card) => (isTile(card) ? Number(letterOf(card)) : RANKS.indexOf(letterOf(card)) + 1);
const rankAt = (place) => ((place + KING - 1) % KING) + 1;
const cardAt = (place, suit) => (COLOURS.includes(suit) ? suit + rankAt(place) : RANKS[rankAt(place) - 1] + suit);
const ofItsRank = (card) => (isTile(card) ? COLOURS : SUITS).map((suit) => cardAt(rankOf(card), suit));
const naturalsOf = (cards) => cards.filter((card) => !isJoker(card));
const copiesOf = (name, cards) => cards.filter((card) => nameOf(card) === name).length;
const signature = (cards) => cards.map(nameOf).sort().join(" ");
const symbolOf = (card) => letterOf(card) + SUIT_SYMBOLS[suitOf(card)];

function spoken(card) {
  if (isJoker(card)) return "joker";
  if (isTile(card)) return `${SUIT_NAMES[suitOf(card)]} ${letterOf(card)}`;
  return `${RANK_NAMES[letterOf(card)] ?? letterOf(card)} of ${SUIT_NAMES[suitOf(card)]}`;
}

const spokenAll = (cards) => cards.map(spoken).join(", ");

// Black and red take turns, so that neighbouring suits are easy to tell apart.
const suitOrder = (card) => "SHCDKRBO".indexOf(suitOf(card));
const jokersLast = (a, b) => isJoker(a) - isJoker(b);
const bySuit = (a, b) => jokersLast(a, b) || suitOrder(a) - suitOrder(b) || rankOf(a) - rankOf(b);
const byRank = (a, b) => jokersLast(a, b) || rankOf(a) - rankOf(b) || suitOrder(a) - suitOrder(b);

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const range = (start, stop) => Array.from({ length: stop - start }, (_, step) => start + step);
const distinct = (items) => new Set(items).size;
const except = (cards, gone) => cards.filter((card) => !gone.includes(card));
const inserted = (items, at, added) => [...items.slice(0, at), ...added, ...items.slice(at)];
