"""Towns and sites, with their rooms and people, and the key to the hexes."""

import re

from frontier.packs import english
from frontier.publish.prep import shorthand
from frontier.publish.prep.document import (
    Block,
    Label,
    Line,
    Part,
    Plan,
    Text,
    aloud,
    joined,
    labelled,
    link,
    notes,
    section,
    text,
)
from frontier.publish.prep.material import Material
from frontier.publish.prep.mysteries import ruled_out
from frontier.publish.prep.phrases import QUESTIONS, bracketed, case, plain, site_at, so_many
from frontier.publish.prep.tables import rumour_table
from frontier.world.model import Clue, Faction, Hex, Mystery, Person, Room, Site, Truth


def kind_of(site: Site) -> str:
    if site.kind == "town":
        return f"Town of {site.population:,}"
    if site.kind == "mine":
        return f"{english.cap(site.ore)} mine"
    disguised = plain(site.guise) != plain(site.kind)
    return english.cap(plain(site.kind)) + bracketed(plain(site.guise)) * disguised


def site_part(material: Material, site: Site, people: list[Person]) -> Part:
    region = material.region
    where = (
        f"{kind_of(site)}, ",
        link("hex", site.hex),
        f", {plain(region.hexes[site.hex].terrain)}.",
    )
    names, title = [english.bare(site.name)], english.cap(site.name)
    if not site.rooms:
        blocks: list[Block] = [text(*where, f" {site.text}".rstrip())]
        return Part("site", site.id, title, blocks, site.hex, names, True, site.kind)
    blocks = [text(*where, " On no map." * (not site.known)), *aloud(site.text)]
    blocks += notes(
        labelled("Died of:", site.cause and f"{english.cap(site.cause)}."),
        labelled("The truth:", site.secret),
        _part_in(site, region.mysteries),
    )
    blocks.append(Plan(site))
    for number, room in enumerate(site.rooms, 1):
        blocks += _room(material, site, number, room)
    living = [person_part(material, each) for each in people if each.fate == "living"]
    others = [person_part(material, each) for each in people if each.fate != "living"]
    blocks += section("People", living) + section("The dead and gone", others)
    if not material.subject:
        heard = [rumour for rumour in region.rumours if rumour.town == site.id]
        blocks += section("Rumours", rumour_table(material, heard))
    return Part("site", site.id, title, blocks, site.hex, names, sort=site.kind)


def _part_in(site: Site, mysteries: list[Mystery]) -> Line:
    parts: list[Line] = []
    for mystery in mysteries:
        roles = {
            mystery.ruin: "holds the token",
            mystery.town: "threatened",
            mystery.lair: "the lair",
        }
        parts += [(case(mystery), f" ({roles[site.id]})")] if site.id in roles else []
    return labelled("Part of:", *joined(parts))


def _room(material: Material, site: Site, number: int, room: Room) -> list[Block]:
    content, region = material.content, material.region
    state = [f"level {room.level}"] * bool(room.level) + ["dark"] * room.dark
    state += [room.service] if room.service and site.kind == "town" else []
    state += ["hidden until the lair is known"] * bool(room.heart_of)
    lines: list[Line] = []
    if mystery := next((m for m in region.mysteries if m.id == room.heart_of), None):
        horror = link("creature", mystery.creature, mystery.creature_name)
        lines.append(labelled("Here:", horror, ". See ", case(mystery), " for the reckoning."))
    if room.creature:
        lines.append(labelled("Here:", so_many(material, room.creature), "."))
    lines[:0] = [
        labelled("Hazard on the way in:", link("encounter", hazard.id, hazard.title), ".")
        for hazard in material.hazards
        if hazard.id == room.hazard
    ]
    lines.append(labelled("Search:", room.find, bracketed(shorthand.effects(content, room.do))))
    lines += [
        (Label("Token"), " (", case(mystery), "): ", mystery.token.text)
        for mystery in region.mysteries
        if mystery.token.room == room.id
    ]
    keeper = region.people.get(room.keeper)
    if keeper and keeper.name not in room.text:
        lines.insert(0, labelled("Here:", f"{keeper.name}, {keeper.trade}."))
    title = text(Label(f"{number}. {room.name}"), bracketed(", ".join(state)))
    return [title, *aloud(room.text), *notes(*lines, *_clues(material, room.id))]


def _clues(material: Material, holder: str) -> list[Line]:
    def line(mystery: Mystery, truth: Truth, clue: Clue) -> Line:
        about = " (", case(mystery), f", {QUESTIONS[truth.question]}): "
        return Label("Clue"), *about, clue.text, ruled_out(truth, clue)

    # An evening's own mystery lists its clues a page away.
    listed = material.staged if material.subject else []
    return [line(*lead) for lead in material.leads.get(holder, ()) if lead.mystery not in listed]


def person_part(material: Material, person: Person) -> Part:
    home = material.world.sites.get(person.home)
    standing = [english.cap(person.trade)]
    if person.fate != "living":
        standing.append(person.fate)
    elif home and material.subject and home.id != material.subject.id:
        standing.append(f"of {home.name}")
    elif home:
        standing += [
            f"at {re.sub('^The ', 'the ', room.name)}"
            for room in home.rooms
            if room.keeper == person.id
        ]
    standing += [f"with {person.faction}"] * bool(person.faction)
    lines = [
        labelled("Wants:", person.wants),
        labelled("Knows:", person.knows),
        labelled("Secret:", person.secret),
    ]
    about = joined([(f"{', '.join(standing)}. {person.look}".strip(),), *filter(None, lines)], " ")
    blocks = [Text(about), *notes(*_clues(material, person.id))]
    hex = home.hex if home else ""
    return Part("person", person.id, person.name, blocks, hex, [person.name], True, person.trade)


def faction_part(material: Material, faction: Faction) -> Part:
    leader, seat = material.world.people[faction.leader], material.region.sites[faction.seat]
    led = ("Led by ", link("person", leader.id, leader.name), " from ", *site_at(seat), ". ")
    blocks: list[Block] = [text(*led, faction.text)]
    rival = faction.rival and f"{english.cap(faction.rival)}."
    blocks += notes(labelled("Wants:", faction.wants), labelled("At odds with:", rival))
    name = english.bare(faction.name)
    return Part("faction", faction.name, english.cap(faction.name), blocks, seat.hex, [name], True)


def feature_parts(material: Material) -> list[Part]:
    def part(name: str, sort: str, hexes: list[str]) -> Part:
        span = text(
            f"{english.cap(sort)}, ", link("hex", hexes[0]), " to ", link("hex", hexes[-1]), "."
        )
        return Part(
            "feature", name, english.cap(name), [span], "", [english.bare(name)], True, sort
        )

    region = material.region
    return [part(river.name, "river", river.course) for river in region.rivers] + [
        part(each.name, plain(region.hexes[each.hexes[0]].terrain), sorted(each.hexes))
        for each in region.features
    ]


def hex_part(material: Material, hex: Hex) -> Part:
    region = material.region
    ground: list[Line] = [(english.cap(plain(hex.terrain)),)]
    if hex.feature:
        ground.append((link("feature", hex.feature),))
    if river := region.river_at.get(hex.id):
        ground.append((link("feature", river.name),))
    elif hex.water:
        ground.append((hex.water,))
    if hex.id in region.trail_links:
        ground.append(("trail",))
    line = [*joined(ground), f". {hex.text}"]
    if site := region.site_at.get(hex.id):
        name = link("site", site.id, english.cap(site.name))
        line += [" ", *labelled(f"{english.cap(plain(site.kind))}:", name, ".")]
    if sign := region.sign_at.get(hex.id):
        fear = "; fear check" * sign.dreadful
        source = case(region.mystery(sign.mystery))
        line += [" ", Label("Sign"), " (", source, f", {sign.freshness}{fear}): ", sign.text]
    return Part("hex", hex.id, hex.id, [Text(line)], hex.id, brief=True, sort=hex.terrain)
