"""The register: the teacher writes the names, and each pupil claims one."""

from handlers.common.people import Forgetting
from handlers.register import book, claiming, keeping, naming
from runtime.feature import Feature

feature = Feature(keeping.feature, naming.feature, claiming.feature, Forgetting(book.free_lines))
