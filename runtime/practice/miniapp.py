"""Telegram's side of a Mini App: which addresses it opens, and how it vouches for a person."""

import hmac
import json
import re
import secrets
from urllib.parse import quote, urlencode

from runtime.practice import wire
from runtime.practice.model import Person

# Telegram takes HTTPS alone. The practice chat has no certificate, so its own address passes too.
ADDRESS = re.compile(r"https://.+|http://127\.0\.0\.1(:\d+)?(/.*)?")


def init_data(person: Person, token: str, now: float) -> str:
    user = wire.user(person) | {"allows_write_to_pm": True}
    del user["is_bot"]
    fields = {
        "query_id": secrets.token_urlsafe(18),
        "user": json.dumps(user, ensure_ascii=False, separators=(",", ":")),
        "auth_date": str(int(now)),
        # Only Telegram can make this Ed25519 signature. A bot ignores it, but the hash covers it.
        "signature": secrets.token_urlsafe(64),
    }
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    lines = "\n".join(f"{name}={fields[name]}" for name in sorted(fields))
    fields["hash"] = hmac.digest(key, lines.encode(), "sha256").hex()
    return urlencode(fields, quote_via=quote)
