import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from frontier.publish.markdown import escape

READER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def shown(markdown):
    """What a reader sees, provided that the Markdown is nothing but paragraphs of text."""
    lines = []
    for token in READER.parse(markdown):
        assert token.type in ("paragraph_open", "inline", "paragraph_close")
        for child in token.children or ():
            assert child.type in ("text", "hardbreak")
            lines.append(child.content or " ")
        lines.append(" ")
    return "".join(lines).split()


@given(st.text("ab1 \n\t\\`*_[]()<>|~$#^&;%={}:.@!+-/\"'", max_size=30))
def test_any_text_shows_as_typed(text):
    assert shown(escape(text)) == text.split()


@pytest.mark.parametrize(
    "text", ["# a", "- a", "1. a", "> a", "a\n===", "    a", "a|b\n-|-", "&amp;", "<b>", "---"]
)
def test_blocks_and_html_do_nothing(text):
    assert shown(escape(text)) == text.split()


@pytest.mark.parametrize("mark", ["[[", "%%", "==", "{{", " #tag", " $5", "s://"])
def test_obsidian_finds_none_of_its_marks(mark):
    assert mark not in escape(f"a{mark}b{mark}")


def test_ordinary_prose_is_untouched():
    prose = '"Smith & Sons," she says (twice): 50% off at 4:30 - or 2.5 miles on. Isn\'t it?'
    assert escape(prose) == prose
