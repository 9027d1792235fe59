import pytest

from frontier.packs.load import with_built_in
from frontier.publish.prep import Edition, export_prep
from frontier.world.generate import generate


@pytest.fixture(scope="package")
def content():
    return with_built_in()


@pytest.fixture(scope="package", params=[("coyote", 8, 8), ("7", 20, 10)], ids=str)
def region(request, content):
    return generate(*request.param, content)


@pytest.fixture
def export(region, content):
    def write(format="markdown", out=None, **edition):
        return export_prep(region, content, Edition(**edition), format, out)

    return write
