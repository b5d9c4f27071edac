from tutor.web.ui.card_table.inbox import Inbox, inbox_for


def test_the_inbox_hands_out_each_press_once():
    inbox = Inbox()
    first = {"address": inbox.address, "id": "1", "action": "hint"}
    first |= {"table": [], "discard": None, "hand": ["KS"]}
    from_before_a_restart = first | {"id": "0", "address": Inbox().address}
    for _ in range(2):
        inbox.collect([from_before_a_restart, first, first | {"id": "2"}, "junk", {"id": "3"}])
    assert inbox.backlog == "2"
    assert [inbox.take().id, inbox.take().id, inbox.take()] == ["1", "2", None]


def test_a_long_game_keeps_few_inboxes_and_the_one_in_use():
    recent = {}
    editor = inbox_for("editor", recent)
    for move in range(100):
        inbox_for(f"move {move}", recent)
        assert inbox_for("editor", recent) is editor
    assert len(recent) <= 4
