import aiohttp
import pytest

from tests.handlers.seeker.test_chat import stored
from tests.school import find_button, labels


def chart(*commands):
    steps = [("start", 1), *commands, ("end", 1)]
    return [
        {"id": n, "command": name, "count": count, "column": 0, "row": n, "no": None}
        | {"next": n + 1 if n < len(steps) else None}
        for n, (name, count) in enumerate(steps, 1)
    ]


SOLUTION = chart(("walk", 2), ("take", 1), ("walk", 3))


@pytest.fixture
async def post(school, editor_url):
    async with aiohttp.ClientSession() as client:

        async def post(who, name, **body):
            init_data = who if isinstance(who, str) else school.world.init_data(who)
            address = f"http://127.0.0.1:{school.service.port}/seeker/api/{name}"
            headers = {"Authorization": f"tma {init_data}"}
            async with client.post(address, json={"map": "1"} | body, headers=headers) as answer:
                is_json = answer.content_type == "application/json"
                return answer.status, await (answer.json() if is_json else answer.text())

        yield post


async def test_without_a_public_address_there_is_no_button_and_no_server(school):
    assert not [
        label for label in labels(await school.say(school.ana, "/seeker")) if "Draw" in label
    ]
    assert school.service.port is None


async def test_a_typed_program_opens_as_a_chart_and_a_drawn_one_runs_in_the_chat(school, post):
    ana = school.ana
    await school.say(ana, "/seeker")
    board = await school.say(ana, "walk 2")
    address = find_button(board, "Draw")["web_app"]["url"]
    assert address == "https://chalk.example/seeker/?map=1&language=en"
    _, opened = await post(ana, "open", map=None)
    assert [block["command"] for block in opened["work"]["blocks"]] == ["start", "walk", "end"]

    await post(ana, "save", revision=opened["work"]["revision"], blocks=SOLUTION)
    await school.wait(10)
    assert "3 blocks" in board.text
    await school.tap(ana, board, "Run")
    assert "Map passed" in board.text


async def test_the_server_checks_and_decides(school, post):
    await post(school.ana, "save", revision=0, blocks=[SOLUTION[0] | {"next": None}, *SOLUTION[1:]])
    for name in ("check", "run"):
        _, found = await post(school.ana, name, revision=1)
        assert 1 in [fault["block"] for fault in found["faults"]]
    await post(school.ana, "save", revision=1, blocks=SOLUTION, status="passed")
    assert (await post(school.ana, "open"))[1]["work"]["status"] == "not_passed"
    _, run = await post(school.ana, "run", revision=2)
    assert [step["block"] for step in run["steps"]] == [1, 2, 2, 3, 4, 4, 4, 5]
    assert (run["reached"], run["work"]["status"], run["work"]["star"]) == (True, "passed", True)


async def test_the_chart_that_passed_can_be_restored(school, post):
    ana = school.ana
    await post(ana, "save", revision=0, blocks=SOLUTION)
    assert (await post(ana, "restore", revision=1))[1]["work"]["revision"] == 1
    assert not (await post(ana, "run", revision=1))[1]["work"]["restorable"]
    assert (await post(ana, "save", revision=1, blocks=chart(("kick", 1))))[1]["work"]["restorable"]
    assert (await post(ana, "restore", revision=1))[0] == 409
    for _ in range(2):
        back = (await post(ana, "restore", revision=2))[1]["work"]
        assert (back["blocks"], back["revision"], back["restorable"]) == (SOLUTION, 3, False)


async def test_two_windows_conflict_and_a_repeated_save_does_not(school, post):
    for _ in range(2):
        status, saved = await post(school.ana, "save", revision=0, blocks=SOLUTION)
        assert (status, saved["work"]["revision"]) == (200, 1)
    status, theirs = await post(school.ana, "save", revision=0, blocks=chart(("kick", 1)))
    assert (status, theirs["work"]["blocks"]) == (409, SOLUTION)


async def test_only_genuine_recent_init_data_reaches_a_chart_and_only_its_own(school, post):
    ana, ben = school.ana, school.ben
    await post(ana, "save", revision=0, blocks=SOLUTION)
    assert (await post(ben, "open", user_id=ana.id))[1]["work"]["blocks"] == []
    his = school.world.init_data(ben)
    for bad in ("", "hash=é", his.replace(str(ben.id), str(ana.id)), his + "&more=1"):
        assert (await post(bad.encode("ascii", "replace").decode(), "open"))[0] == 401
    await school.restart(after=25 * 3600)
    assert (await post(his, "open"))[0] == 401


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ({"blocks": [SOLUTION[0]]}, 400),
        ({"blocks": [SOLUTION[-1]] * 2}, 400),
        ({"blocks": [SOLUTION[-1] | {"row": 10**9}]}, 400),
        ({"blocks": chart(*[("turn", 1)] * 199)}, 400),
        ({"blocks": [], "padding": "x" * 70_000}, 413),
        ({"blocks": [], "map": "999"}, 404),
    ],
    ids=["link", "twins", "far", "many", "large", "map"],
)
async def test_bad_bodies_are_refused(school, post, body, status):
    assert (await post(school.ana, "save", revision=0, **body))[0] == status


async def test_one_pupils_flood_is_bounded(school, post):
    statuses = [(await post(school.ana, "check", revision=0))[0] for _ in range(32)]
    assert statuses[:29] == [200] * 29
    assert statuses[-1] == 429
    assert (await post(school.ben, "check", revision=0))[0] == 200


async def test_the_page_has_its_policy_and_the_practice_chat_is_not_there(school, editor_url):
    async with aiohttp.ClientSession(f"http://127.0.0.1:{school.service.port}") as client:
        page = await client.get("/seeker/")
        assert page.headers["Content-Security-Policy"].startswith("default-src 'none'")
        for path in ("/", "/practice/words", "/seeker/static/..%2Fapi.py"):
            assert (await client.get(path)).status == 404


async def test_the_editor_and_the_chat_share_the_current_map(school, post):
    ana = school.ana
    board = await school.say(ana, "/seeker")
    await post(ana, "open", map="4")
    await post(ana, "save", map="2", revision=0, blocks=SOLUTION)
    await school.wait(10)
    assert board.text.startswith("4. ")
    assert (await post(ana, "open", map=None))[1]["map"]["key"] == "4"
    board = await school.say(ana, "lie")
    assert board.text.startswith("4. ")
    await school.tap(ana, board, "Next")
    assert (await post(ana, "open", map=None))[1]["map"]["key"] == "5"
    await post(ana, "run", map="2", revision=1)
    assert (await post(ana, "open", map=None))[1]["map"]["key"] == "2"


async def test_the_editor_names_no_line_of_a_typed_program(school, post):
    ana = school.ana
    await school.say(ana, "/seeker")
    await school.say(ana, "walk; take")
    for _ in range(3):
        _, run = await post(ana, "run", revision=1)
    assert run["ending"].startswith("Block 3, Take diamond: ")
    _, place = await post(ana, "hint", revision=1, step=2)
    assert place["text"].startswith("It first goes wrong at Block 2, Walk 1. ")


async def test_hints_come_after_three_failed_runs(school, post):
    ana = school.ana
    await post(ana, "save", revision=0, blocks=chart(("walk", 2), ("walk", 3)))
    for hintable in (False, False, True):
        assert "few tries" in (await post(ana, "hint", revision=1, step=3))[1]["text"]
        assert (await post(ana, "run", revision=1))[1]["work"]["hintable"] is hintable
    _, place = await post(ana, "hint", revision=1, step=2)
    assert (place["block"], place["cell"], place["more"]) == (3, [2, 5], True)
    _, block = await post(ana, "hint", revision=1, step=3)
    assert "add “Take diamond”" in block["text"] and not block["more"]


async def test_faulty_runs_bring_the_hint_but_forgotten_arrows_are_no_reason_to_report(
    school, post
):
    ana = school.ana
    await school.say(ana, "/seeker")
    loose = [block | {"next": None} for block in SOLUTION]
    for revision, (blocks, reasons) in enumerate(
        [(loose, {}), (SOLUTION, {}), (loose[1:], {"faulty": 1})]
    ):
        await post(ana, "save", revision=revision, blocks=blocks)
        _, ran = await post(ana, "run", revision=revision + 1)
        assert bool(ran["faults"]) == (blocks is not SOLUTION)
        assert (await stored(school, ana)).reasons == reasons
    await post(ana, "save", revision=3, blocks=loose)
    assert [(await post(ana, "run", revision=4))[1]["hintable"] for _ in range(2)] == [False, True]
