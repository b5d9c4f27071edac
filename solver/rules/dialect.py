"""The tile game has its own words. Texts are written for cards, and turned into them at the end."""

import re

from solver.rules.ruleset import Rules

_TILE_WORDS = {
    "in your hand": "on your rack",
    "in the hand": "on the rack",
    "in their hand": "on their rack",
    "in the other hands": "on the other racks",
    "in the losers' hands": "on the losers' racks",
    "the ace may follow the king": "a 1 may follow the 13",
    "packs of 52": "copies of each tile",
    "the pack": "the box",
    "hand": "rack",
    "hands": "racks",
    "card": "tile",
    "cards": "tiles",
    "stock": "pool",
    "suit": "colour",
    "suits": "colours",
    "rank": "number",
    "set": "group",
    "sets": "groups",
}
TILE_WORDS = _TILE_WORDS | {
    cards.capitalize(): tiles.capitalize() for cards, tiles in _TILE_WORDS.items()
}
# What stands in quotation marks is a user's text, and Hand Rummy is a name.
TILE_PATTERN = rf'"[^"]*"|Hand Rummy|\b(?:{"|".join(sorted(TILE_WORDS, key=len, reverse=True))})\b'


def in_tile_words(text: str) -> str:
    return re.sub(TILE_PATTERN, lambda found: TILE_WORDS.get(found[0], found[0]), text)


def in_words_of(rules: Rules, text: str) -> str:
    return in_tile_words(text) if rules.tiles else text
