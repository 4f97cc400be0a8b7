"""Finding a time zone by its name or its city, in any interface language."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from zoneinfo import available_timezones

from babel.dates import get_timezone_location

from engine.words.letters import name_key


def find_zone(text: str, languages: Iterable[str]) -> str | None:
    return _by_name(tuple(languages)).get(tuple(name_key(text)))


@cache
def _by_name(languages: tuple[str, ...]) -> dict[tuple[str, ...], str]:
    found: dict[tuple[str, ...], str] = {}
    # In Etc/GMT+3 the sign is the opposite of what people mean.
    zones = (it for it in available_timezones() if "/" in it and "Etc/" not in it)
    # Old names share a city with the current one, which comes last and so wins.
    current = set(files("tzdata").joinpath("zoneinfo/zone.tab").read_text("utf-8").split())
    for zone in sorted(zones, key=lambda it: (it in current, it)):
        cities = (get_timezone_location(zone, each, return_city=True) for each in languages)
        found |= {tuple(name_key(name)): zone for name in (zone, zone.split("/")[-1], *cities)}
    return found | {("utc",): "UTC"}
