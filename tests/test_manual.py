"""Every link, anchor and picture of the manual leads somewhere, and no page is out of reach."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

ROOT = Path(__file__).resolve().parents[1]
DOCS = ROOT / "docs"
PAGES = [
    ROOT / "README.md",
    ROOT / "CHANGELOG.md",
    *sorted((ROOT / "seeds").rglob("*.md")),
    *sorted(DOCS.rglob("*.md")),
]


def prose_of(page):
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text("utf-8"))


def links_in(page):
    """The file and the anchor of each relative link or picture."""
    for target in re.findall(r"\]\(([^)\s]+)\)", prose_of(page)):
        link = urlsplit(target)
        if not link.scheme:
            file = page.parent / unquote(link.path) if link.path else page
            yield file.resolve(), link.fragment


def anchors_in(page):
    """GitHub makes an anchor from a heading's letters, figures and hyphens."""
    headings = re.findall(r"(?m)^#+ (.+)", prose_of(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_somewhere(page):
    broken = [
        (str(file), anchor)
        for file, anchor in links_in(page)
        if not file.exists() or (anchor and anchor not in anchors_in(file))
    ]
    assert broken == []


def test_the_contents_list_every_page():
    contents = DOCS / "README.md"
    listed = {file for file, _ in links_in(contents)}
    assert listed == set(DOCS.rglob("*.md")) - {contents}


def test_every_picture_is_shown():
    shown = {file for page in PAGES for file, _ in links_in(page)}
    assert set((DOCS / "images").glob("[!.]*")) - shown == set()
