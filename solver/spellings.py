"""Every way to spell a rank, a suit or a whole card, in lower case."""

from solver.cards import JACK, JOKER, QUEEN, SUITS, Card


def _numbered(rows: list[str], first: int) -> dict[str, int]:
    return {word: number for number, row in enumerate(rows, first) for word in row.split()}


# Cyrillic т is the ace (туз), though it looks like the Latin t for ten.
RANKS = _numbered(
    [
        "a ace ass а т туз",
        "2 two deuce zwei двойка два",
        "3 three drei тройка три",
        "4 four vier четверка четыре",
        "5 five fünf fuenf пятерка пять",
        "6 six sechs шестерка шесть",
        "7 seven sieben семерка семь",
        "8 eight acht восьмерка восемь",
        "9 nine neun девятка девять",
        "10 t ten zehn десятка десять",
        "j jack knave bube валет",
        "q queen dame дама",
        "k king könig koenig konig к король",
    ],
    first=1,
)
# Beside a suit's letter these could be misread, so they need its symbol or its name.
FOREIGN_RANKS = {"b": JACK, "в": JACK, "d": QUEEN, "д": QUEEN}

SUIT_LETTERS = _numbered(["s", "h", "d", "c"], first=0)
GERMAN_SUITS = _numbered(["pik", "herz", "karo", "kreuz"], first=0)
SUIT_WORDS = GERMAN_SUITS | _numbered(
    [
        "♠ ♤ spade spades пик пики пика пиковый пиковая",
        "♥ ♡ ❤ heart hearts червей черви червы черв черва червовый червовая червонный червонная",
        "♦ ♢ diamond diamonds бубен бубны буби бубей бубна бубновый бубновая",
        "♣ ♧ club clubs treff треф трефы трефа трефовый трефовая крести крестей крестовый "
        "крестовая",
    ],
    first=0,
)

_FIRST_PICTURE = 0x1F0A0
_KNIGHT = 12  # Unicode puts a knight between the jack and the queen
KNIGHTS = {chr(_FIRST_PICTURE + 16 * suit + _KNIGHT) for suit in SUITS}
CARDS = dict.fromkeys(("jk", "joker", "*", "x", "х", "джокер", "🃏", "🂿", "🃟"), JOKER) | {
    chr(_FIRST_PICTURE + 16 * suit + rank + (rank >= _KNIGHT)): Card.of(rank, suit)
    for suit in SUITS
    for rank in range(1, 14)
}

FILLERS = {"of", "and", "und", "и"}
DASHES = "-‐‑‒–—―−"
SEPARATORS = ",;:./+·、\"'“”„‘’«»()[]"
