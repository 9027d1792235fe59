"""What the character can see of a fight, and what they take their chances to be."""

from msgspec.structs import replace

from frontier.packs import english
from frontier.play.fights.state import Fighting
from frontier.play.fights.view import Cover, FightView, Figure
from frontier.rules.gunfight.body import wounded
from frontier.rules.gunfight.fight import PLAYER, Fight
from frontier.rules.gunfight.fighter import CAPACITY, HUMAN_STRENGTH, Fighter, Pace, Status, might

_PACES: dict[Pace, str] = {
    "crawl": "crawling",
    "walk": "walking",
    "trot": "trotting",
    "dodge": "dodging",
    "run": "running",
}
_STATES: dict[Status, str] = {"out": "senseless", "sinking": "dying"}


def as_known(activity: Fighting) -> Fight:
    """The fight without the secrets that would show in its odds."""
    fight = activity.fight.copy()
    for foe in fight.fighters:
        if foe.has("supernatural") and foe.kind not in activity.known:
            felt = foe.kind in activity.felt
            traits = tuple(each for each in foe.profile.traits if felt or each != "resistant")
            foe.profile = replace(foe.profile, traits=traits, bane=None)
    return fight


def view(activity: Fighting) -> FightView:
    fight = activity.fight
    points = [*(fighter.at for fighter in fight.fighters), *activity.shelters]
    low = min(points)
    return FightView(
        max(1, max(points) - low),
        tuple(Cover(at - low, name) for at, name in sorted(activity.shelters.items())),
        tuple(_figure(activity, who, low) for who in range(len(fight.fighters))),
        fight.turn,
        _order(fight),
    )


def _figure(activity: Fighting, who: int, low: int) -> Figure:
    fight = activity.fight
    fighter = fight.fighters[who]
    gun, friendly = fighter.gun, fighter.side == "party"
    health, vitality = _health(fighter)
    in_hand = "" if fighter.kit.weapon == "fists" else fighter.kit.weapon
    return Figure(
        name=fighter.name,
        side="you" if who == PLAYER else "friend" if friendly else "foe",
        at=fighter.at - low,
        yards=fight.yards(PLAYER, who),
        cover=activity.shelters[fighter.at] if fight.in_cover(who) else "",
        pace=_PACES.get(fighter.pace, "") if fighter.standing else "",
        health=health,
        vitality=vitality,
        weapon=gun.kind if gun else in_hand,
        loaded=gun.loaded if gun and friendly else None,
        capacity=CAPACITY[gun.kind] if gun else 0,
        state=_state(fighter),
        fighting=fighter.standing,
        acting=who == fight.actor,
        slips=sum(who in beat for beat in fight.queue) if fighter.standing else 0,
    )


def _health(fighter: Fighter) -> tuple[str, int]:
    left = max(0, fighter.left - fighter.body.stun)
    if fighter.side == "party":
        return f"{left}/{fighter.health}", 100 * left // fighter.health
    if not fighter.standing:
        return "", 0
    if 3 * left <= fighter.health:
        return "badly hurt", 25
    if wounded(fighter.body, fighter.health):
        return "hurt", 50
    if fighter.might < might(fighter.profile):
        return (
            ("shrugging off hits, but tiring", 90)
            if fighter.might > HUMAN_STRENGTH
            else ("worn down", 70)
        )
    return ("scratched", 80) if left < fighter.health else ("unhurt", 100)


def _state(fighter: Fighter) -> str:
    if not fighter.standing:
        return _STATES.get(fighter.status, fighter.status)
    states = {
        "helpless": fighter.helpless,
        "panicked": fighter.fleeing is not None,
        "held": fighter.held_by is not None,
        "surprised": fighter.surprised,
        "lamed": fighter.lamed,
        "warded": fighter.warded,
        "mounted": fighter.mounted,
    }
    return ", ".join(state for state, holds in states.items() if holds)


def _order(fight: Fight) -> str:
    """Who is still to act."""
    to_come = [who for beat in (fight.beat[1:], *fight.queue) for who in beat]
    to_come = [who for who in to_come if fight.fighters[who].standing]
    if not to_come:
        return "Yours is the last action of the turn."
    if fight.book.blind_order:
        yours = english.counted(to_come.count(PLAYER), "slip")
        theirs = english.number(len(to_come) - to_come.count(PLAYER))
        return f"Actions come out of a hat: {yours} left for you, {theirs} for the rest."
    return f"Still to act: {english.listed([fight.fighters[who].name for who in to_come])}."
