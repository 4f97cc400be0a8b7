"""What each pupil remembers of each word, and when to ask again."""

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    pass
