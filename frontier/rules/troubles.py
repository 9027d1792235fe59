"""How long a trouble takes to finish its work, and how hard it is to end."""

GREAT_DAYS = 60
LESSER_DAYS = 36  # for the first; each of the others has
LESSER_STAGGER = 8  # so many more

# A remedy's checks, by whether it is the great horror. Each warning given adds one to the target.
TARGET = {False: 12, True: 21}
LASH = {False: 20, True: 50}  # percent of full health, for one failure
EACH_TRUTH = 2
NIGHT = -2
SPOILED = 7  # days that it gains by a remedy that fails
# Any step can instead be forced: 2d10 under Courage less its will, at a cost in Courage.
WILL = {False: 3, True: 8}
STRAIN = 2


def days_allowed(place: int) -> int:
    """By its place among the territory's mysteries, of which the great horror is first."""
    return LESSER_DAYS + LESSER_STAGGER * (place - 1) if place else GREAT_DAYS
