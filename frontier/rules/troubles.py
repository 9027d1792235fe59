"""How long a trouble takes to finish its work, and how hard it is to end."""

from frontier.rules.healing import LIGHT_WOUND, SERIOUS_WOUND

GREAT_DAYS = 64
LESSER_DAYS = 36  # for the first; each of the others has
LESSER_STAGGER = 8  # so many more

# A remedy's checks, by whether it is the great horror. Each warning given adds one to the target.
TARGET = {False: 12, True: 20}
LASH = {False: LIGHT_WOUND, True: SERIOUS_WOUND}  # for one failure
EACH_TRUTH = 2
NIGHT = -2
# Any step can instead be forced: 2d10 under Courage less its will, at a cost in Courage.
WILL = {False: 3, True: 7}
STRAIN = 2


def days_allowed(place: int) -> int:
    """By its place among the territory's mysteries, of which the great horror is first."""
    return LESSER_DAYS + LESSER_STAGGER * (place - 1) if place else GREAT_DAYS
