"""The practice world's things as Bot API objects."""

from telegram.constants import ChatID

from runtime.practice.model import (
    RIGHTS,
    USUAL_RIGHTS,
    Attachment,
    Chat,
    Json,
    Message,
    Person,
    Poll,
)

ANONYMOUS_ADMIN = Person(
    int(ChatID.ANONYMOUS_ADMIN), "Group", username="GroupAnonymousBot", is_bot=True
)
FORWARDER = Person(int(ChatID.SERVICE_CHAT), "Telegram")
AS_CHANNEL = Person(int(ChatID.FAKE_CHANNEL), "Channel", username="Channel_Bot", is_bot=True)
# Pictures are never decoded here, so they all claim one size.
PICTURE_SIZE = {"width": 512, "height": 512}
GIFTS = "unlimited_gifts limited_gifts unique_gifts premium_subscription gifts_from_channels"


def user(person: Person) -> Json:
    fields: Json = {"id": person.id, "is_bot": person.is_bot, "first_name": person.name}
    if person.last_name:
        fields["last_name"] = person.last_name
    if person.username:
        fields["username"] = person.username
    if person.language and person.opened_bot:
        fields["language_code"] = person.language
    return fields


def chat(place: Chat) -> Json:
    name = "first_name" if place.kind == "private" else "title"
    fields: Json = {"id": place.id, "type": place.kind, name: place.title}
    if place.forum:
        fields["is_forum"] = True
    return fields


def full_chat(place: Chat) -> Json:
    gifts = dict.fromkeys(GIFTS.split(), False)
    fields: Json = {"accent_color_id": 0, "max_reaction_count": 11, "accepted_gift_types": gifts}
    if place.linked:
        fields["linked_chat_id"] = place.linked.id
    if place.invite_link and place.bot_may("invite_users"):
        fields["invite_link"] = place.invite_link
    if place.members_hidden:
        fields["has_hidden_members"] = True
    if place.kind in ("group", "supergroup"):
        fields["permissions"] = {"can_send_messages": not place.read_only}
    return chat(place) | fields


def member(place: Chat, person: Person) -> Json:
    fields: Json
    if person.is_bot and place.bot_removed:
        fields = {"status": "kicked", "until_date": 0}
    elif place.bot_admin if person.is_bot else person.id in place.admins:
        held = place.bot_rights if person.is_bot else USUAL_RIGHTS
        fields = {f"can_{right}": right in held for right in sorted(RIGHTS)}
        anonymous = person.id in place.anonymous
        fields |= {"status": "administrator", "can_be_edited": False, "is_anonymous": anonymous}
    else:
        fields = {"status": "member" if person.is_bot or person.id in place.members else "left"}
    return {"user": user(person), **fields}


def file(attachment: Attachment) -> Json:
    return {
        "file_id": attachment.file_id,
        "file_unique_id": attachment.file_id[:16],
        "file_size": len(attachment.data),
    }


def message(post: Message, *, with_reply: bool = True) -> Json:
    fields: Json = {"message_id": post.id, "date": int(post.date), "chat": chat(post.chat)}
    fields |= _sender(post) | _thread(post)
    if post.only_for:
        fields |= {"message_id": 0, "ephemeral_message_id": post.id}
    if post.service:
        fields[post.service] = post.service_value
    if post.attachment:
        fields |= _media(post.attachment)
    if post.text:
        fields["caption" if post.attachment else "text"] = post.text
    if post.entities:
        fields["caption_entities" if post.attachment else "entities"] = post.entities
    if post.album:
        fields["media_group_id"] = post.album
    if post.blocks:
        fields["rich_message"] = {"blocks": post.blocks}
    if post.poll:
        fields |= _poll(post, post.poll)
    if post.keyboard:
        fields["reply_markup"] = {"inline_keyboard": post.keyboard}
    if post.via_bot:
        fields["via_bot"] = user(post.via_bot)
    if post.edited_at is not None:
        fields["edit_date"] = int(post.edited_at)
    # In a topic, a plain message counts as a reply to the one that created the topic.
    parent_id = post.reply_to.id if post.reply_to else post.topic
    if (
        with_reply
        and parent_id
        and parent_id != post.id
        and (parent := post.chat.find_public(parent_id))
    ):
        fields["reply_to_message"] = message(parent, with_reply=False)
    return fields


def callback_query(
    tap_id: str, person: Person, post: Message, data: str, inaccessible: bool
) -> Json:
    fields = {"id": tap_id, "from": user(person), "chat_instance": str(post.chat.id), "data": data}
    if post.via_bot:  # a bot is not shown the message that an inline result became
        return fields | {"inline_message_id": f"{post.chat.id}:{post.id}"}
    stub = {"message_id": 0 if post.only_for else post.id, "date": 0, "chat": chat(post.chat)}
    return fields | {"message": stub if inaccessible else message(post)}


def inline_query(query_id: str, person: Person, text: str, place: Chat | None) -> Json:
    fields: Json = {"id": query_id, "from": user(person), "query": text, "offset": ""}
    if place:
        fields["chat_type"] = "sender" if place.kind == "private" else place.kind
    return fields


def _sender(post: Message) -> Json:
    if post.chat.kind == "channel":
        return {"sender_chat": chat(post.chat)}
    if original := post.original:
        channel = chat(original.chat)
        origin = {"chat": channel, "message_id": original.id, "date": int(original.date)}
        return {
            "from": user(FORWARDER),
            "sender_chat": channel,
            "forward_origin": {"type": "channel", **origin},
            "is_automatic_forward": True,
        }
    if post.as_chat:
        return {"from": user(AS_CHANNEL), "sender_chat": chat(post.as_chat)}
    if post.sender is None:
        return {"from": user(ANONYMOUS_ADMIN), "sender_chat": chat(post.chat)}
    return {"from": user(post.sender)}


def _thread(post: Message) -> Json:
    if post.topic is not None:
        return {"message_thread_id": post.topic, "is_topic_message": True}
    if post.thread and post.chat.kind == "supergroup" and not post.root.only_for:
        return {"message_thread_id": post.thread}
    return {}


def _poll(post: Message, poll: Poll) -> Json:
    fields: Json = {
        "id": f"{abs(post.chat.id)}{post.id}",
        "question": poll.question,
        "options": [
            {"persistent_id": str(at), "text": text, "voter_count": 0}
            for at, text in enumerate(poll.options)
        ],
        "type": "quiz" if poll.right else "regular",
        "total_voter_count": 0,
        "is_closed": poll.closed,
        "is_anonymous": True,
        "allows_multiple_answers": len(poll.right) > 1,
        "allows_revoting": False,
        "members_only": False,
    }
    # A quiz keeps its key and explanation from a bot, unless it is closed or was made for it.
    if poll.right and (poll.closed or (post.chat.kind == "private" and not poll.forwarded)):
        fields["correct_option_ids"] = poll.right
        fields |= {"explanation": poll.explanation} if poll.explanation else {}
    origin = {"type": "hidden_user", "sender_user_name": "A colleague", "date": int(post.date)}
    return {"poll": fields} | ({"forward_origin": origin} if poll.forwarded else {})


def _media(attachment: Attachment) -> Json:
    fields = file(attachment)
    if attachment.kind == "photo":
        return {"photo": [fields | PICTURE_SIZE]}
    if attachment.kind == "sticker":
        still = {"type": "regular", "is_animated": False, "is_video": False}
        return {"sticker": fields | PICTURE_SIZE | still}
    if attachment.kind == "video_note":  # It has no name and no type.
        return {"video_note": fields | {"length": 384, "duration": attachment.duration}}
    if attachment.name and attachment.kind != "voice":
        fields["file_name"] = attachment.name
    if attachment.mime:
        fields["mime_type"] = attachment.mime
    if (attachment.kind, attachment.mime) == ("animation", "image/gif"):  # Telegram re-encodes it
        fields |= {"file_name": f"{attachment.name}.mp4", "mime_type": "video/mp4"}
    if attachment.kind == "document":
        return {"document": fields}
    timed = fields | {"duration": attachment.duration}
    if attachment.kind == "animation":
        return {"animation": timed | PICTURE_SIZE, "document": fields}  # Telegram sets both
    return {attachment.kind: timed | (PICTURE_SIZE if attachment.kind == "video" else {})}
