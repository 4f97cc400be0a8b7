from types import SimpleNamespace

from hypothesis import given
from hypothesis import strategies as st

from runtime.outbox.pacing import GROUP, choose


@given(st.lists(st.floats(0, 8), min_size=21, max_size=80))
def test_a_group_never_gets_21_messages_in_a_minute(gaps):
    now, spent_until, sent = 100.0, 0.0, []
    for gap in gaps:
        now = max(now + gap, GROUP.free_at(spent_until))
        spent_until = GROUP.spend(spent_until, now)
        sent.append(now)
    assert all(later - first > 61 for first, later in zip(sent, sent[20:], strict=False))


def test_two_busy_boards_do_not_starve_a_message():
    message = SimpleNamespace(activity=None, owed_since=100)
    boards = [SimpleNamespace(activity="round", owed_since=at) for at in (101, 102)]
    assert choose([message, *boards], GROUP, spent_until=120, now=107)[0] is message
    assert choose([message, boards[0]], GROUP, spent_until=120, now=107)[0] is boards[0]
