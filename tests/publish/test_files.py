import pytest

from frontier.errors import FrontierError
from frontier.publish.files import safe_name, write_file, write_vault


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Widow's Creek", "Widow's Creek"),
        ('../a/b: "c"?', "a b c"),
        ("[[x|y]] #z.", "x y z"),
        ("con", "con_"),
        ("NUL.txt", "NUL_.txt"),
        ("Conrad", "Conrad"),
        ("???", "Untitled"),
    ],
)
def test_safe_names(text, name):
    assert safe_name(text) == name


def test_an_unedited_export_is_replaced_and_an_edited_one_is_not(tmp_path):
    path = tmp_path / "new" / "book.md"
    write_file(path, "one\n")
    write_file(path, "two\n")
    assert path.read_text() == "two\n"
    path.write_text("two\nmy note\n")
    with pytest.raises(FrontierError, match=r"book\.md"):
        write_file(path, "three\n")
    assert path.read_text() == "two\nmy note\n"


def test_a_strangers_file_is_refused_and_nothing_is_left_behind(tmp_path):
    (path := tmp_path / "diary.md").write_text("Dear diary")
    with pytest.raises(FrontierError):
        write_file(path, "book")
    assert list(tmp_path.iterdir()) == [path]


def test_impossible_paths_are_one_line_errors(tmp_path):
    (tmp_path / "file").write_text("x")
    for path in (tmp_path, tmp_path / "file" / "book.md", tmp_path / ("x" * 300)):
        with pytest.raises(FrontierError):
            write_file(path, "book")
    with pytest.raises(FrontierError, match="folder"):
        write_vault(tmp_path / "file", {"a.md": "a"})


def test_a_vault_keeps_edited_and_foreign_notes_every_time(tmp_path):
    write_vault(tmp_path, {"Towns/a.md": "a", "b.md": "b"})
    (tmp_path / "b.md").write_text("b, edited")
    (tmp_path / "c.md").write_text("mine")
    for version in "12":
        report = write_vault(tmp_path, dict.fromkeys(["Towns/a.md", "b.md", "c.md"], version))
        texts = [(tmp_path / name).read_text() for name in ("Towns/a.md", "b.md", "c.md")]
        assert texts == [version, "b, edited", "mine"]
        assert "b.md" in report and "c.md" in report and "a.md" not in report
