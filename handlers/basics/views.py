"""The welcome and the help."""

from runtime.catalogue import Translator
from runtime.chats import Chat
from runtime.screen import Button, Screen, button, lines


def welcome(t: Translator, chat: Chat) -> Screen:
    keyboard = [
        [_play(t)],
        [button(t("menu-morse"), "about:morse"), button(t("menu-oddwords"), "about:oddwords")],
        [button(t("menu-help"), "help")],
    ]
    return Screen(t("welcome" if chat.private else "welcome-class"), keyboard)


def help_page(t: Translator, chat: Chat) -> Screen:
    text = lines([t("help"), "", t("help-private" if chat.private else "help-class")])
    return Screen(text, [[_play(t), _menu(t)]])


def about(t: Translator, subject: str) -> Screen:
    return Screen(t(f"{subject}-usage"), [[_menu(t)]])


def lost(t: Translator) -> Screen:
    return Screen(t("not-understood"), [[_play(t), _menu(t)]])


def _play(t: Translator) -> Button:
    return button(t("play-hangman"), "hangman")


def _menu(t: Translator) -> Button:
    return button(t("menu"), "start")
