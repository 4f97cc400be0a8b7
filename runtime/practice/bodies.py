"""What the practice page posts."""

from pydantic import Base64Bytes, BaseModel, Field
from telegram.constants import InlineKeyboardButtonLimit

from runtime.practice.model import Chat, Message
from runtime.practice.scene import Condition


class File(BaseModel):
    name: str = Field(max_length=255)
    mime: str = Field(max_length=255)
    data: Base64Bytes
    recorded: int | None = Field(default=None, ge=0)  # seconds, if it is from the microphone


class Write(BaseModel):
    person: int
    chat: int
    thread: int | None = None  # a topic, or the copy of a post whose comments are open
    reply_to: int | None = None

    def place(self, chat: Chat) -> tuple[Message | None, int | None]:
        """What it replies to, and its topic. A reply to a deleted message goes as a plain one."""
        reply_to = chat.find(self.reply_to or 0)
        if chat.forum:
            return reply_to, self.thread
        return reply_to or chat.find(self.thread or 0), None


class Send(Write):
    text: str
    file: File | None = None


class Tap(BaseModel):
    person: int
    chat: int
    message: int
    data: str = Field(max_length=InlineKeyboardButtonLimit.MAX_CALLBACK_DATA)


class Ask(BaseModel):
    person: int
    chat: int
    text: str


class Choose(Write):
    query: str
    index: int


class Switch(BaseModel):
    chat: int
    name: Condition
    on: bool


class Open(BaseModel):
    person: int
    url: str
    chat: int | None = None  # where to add the bot, if it is that kind of link


class Launch(BaseModel):
    person: int


class Language(BaseModel):
    language: str
