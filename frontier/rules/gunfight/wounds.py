"""Wounds with a place and a severity, as `percentile` rolls them."""

from msgspec.structs import replace

from frontier.chance.dice import Dice, Roll
from frontier.chance.odds import Pool, named
from frontier.rules.bands import band
from frontier.rules.gunfight.blow import Blow, Harm
from frontier.rules.gunfight.body import Body, Place, Severity, Wound
from frontier.rules.gunfight.fighter import Pace
from frontier.rules.healing import LIGHT_WOUND, SERIOUS_WOUND

PLACES: dict[int, Place] = {
    20: "leg",
    25: "off arm",
    30: "gun arm",
    40: "right shoulder",
    50: "left shoulder",
    70: "belly",
    85: "chest",
    100: "head",
}
# Light up to, serious up to.
SEVERITIES: dict[Place, tuple[int, int]] = {
    "leg": (40, 100),
    "off arm": (75, 100),
    "gun arm": (75, 100),
    "right shoulder": (40, 90),
    "left shoulder": (40, 80),
    "belly": (40, 80),
    "chest": (20, 60),
    "head": (20, 40),
}
COST: dict[Severity, int] = {"light": LIGHT_WOUND, "serious": SERIOUS_WOUND, "mortal": 0}


def inflict(blow: Blow, count: int, dice: Dice) -> Harm:
    own = blow.attacker.own(dice)
    wounds: list[Wound] = []
    rolls: list[Roll] = []
    for _ in range(count):
        place = blow.place
        if place is None:
            where = Pool("Place of the wound", 1, 100).roll(own)
            place = band(PLACES, where.total)
            rolls.append(replace(where, result=place))
        how = Pool("Severity", 1, 100, named(("blunted", -10 * blow.blunted))).roll(own)
        light, serious = SEVERITIES[place]
        severity: Severity = (
            "light" if how.total <= light else "serious" if how.total <= serious else "mortal"
        )
        rolls.append(replace(how, result=severity))
        wounds.append(Wound(place, severity, COST[severity]))
    kills = any(wound.severity == "mortal" for wound in wounds)
    return Harm(sum(w.damage for w in wounds), 0, tuple(wounds), kills, rolls=tuple(rolls))


def scattered(blow: Blow, spread: str, dice: Dice) -> Harm:
    roll = Pool("Spread", 1, 10).roll(blow.attacker.own(dice))
    count = int(spread[roll.total - 1])
    harm = inflict(blow, count, dice)
    result = f"{count or 'no'} wound{'' if count == 1 else 's'}"
    return replace(harm, rolls=(replace(roll, result=result), *harm.rolls))


def gun_arm(body: Body) -> int:
    """What wounds to the gun arm do to accuracy."""
    penalties = (-25 if w.severity == "light" else -50 for w in body.wounds if w.place == "gun arm")
    return min(penalties, default=0)


def hobbled(paces: dict[Pace, int], body: Body) -> dict[Pace, int]:
    legs = [wound.severity for wound in body.wounds if wound.place == "leg"]
    if "serious" in legs:
        return {"walk": paces["walk"] // 2}
    if legs:
        return {pace: yards // 2 for pace, yards in paces.items()}
    if any(wound.severity == "serious" for wound in body.wounds):
        return {pace: yards if pace == "walk" else yards // 2 for pace, yards in paces.items()}
    return paces
