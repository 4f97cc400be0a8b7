import pytest

from runtime.practice.errors import ApiError
from runtime.practice.methods import Methods
from runtime.practice.world import Refused, World


class Scene:
    def __init__(self):
        self.time = 1000.0
        self.world = world = World(now=lambda: self.time)
        self.ana, self.ben = world.add_person("Ana"), world.add_person("Ben")
        self.group = world.add_group("5B", [self.ana, self.ben], [])
        self.methods = Methods(world)
        command = {"command": "help", "description": "Help", "is_ephemeral": True}
        world.set_menu(("all_group_chats", ""), [command])

    def send(self, chat=None, reply=None, **more):
        ephemeral = {"receiver_user_id": self.ana.id, **more}
        params = {"chat_id": (chat or self.group).id, "text": "Hello", "reply_parameters": reply}
        return self.methods.send_message(params | {"ephemeral_message_parameters": ephemeral})


@pytest.fixture
def scene():
    return Scene()


def test_an_administrator_bot_sends_one_at_any_time_but_never_in_a_channel(scene):
    with pytest.raises(ApiError, match="not enough rights"):
        scene.send()
    scene.group.bot_admin = True
    assert scene.send()["message_id"] == 0
    with pytest.raises(Refused):
        scene.world.tap(scene.ben, scene.group.messages[-1], "x")
    with pytest.raises(ApiError, match="only to groups"):
        scene.send(scene.world.add_channel("News", [scene.ana], []))


@pytest.mark.parametrize("cause", ["tap", "command"])
def test_any_other_bot_has_15_seconds(scene, cause):
    world = scene.world
    if cause == "tap":
        tap = world.tap(scene.ana, world.send(scene.ben, scene.group, "Hi"), "x")
        proof = {"callback_query_id": tap.id}
    else:
        world.send(scene.ana, scene.group, "/help")
        number = world.last_update["message"]["ephemeral_message_id"]
        proof = {"reply": {"ephemeral_message_id": number}}
    scene.time += 14
    assert scene.send(**proof)["ephemeral_message_id"]
    scene.time += 2
    with pytest.raises(ApiError, match="too old"):
        scene.send(**proof)


def test_they_count_toward_the_20_a_minute(scene):
    scene.group.bot_admin = True
    for _ in range(20):
        scene.send()
    with pytest.raises(ApiError, match="Too Many Requests"):
        scene.send()
