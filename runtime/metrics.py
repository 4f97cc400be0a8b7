"""What /metrics tells Prometheus, for this process."""

from prometheus_client import Counter, Gauge, Histogram

UPDATES = Counter("chalkbot_updates", "Updates applied, or set aside.", ["outcome"])
TAP_SECONDS = Histogram(
    "chalkbot_tap_seconds",
    "From a tap's arrival until Telegram has its toast.",
    buckets=(0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15),
)
TELEGRAM_ERRORS = Counter(
    "chalkbot_telegram_errors", "Bot API calls that failed, by HTTP status or cause.", ["code"]
)
OUTBOX_DEPTH = Gauge("chalkbot_outbox_depth", "Messages and redraws that all replicas owe.")
INBOX_DEPTH = Gauge("chalkbot_inbox_depth", "Updates that are stored and not yet applied.")
