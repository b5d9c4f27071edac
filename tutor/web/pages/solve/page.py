"""`/solve`: the best turn for any position."""

import streamlit as st

from solver.cards import written
from solver.rules.position import Position
from solver.rules.turn import Turn
from tutor.coach import words
from tutor.coach.house_rules import differences
from tutor.coach.rules_line import rules_line
from tutor.course.findings import holding_back
from tutor.progress.attempt import Source
from tutor.progress.my_table import SETTINGS
from tutor.progress.trainer import Pick
from tutor.web.pages.solve import form
from tutor.web.state import address, learner, solving
from tutor.web.state.links import link_to, read_link
from tutor.web.state.sitting import Sitting, new_token
from tutor.web.ui import drawing, text
from tutor.web.views import advice_view, exercise, house_rules, turn_view
from tutor.web.views.fields import Fields

_VIEWS = {"best": "Best turn", "try": "Let me try first", "draw": "Before the draw"}


def show() -> None:
    fields = form.current_fields()
    text.speak_for(fields.rules)
    st.title(text.spoken("Solve a hand"), anchor=False)
    view = fields.values.get("view", "") if fields.values.get("view") in _VIEWS else "best"
    if view == "try":
        fields.values.setdefault("sitting", new_token())
    else:
        fields.values.pop("sitting", None)
    address.show()
    form.show(fields)
    with st.container(horizontal=True, vertical_alignment="center"):
        if not st.session_state["tapping"]:  # leaving a box is what solves; this is a place to tap
            st.button("Solve", type="primary")
        st.segmented_control(
            "Show",
            list(_VIEWS),
            format_func=_VIEWS.__getitem__,
            required=True,
            label_visibility="collapsed",
            **fields.bind("view", view),
        )
    _offer_own_rules(fields)
    weighs_upcard = view == "draw" and fields.rules.has_pile
    if weighs_upcard:
        st.text_input(
            "The top card of the discard pile", placeholder="7H", **fields.typed("upcard")
        )

    position = read_link(fields.values | ({} if weighs_upcard else {"upcard": ""}))
    for label in position.labels.values():
        text.quote(label, "small")
    if position.from_heap:
        text.say("The table was one heap, so we sorted it into melds like this.", "note")
        drawing.felt(drawing.melds_row("", position.table, position.rules))
    if view == "draw":
        advice_view.show_draw(position)
        _offer_the_draw(fields, position)
    elif view == "try":
        _try_first(fields, position)
    else:
        _best_turn(position)


def _offer_own_rules(fields: Fields) -> None:
    house_rules.note_if_not_yours(fields.game, fields.rules)
    if (own := learner.table_for(fields.game)) and differences(own.game, fields.rules, own.rules):
        rest = {name: value for name, value in fields.values.items() if name not in SETTINGS}
        st.button("Use my table's rules", on_click=address.step_to, kwargs=rest | own.settings)


def _best_turn(position: Position) -> None:
    best, told, reasons, discards = solving.explained(position, rank_discards=True)
    text.say(words.headline(best), "lead")
    text.say_each((step.text for step in told), numbered=True)
    whole, by_step = st.tabs(["Before and after", "Step by step"])
    with whole:
        turn_view.draw_before_and_after(position, best.turn)
    with by_step:
        turn_view.play_steps(position, told, f"steps-{hash(position)}")
    text.say(words.verdict(best), "good" if best.optimal else "note")
    text.say(rules_line(position), "small")
    if caution := holding_back(best):
        text.say(caution, "note")
    if reasons:
        st.subheader("Why", anchor=False)
        text.say_each(reasons)
    advice_view.show_openings(best)
    advice_view.show_chance_to_open(best, discards)
    advice_view.show_discards(discards)
    _offer_to_carry_on(position, best.turn)
    text.say("This page's address holds the position, so you can share it.", "small")


def _offer_the_draw(fields: Fields, position: Position) -> None:
    """Adds the card that the player then drew, and goes on to the best turn."""

    def go_on(card: str, taken: str = "") -> None:
        seen = position.seen + ((position.upcard,) if position.upcard and not taken else ())
        hand = f"{written(position.hand)} {card}"
        drawn = {"hand": hand, "taken": taken, "upcard": "", "seen": written(seen), "view": "best"}
        address.step_to(**fields.values | drawn)

    def drew() -> None:
        go_on(st.session_state["drew"])

    label = "Then type the card that you drew from the stock"
    if not position.rules.has_pile:
        label = "If you draw, type the card to see your next turn"
    st.text_input(text.spoken(label), key="drew", on_change=drew)
    if position.upcard:
        taken = str(position.upcard)
        st.button(f"I took {text.as_label(taken)} instead", on_click=go_on, args=(taken, taken))


def _try_first(fields: Fields, position: Position) -> None:
    sitting = Sitting.at(Pick(solving.puzzle(position), Source.OWN), fields.values["sitting"])
    exercise.show(sitting)
    if sitting.finished:
        _offer_to_carry_on(
            position,
            sitting.grade.turn
            if sitting.solved and sitting.grade
            else solving.best_turn(position).turn,
        )


def _offer_to_carry_on(position: Position, turn: Turn) -> None:
    """The next turn of a real game starts from this one's table and hand."""
    after = turn.leaves(position)
    if not turn.kept(position) or (position.rules.melds_in_hand and not turn.discard):
        return

    def carry_on() -> None:
        address.step_to(**link_to(after), view="draw")

    st.button(
        "Play this turn and carry on",
        on_click=carry_on,
        help="Puts the new table and hand in the boxes above, ready for your next draw.",
    )
