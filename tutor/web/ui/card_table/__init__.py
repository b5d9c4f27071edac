"""The card table: moves are made in the browser, and only a pressed button reaches Python."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import streamlit as st
from streamlit.components.v2.types import ComponentRenderer

from solver.cards import names
from solver.rules.choices import Reach
from solver.rules.dialect import TILE_PATTERN, TILE_WORDS
from solver.rules.melds import Meld
from solver.rules.position import Position
from solver.rules.ruleset import Rules
from tutor.web.ui.card_table.inbox import Submission, inbox_for

__all__ = ["SUBMIT", "Action", "Submission", "card_table"]

# They are joined into one module, so each may use what an earlier one defines.
SCRIPTS = (
    *("cards", "melds", "order", "board", "tally", "drafts"),
    *("draw", "pointer", "keyboard", "table", "main"),
)


@dataclass(frozen=True)
class Action:
    """A button beside the hand. A primary one ends the turn, so it waits for the discard."""

    name: str
    label: str
    primary: bool = False


SUBMIT = Action("submit", "Check my answer", primary=True)


def card_table(
    position: Position,
    *,
    key: str,
    actions: Sequence[Action] = (SUBMIT,),
    fault: Sequence[str] | None = None,
    locked: bool = False,
    grouped: Sequence[Meld] = (),
) -> Submission | None:
    """Let the player make a turn. Each press of an action is returned once.

    Save it before the next Streamlit call, where a newer rerun may stop this one.
    The pile that holds just the cards of `fault` is marked. The hand's `grouped` melds start
    out laid together, as a gin player holds them.
    """
    identity = _digest(key, position.to_dict())
    setup = setup_for(position) | {
        "slot": identity,
        "fault": [str(card) for card in fault or ()],
        "locked": locked,
        "grouped": [names(meld.cards) for meld in grouped],
    }
    return _mount(identity, setup, actions)


def setup_for(position: Position) -> dict[str, Any]:
    """What the rules come to in this position, so that the browser need not work it out."""
    return game_for_the_browser(position.rules) | {
        "hand": names(position.hand),
        "table": [names(meld.cards) for meld in position.table],
        "discard": position.discard_rule.value,
        "mayRob": position.reach is Reach.REARRANGE,
        "mayAdd": position.reach > Reach.HAND,
        "mustOpen": position.must_open,
        "neededToOpen": [position.needed_to_open(size) for size in range(len(position.hand) + 1)],
        "penalties": {str(card): position.penalty([card]) for card in position.hand},
        "taken": position.taken and str(position.taken),
    }


def rules_for_the_browser(rules: Rules) -> dict[str, Any]:
    limit = rules.joker_limit
    return rules.to_dict() | {
        "topPlace": rules.top_place,
        "knocks": rules.knocks,
        "knockLimit": rules.knock_limit,
        "jokersApart": limit.keeps_apart,
        "noJokerMajority": limit.bars_majority,
    }


def script(parts: Sequence[str] = SCRIPTS) -> str:
    return "\n".join(_asset(f"card_table/{part}.js") for part in parts)


def game_for_the_browser(rules: Rules) -> dict[str, Any]:
    words = [TILE_PATTERN, TILE_WORDS] if rules.tiles else None
    return {"rules": rules_for_the_browser(rules), "words": words}


def stylesheet() -> str:
    return _asset("cards.css") + _asset("card_table/table.css")


def _mount(identity: str, setup: dict[str, Any], actions: Sequence[Action]) -> Submission | None:
    key = f"card-table-{identity}"
    inbox = inbox_for(identity, st.session_state.setdefault("inboxes", {}))
    data = setup | {
        "identity": identity,
        "actions": [asdict(action) for action in actions],
        "address": inbox.address,
        "received": inbox.latest,
        "backlog": inbox.backlog,
    }

    def collect() -> None:
        inbox.collect(st.session_state[key].get("presses"))

    with st.container(key=f"{key}-frame"):
        state = _component()(key=key, data=data, on_presses_change=collect)
    # The callback covers a run that never gets here; this covers a callback cut short.
    inbox.collect(state.get("presses"))
    return inbox.take()


@cache
def _component() -> ComponentRenderer:
    return st.components.v2.component("card_table", css=stylesheet(), js=script())


def _asset(path: str) -> str:
    return files("tutor.web.ui").joinpath(path).read_text(encoding="utf-8")


def _digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:20]
