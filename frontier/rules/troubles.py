"""How long a trouble takes to finish its work, and how hard it is to end."""

GREAT_DAYS = 52
LESSER_DAYS = 36  # for the first; each of the others has
LESSER_STAGGER = 8  # so many more

# A remedy's checks, by whether it is the great horror. Each warning given adds one to the target.
TARGET = {False: 12, True: 26}
LASH = {False: 20, True: 50}  # percent of full health, for one failure
EACH_TRUTH = 2
NIGHT = -2
ALL_ENDED = 8  # against the great horror, which draws on the lesser troubles
SPOILED = 7  # days that it gains by a remedy that fails
# Any step can instead be forced: 2d10 under Courage less its will, at a cost in Courage.
WILL = {False: 3, True: 12}
STRAIN = 2


def weakening(ended: int, lesser: int) -> int:
    """What is added to each check against the great horror. Half of it comes off its will."""
    return ALL_ENDED * ended // max(1, lesser)


def days_allowed(place: int) -> int:
    """By its place among the territory's mysteries, of which the great horror is first."""
    return LESSER_DAYS + LESSER_STAGGER * (place - 1) if place else GREAT_DAYS
