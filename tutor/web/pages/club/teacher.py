"""The teacher's side of a set."""

import streamlit as st

from solver.phrasing import counted
from tutor.club import sets
from tutor.club.answers import solved
from tutor.club.sheet import sheet
from tutor.web.pages.club import adding, links, positions, results
from tutor.web.pages.club.editor import Editor, show_news, tell
from tutor.web.state import address, learner, teaching
from tutor.web.ui import text
from tutor.web.views.fields import Fields

_PARTS = {"list": "Positions", "add": "Add", "links": "Links", "results": "Results", "more": "More"}


def show(secret: str) -> None:
    puzzle_set = sets.for_the_teacher(learner.database(), secret)
    secret, here = sets.as_sent(secret), address.here()
    editor, part = (
        Editor(secret, puzzle_set),
        here.get("part") if here.get("part") in _PARTS else "list",
    )
    teaching.hold(secret)
    text.quote(f"{puzzle_set.title} · {counted(len(puzzle_set.exercises), 'position')}", "lead")
    st.segmented_control(
        "Part",
        list(_PARTS),
        format_func=_PARTS.__getitem__,
        required=True,
        label_visibility="collapsed",
        **Fields("club", here).bind("part", part, address.make_it_a_step),
    )
    learner.report_problem()
    show_news()
    shown = {"add": adding.show, "links": links.show, "results": results.show, "more": _more}
    with st.container(key=f"club-{part}"):
        if part == "list":
            _offer_a_sheet(editor)
        shown.get(part or "", positions.show)(editor)


def _offer_a_sheet(editor: Editor) -> None:
    puzzle_set = editor.puzzle_set
    if puzzle_set.exercises:
        st.download_button(
            "Get a sheet to print",
            lambda: sheet(puzzle_set.title, list(map(solved, puzzle_set.exercises))),
            "sheet.html",
            "text/html",
            on_click="ignore",
        )
        text.say("Open that file in your browser and print it. The answers come last.", "small")


def _more(editor: Editor) -> None:
    def rename() -> None:
        editor.change(lambda it: it.titled(st.session_state["club-title"]), "The name is changed.")

    def renew() -> None:
        with learner.saving():
            address.step_to(edit=sets.renew_secret(learner.database(), editor.secret), part="links")
            tell("The old secret link no longer works. Keep the new one.", "good")

    def delete() -> None:
        with learner.saving():
            sets.delete(learner.database(), editor.secret)
            address.step_to()

    st.session_state["club-title"] = editor.puzzle_set.title
    st.text_input("The set's name", key="club-title", on_change=rename)
    st.button("All my sets, or a new one", on_click=address.step_to)
    st.button("Make a new secret link", on_click=renew)
    text.say(
        "Do that on your own device if you have opened this page on one that pupils use. "
        "The pupils' link stays as it is.",
        "small",
    )
    with st.expander("Delete this set"):
        text.say("The set, its links and its table of results are then gone for good.")
        st.button("Delete it for good", on_click=delete)
