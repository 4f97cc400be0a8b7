"""Makes the file of an order, when the outbox sends it."""

from handlers.list_editor.printing.order import ORDER


def pictures_of(recipe: str) -> set[str]:
    return {item.picture for item in ORDER.validate_json(recipe).items if item.picture}


def make(recipe: str, pictures: dict[str, bytes]) -> bytes:
    # Here, so that only a worker loads python-docx and Pillow.
    from handlers.list_editor.printing.sheets import write

    return write(ORDER.validate_json(recipe), pictures)
