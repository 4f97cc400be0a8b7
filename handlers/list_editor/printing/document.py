"""A Word document on A4, in any script. Its look is in named styles, which she can change.

python-docx has no call for a right-to-left paragraph, the size of such text, or a row that must
not be split. Those are set in its XML, as are the copies of a picture.
"""

import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from itertools import count

from docx import Document
from docx.enum.section import WD_SECTION
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.table import WD_CELL_VERTICAL_ALIGNMENT, WD_TABLE_ALIGNMENT, WD_TABLE_DIRECTION
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shape import InlineShape
from docx.shared import Cm, Emu, Mm, Pt
from docx.styles.style import ParagraphStyle
from docx.table import Table, _Cell, _Row
from docx.text.paragraph import Paragraph
from PIL import Image

from runtime.screen import printable

WIDTH = 18
"""Between the margins. Lengths are in centimetres, and sizes of text in points."""
_KEPT_STYLES = ("Normal", "Default Paragraph Font", "Normal Table", "Table Grid")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_SIDES = {"L": "L", "R": "R", "AL": "R"}


def _sides(text: str) -> str:
    """L or R for each letter, by the side that its script starts from, and a space for the rest."""
    return "".join(_SIDES.get(unicodedata.bidirectional(sign), " ") for sign in text)


def runs_leftward(*texts: str) -> bool:
    """Whether half their letters or more are read from right to left."""
    if (text := "".join(texts)).isascii():
        return False
    sides = _sides(text)
    return sides.count("R") >= max(1, sides.count("L"))


def _stretches(text: str, leftward: bool) -> Iterator[tuple[str, bool]]:
    """The text in pieces of one direction each, which Word must be told."""
    against, done = "L(?:[^R]*L)?" if leftward else "R(?:[^L]*R)?", 0
    for found in re.finditer(against, _sides(text)) if leftward or not text.isascii() else ():
        yield text[done : found.start()], leftward
        yield text[found.start() : found.end()], not leftward
        done = found.end()
    yield text[done:], leftward


def _in_grey(data: bytes, pixels: int) -> io.BytesIO | None:
    """A small JPEG. None for what is no picture."""
    try:
        picture = Image.open(io.BytesIO(data))
        picture.draft("L", (pixels, pixels))  # Telegram's photos are JPEGs, which this shrinks.
        grey = picture.convert("L")
    except OSError:
        return None
    grey.save(file := io.BytesIO(), "JPEG")
    return file


class Paper:
    def __init__(self, pictures: Mapping[str, bytes], pixels: int) -> None:
        self._document = document = Document()
        # Made now and copied later, as `add_picture` searches the whole document each time.
        in_grey = ((id, _in_grey(data, pixels)) for id, data in pictures.items())
        self.pictures = {id: document.part.new_pic_inline(grey) for id, grey in in_grey if grey}
        self._picture_numbers = count(1)
        document.core_properties.author = document.core_properties.comments = ""
        page = document.sections[0]
        page.page_width, page.page_height = Mm(210), Mm(297)
        page.left_margin = page.right_margin = page.bottom_margin = Mm(15)
        page.top_margin, page.header_distance = Mm(15), Mm(7)
        # python-docx goes through all the template's styles for each paragraph that is given one.
        for style in list(document.styles):
            if style.name not in _KEPT_STYLES:
                style.delete()
        normal = document.styles["Normal"]
        normal.font.name, normal.font.no_proof = "Arial", True
        normal.paragraph_format.line_spacing = 1
        normal.paragraph_format.space_before = normal.paragraph_format.space_after = Pt(2)
        normal.paragraph_format.keep_together = True
        self._has_parts = False

    def style(
        self,
        name: str,
        size: int,
        *,
        before: int = 2,
        bold: bool = False,
        centred: bool = False,
        indent: float = 0,
    ) -> ParagraphStyle:
        """It is added when it is first asked for."""
        styles = self._document.styles
        style: ParagraphStyle
        if name in styles:
            style = styles[name]
            return style
        style = styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
        style.base_style = styles["Normal"]
        style.font.size, style.font.bold, style.font.cs_bold = Pt(size), bold, bold
        style.element.rPr.append(OxmlElement("w:szCs", {qn("w:val"): str(size * 2)}))
        style.paragraph_format.space_before = Pt(before)
        style.paragraph_format.left_indent = style.paragraph_format.right_indent = Cm(indent)
        style.paragraph_format.alignment = WD_ALIGN_PARAGRAPH.CENTER if centred else None
        return style

    def begin_part(self, header: str) -> None:
        """On a new sheet, so that a key is never printed on the back of a pupil's page."""
        if self._has_parts:
            self._document.add_section(WD_SECTION.ODD_PAGE)
        self._has_parts = True
        above = self._document.sections[-1].header
        above.is_linked_to_previous = False
        write(above.paragraphs[0], header, self.style("Running head", 9))

    def paragraph(self) -> Paragraph:
        return self._document.add_paragraph()

    def table(self, widths: Sequence[float], leftward: bool = False, ruled: bool = False) -> Table:
        table: Table = self._document.add_table(0, len(widths), "Table Grid" if ruled else None)
        table.autofit, table.alignment = False, WD_TABLE_ALIGNMENT.CENTER
        table.table_direction = WD_TABLE_DIRECTION.RTL if leftward else None
        for column, width in zip(table.columns, widths, strict=True):
            column.width = Cm(width)
        return table

    def draw(self, paragraph: Paragraph, picture: str, width: float, height: float) -> None:
        """As large as fits. Nothing is drawn for a picture that it was not given."""
        if picture in self.pictures:
            shape = InlineShape(copy := deepcopy(self.pictures[picture]))
            scale = min(Cm(width) / shape.width, Cm(height) / shape.height)
            shape.width, shape.height = (
                Emu(int(shape.width * scale)),
                Emu(int(shape.height * scale)),
            )
            copy.docPr.set("id", str(next(self._picture_numbers)))
            paragraph.add_run()._r.add_drawing(copy)

    def saved(self) -> bytes:
        self._document.save(file := io.BytesIO())
        return file.getvalue()


def add_row(table: Table, centred: bool = True) -> Iterable[_Cell]:
    """One that is never split between pages."""
    row: _Row = table.add_row()  # type: ignore[no-untyped-call]
    row._tr.get_or_add_trPr().append(OxmlElement("w:cantSplit"))
    for cell in (cells := row.cells):
        if centred:
            cell.vertical_alignment = WD_CELL_VERTICAL_ALIGNMENT.CENTER
    return cells


def write(
    paragraph: Paragraph,
    text: str,
    style: ParagraphStyle | None = None,
    *,
    leftward: bool | None = None,
    with_next: bool = False,
) -> Paragraph:
    """A character that XML cannot hold is spelt out. `with_next` keeps it by the next one."""
    leftward = runs_leftward(text) if leftward is None else leftward
    if style:
        paragraph.style = style
    if with_next:
        paragraph.paragraph_format.keep_with_next = True
    if leftward:
        paragraph._p.get_or_add_pPr().append(OxmlElement("w:bidi"))
    text = _NOT_IN_XML.sub(lambda found: printable(found[0]), text)
    for piece, is_leftward in _stretches(text, leftward):
        if piece and (run := paragraph.add_run(piece)) and is_leftward:
            run.font.rtl = True
    return paragraph
