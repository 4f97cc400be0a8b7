"""Stands for a person in a class's record that must outlast their /forget.

A fingerprint is a random key and the hash of an id under it. It tells whether it is of someone
who is here now, and two of one person look unrelated. As it carries its own key, it holds after a
change of token, a restore, and the class's move to a supergroup, and on every replica.
"""

import hmac
import secrets


def make(user_id: int) -> str:
    return _under(secrets.token_hex(8), user_id)


def is_of(fingerprint: str, user_id: int) -> bool:
    return fingerprint == _under(key_of(fingerprint), user_id)


def key_of(fingerprint: str) -> str:
    """The random part, which identifies a fingerprint in a button without revealing the person."""
    return fingerprint.partition(":")[0]


def _under(key: str, user_id: int) -> str:
    return f"{key}:{hmac.digest(key.encode(), str(user_id).encode(), 'sha256').hex()}"
