"""The register: the teacher writes the names, and each pupil claims one."""

from handlers.classes.people import Forgetting
from handlers.classes.register import book, editing, pages
from runtime.feature import Feature

feature = Feature(pages.feature, editing.feature, Forgetting(book.free_lines))
