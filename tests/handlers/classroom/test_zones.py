import pytest

from handlers.classes.zones import find_zone


@pytest.mark.parametrize("city", ["Kyiv", "Київ", "Киев"])
def test_a_city_gives_its_current_zone_and_no_old_alias(city):
    assert find_zone(city, ["en", "ru", "uk"]) == "Europe/Kyiv"
