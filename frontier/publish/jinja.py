"""The one Jinja environment. Markdown templates escape with the `md` filter; markup always does."""

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from frontier.publish.markdown import escape

environment = Environment(
    loader=PackageLoader("frontier.templates", "."),
    autoescape=select_autoescape(("html.j2", "svg.j2")),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
    auto_reload=False,
)
environment.filters["md"] = escape


def render(template: str, **values: object) -> str:
    return environment.get_template(template).render(values)
