from itertools import pairwise

import networkx as nx

from frontier.world.hexes import bearing, distance, neighbours


def test_hex_geometry():
    assert neighbours("0202", 9, 9) == ("0201", "0302", "0303", "0203", "0103", "0102")
    assert neighbours("0101", 9, 9) == ("0201", "0102")
    assert [distance("0101", hex) for hex in ("0101", "0201", "0202", "0501")] == [0, 1, 2, 4]
    assert [bearing("0505", hex) for hex in ("0501", "0905", "0208")] == [
        "north",
        "east",
        "south-west",
    ]


def test_every_hex_is_described_and_terrain_lies_in_tracts(region):
    hexes = region.hexes
    assert len(hexes) == region.width * region.height
    assert all(hex.text for hex in hexes.values())
    assert len({hex.terrain for hex in hexes.values()}) >= 4
    alone = [
        hex
        for hex in hexes.values()
        if all(
            hexes[other].terrain != hex.terrain
            for other in neighbours(hex.id, region.width, region.height)
        )
    ]
    assert len(alone) <= len(hexes) // 12


def test_rivers_run_downhill_to_the_edge_or_another_river(region):
    for n, river in enumerate(region.rivers):
        for upper, lower in pairwise(river.course):
            assert distance(upper, lower) == 1
            assert region.hexes[upper].elevation > region.hexes[lower].elevation
        mouth = river.course[-1]
        joins = any(mouth in other.course for other in region.rivers[:n])
        assert joins or len(neighbours(mouth, region.width, region.height)) < 6


def test_water_is_never_more_than_three_hexes_off(region):
    reached = {hex.id for hex in region.hexes.values() if hex.water}
    for _ in range(3):
        reached |= {n for hex in reached for n in neighbours(hex, region.width, region.height)}
    assert reached == set(region.hexes)


def test_a_feature_is_one_terrain(region):
    assert region.features
    for feature in region.features:
        assert len({region.hexes[hex].terrain for hex in feature.hexes}) == 1
        assert {region.hexes[hex].feature for hex in feature.hexes} == {feature.name}


def test_trails_join_every_known_site(region):
    assert all(distance(one, other) == 1 for one, other in region.trails)
    trails = nx.Graph(region.trails)
    assert nx.is_connected(trails)
    assert all(site.hex in trails for site in region.sites.values() if site.known)


def test_fauna_suits_the_land(region, content):
    ground = {hex.terrain for hex in region.hexes.values()}
    assert 10 <= len(region.fauna) <= 14
    for name in region.fauna:
        assert content.creatures[name].roams
        assert ground & set(content.creatures[name].habitat)
