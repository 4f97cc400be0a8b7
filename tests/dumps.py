"""The whole database as a test sees it."""

import re

from runtime.store.tables import metadata


async def dump(school):
    """Each table's rows, by its name."""

    def read(db):
        return {
            name: db.execute(table.select().order_by(*table.primary_key)).all()
            for name, table in metadata.tables.items()
        }

    return await school.service.store.run(read)


def holding(tables, *traces):
    """The names of the tables in which any of these names or ids stands."""
    found = re.compile("|".join(rf"(?<!\d){re.escape(str(each))}(?!\d)" for each in traces))
    return {name for name, rows in tables.items() if found.search(str(list(map(tuple, rows))))}
