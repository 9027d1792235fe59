"""How everyone but the player fights: cover, range, reloading, and knowing when it is hopeless."""

from frontier.rules.gunfight import deeds
from frontier.rules.gunfight.blow import ARMS_LENGTH
from frontier.rules.gunfight.chances import STICK
from frontier.rules.gunfight.deeds import Deed
from frontier.rules.gunfight.fight import Action, Fight
from frontier.rules.gunfight.fighter import Firearm
from frontier.rules.gunfight.options import (
    NEVER_QUITS,
    can_shoot,
    first_aid,
    may_move,
    moves,
    natural_attacks,
    once_a_turn,
    option,
    spells,
)
from frontier.rules.profile import Gun

LIKED_RANGE: dict[Gun, int] = {
    "derringer": 4,
    "pistol": 12,
    "rifle": 30,
    "shotgun": 10,
    "sawed-off": 6,
}
WORTH_A_ROUND = 0.1
WORTH_STAYING = 0.25
SAFE_THROW = 10  # yards
WORTH_CHARGING = 12


def choose(fight: Fight) -> Deed:
    who, action = fight.actor, fight.action or Action()
    fighter, target = fight.fighters[who], fight.nearest(who)
    if fight.retort is not None:
        shot = deeds.Shoot(fight.beat[0])
        return shot if _chance(fight, shot) >= WORTH_A_ROUND else deeds.Hold()
    if target is None or not fighter.standing:
        return next(first_aid(fight, who), deeds.Hold())
    if fighter.held_by is not None:
        return deeds.Hold() if action.spent else deeds.Grapple(fighter.held_by)
    if not action.spent and (special := _special(fight, who, target, action)):
        return special
    gun = fighter.gun
    if gun and (gun.loaded or fighter.kit.spare):
        return _gunplay(fight, who, target, gun, action)
    if gun and action == Action() and _loses_heart(fight, who, target):
        return deeds.Flee()
    return _close_in(fight, who, target, action)


def _chance(fight: Fight, deed: Deed) -> float:
    chance = option(fight, deed).chance
    return 1.0 if chance is None else chance


def _special(fight: Fight, who: int, target: int, action: Action) -> Deed | None:
    """Claws, terror, first aid, dynamite or a spell, where one of them is the thing to use."""
    fighter, yards = fight.fighters[who], fight.yards(who, target)
    naturals = [each for each in natural_attacks(fight, who, target) if _chance(fight, each)]
    if naturals:
        # Its rarer attack opens the fight, and after that comes every other turn.
        rare = fight.turn % 2 == 1
        return max(naturals, key=lambda n: once_a_turn(fighter.profile.attacks[n.attack]) == rare)
    if action.attacks:
        return None
    if fighter.side == "party" and (aid := next(first_aid(fight, who), None)):
        return aid if _chance(fight, aid) >= WORTH_STAYING else None
    if fighter.kit.dynamite and SAFE_THROW <= yards <= STICK.reach and fight.in_cover(target):
        spot = fight.fighters[target].at
        friends = (fight.fighters[each] for each in fight.standing(fighter.side))
        if all(abs(friend.at - spot) >= SAFE_THROW for friend in friends):
            return deeds.Dynamite(target)
    return next((cast for cast in spells(fighter, target) if _chance(fight, cast)), None)


def _gunplay(fight: Fight, who: int, target: int, gun: Firearm, action: Action) -> Deed:
    yards, liked = fight.yards(who, target), LIKED_RANGE[gun.kind]
    mark = fight.fighters[target].at
    steps = moves(fight, who) if may_move(fight, action) else []
    shelters = [
        step
        for step in steps
        if step.to in fight.ground.cover and abs(step.to - mark) <= max(yards, 3 * liked // 2)
    ]
    exposed = not fight.in_cover(who) and fight.fighters[target].gun is not None
    shelter = shelters[0] if shelters and exposed else None
    if action.spent:
        crowded = yards <= liked // 3 and not fight.fighters[target].gun
        back = (step for step in steps if crowded and abs(step.to - mark) > yards)
        return shelter or next(back, deeds.Hold())
    if not gun.loaded:
        return shelter or deeds.Reload()
    shot = deeds.Shoot(target)
    chance = _chance(fight, shot) if can_shoot(fight, who, target) else 0
    closer = [step for step in steps if abs(step.to - mark) < yards]
    if chance < WORTH_STAYING and yards > liked and closer and not action.attacks:
        covered = [step for step in closer if step in shelters]
        return min(covered or closer, key=lambda step: abs(abs(step.to - mark) - liked))
    if shelter and not fight.book.moves_and_attacks and yards > liked // 2:
        return shelter
    if chance >= WORTH_A_ROUND or (chance and not action.attacks and not action.moved):
        return shot
    if action.attacks or action.moved:
        return shelter or deeds.Hold()
    return _close_in(fight, who, target, action)


def _loses_heart(fight: Fight, who: int, target: int) -> bool:
    """Out of cartridges, with too much ground to cross."""
    profile = fight.fighters[who].profile
    brittle = profile.morale < NEVER_QUITS and not profile.attacks
    return brittle and fight.yards(who, target) > WORTH_CHARGING


def _close_in(fight: Fight, who: int, target: int, action: Action) -> Deed:
    fighter, yards = fight.fighters[who], fight.yards(who, target)
    if yards <= ARMS_LENGTH:
        clawed = fighter.profile.attacks and fighter.kit.weapon == "fists"
        return deeds.Hold() if action.spent or action.attacks or clawed else deeds.Strike(target)
    reaches = [each.reach for each in fighter.profile.attacks if not once_a_turn(each)]
    if not may_move(fight, action) or (action.spent and yards <= min(reaches, default=0)):
        return deeds.Hold()
    mark = fight.fighters[target].at
    closer = [step for step in moves(fight, who) if abs(step.to - mark) < yards]
    return min(closer, key=lambda step: abs(step.to - mark)) if closer else deeds.Hold()
