import pytest

from frontier.packs.load import built_in
from frontier.world.generate import generate

SIZES = [(8, 8)] * 5 + [(20, 15)] * 4 + [(20, 10), (9, 13), (8, 24), (8, 99), (99, 8), (40, 30)]
CASES = [(f"seed {n}", *size) for n, size in enumerate([*SIZES, (99, 99)])]


@pytest.fixture(scope="session")
def content():
    return built_in()


@pytest.fixture(scope="session", params=CASES, ids=lambda case: "{}-{}x{}".format(*case))
def region(request, content):
    """Territories of every shape. Whatever a test asserts of these is a guarantee."""
    return generate(*request.param, content)
