"""Indexes that find a person's or a class's rows without reading the large tables."""

from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_index("members_of_player", "members", ["user_id"])
    op.create_index("homework_of_pupil", "homework", ["user_id"])
    op.create_index("seeker_maps_class", "seeker_maps", ["chat_id"])
    op.create_index("seeker_work_on_map", "seeker_work", ["map"])
