"""What the builder says about each class and skill."""

CLASSES = {
    "fighter": "The toughest, with a talent for one weapon.",
    "thinker": "Frail, and knows one weapon, but learned in several fields.",
    "manipulator": "Slick talk, a gambler's luck and a pistol. Needs Wisdom 10.",
    "no-account": "Has picked up a thief's skills: locks, pockets, hiding.",
}
SKILLS = {
    "ride": "Keeping the saddle, and outrunning trouble.",
    "brawl": "Fists, knives and main strength.",
    "firearms": "Hitting what you shoot at.",
    "dodge": "Not being where the bullet goes.",
    "channeling": "Casting spells.",
    "abjuration": "Wards, and turning magic aside.",
    "nature-magic": "Calling on the elements.",
    "wrangle": "Driving, calming and training animals.",
    "innuendo": "Hints, threats and things left unsaid.",
    "perception": "Searching, reading sign and seeing it first.",
    "stealth": "Slipping past, and striking from ambush.",
    "intuition": "Hunches, and finding your way in the dark.",
    "persuasion": "Talking people round, or down.",
    "deal": "Bringing prices down.",
    "medicine": "Treating wounds.",
    "larceny": "Locks, pockets and other people's property.",
    "gambling": "Cards and dice.",
}
