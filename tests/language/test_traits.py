"""Traits of territories and borders, and places off the map."""

from support import compiled, findings, house, loaded, variant, write

ISLES = """
    map "Isles":
        Ness borders Holm, Skerry
        Holm borders Skerry
        Skerry borders Stack
        Stack reaches Ness
    trait fords: Ness - Holm, Ness - Stack
    trait hills: Holm
    trait hills: Stack
    trait fords:
        Skerry - Holm
    extend Territory: Harbour
    state boat: Territory = Harbour
    public rule across(t: Territory) = fords(t)
    public rule high = hills
    public rule lands = Territory
    step play_round:
        ask Red "Where to?" landing in Territory
        boat = landing
        win Red
    show boat as token
    """


def test_traits_add_up_and_a_one_way_border_has_them_one_way(any_engine):
    view = compiled(variant(ISLES), any_engine).Game(2, 1).view()
    assert view["high"] == ["Holm", "Stack"]
    across = {t: set(others) for t, others in view["across"].items() if others}
    assert across == {"Ness": {"Holm"}, "Holm": {"Ness", "Skerry"}, "Skerry": {"Holm"}, "Stack": {"Ness"}}


def test_a_place_off_the_map_is_no_territory_to_count_or_choose(any_engine):
    game = compiled(variant(ISLES), any_engine).Game(2, 1)
    assert game.view()["lands"] == game.legal_moves() == ["Ness", "Holm", "Skerry", "Stack"]
    assert game.view()["boat"] == "Harbour"


def test_every_way_to_an_island_of_the_world_is_a_sea_lane():
    view = compiled(house("public rule by_land(t: Territory) = neighbours(t) - sea_lanes(t)")).Game(2, 1).view()
    islands = {t for t, others in view["by_land"].items() if not others}
    assert islands == {"Greenland", "Iceland", "GreatBritain", "Madagascar", "Japan", "Indonesia", "NewGuinea"}


def test_on_another_map_a_trait_is_empty_until_someone_marks_it(folder):
    assert [each["code"] for each in findings("sea_crossings", "--map", "forty_shires")] == ["unmet-assumption"]
    write("lanes.risk", house("trait sea_lanes: Ashford - Juniper"))
    assert findings("sea_crossings", "--with", "lanes.risk", "--map", "forty_shires") == []


def test_raiders_add_no_card_and_no_territory():
    view = loaded("barbarians", "python", "dealt_territories").Game(2, 1).view()
    assert (view["deck_size"], sum(owner is not None for owner in view["owner"].values())) == (44, 42)
