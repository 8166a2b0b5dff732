#!/usr/bin/env python3
"""stage.py ROOT STAGE: writes the pages that Sphinx turns into the site.

It starts at the README, and copies whatever the links lead to. A source file or a folder gets a page
that shows it, and each sample and lesson gets a page that plays it. The sidebar follows docs/README.md.
"""
import os
import re
import shutil
import sys
from pathlib import Path

import pygments
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_for_filename

LANGUAGES = {".cpp": "cpp", ".h": "cpp", ".cmake": "cmake", ".sh": "sh", ".txt": "text"}
# A block of code is matched too, so that what looks like a link inside it is left alone.
BLOCK_OR_LINK = re.compile(r'^```(?P<language>\w*)\n(?P<code>.*?)^```$|(?:(?<=\]\()|(?<=src="))(?P<link>[^\s)"#:]+)(?=[)"#])',
                           re.MULTILINE | re.DOTALL)
SAMPLE_HEADING = re.compile(r"^## (.*): `(\w+)`\n", re.MULTILINE)


def html_of_change(diff):
    """A diff, with its code coloured as the file's language is."""
    lines = diff.rstrip("\n").split("\n")
    lexer = get_lexer_for_filename(lines[0].lstrip(" /#"), stripnl=False)
    coloured = pygments.highlight("\n".join(line[1:] for line in lines), lexer, HtmlFormatter(nowrap=True))
    kinds = {"+": "added", "-": "removed"}
    spans = "".join(f'<span class="{kinds.get(line[:1], "kept")}">{code}\n</span>'
                    for line, code in zip(lines, coloured.split("\n")))
    return raw_html(f'<div class="highlight-diff change"><div class="highlight"><pre>{spans}</pre></div></div>')


def raw_html(text):
    return f"```{{raw}} html\n{text}\n```\n"


def listing(file):
    return f"````{LANGUAGES[file.suffix]}\n{file.read_text()}````\n"


def targets_in(text):
    return re.findall(r"(?<!!)\[[^\]]*\]\(([^)#]+)\)", text)


class Stage:
    """Paths are absolute, and are as if the site's pages were in the checkout."""

    def __init__(self, root):
        self.root = root
        self.pages = {}
        self.files = set()
        self.listed = set()  # The pages that are in the sidebar.

    def page_of(self, path):
        if path == self.root / "README.md":
            return self.root / "index.md"
        if path.is_dir():
            return path / "index.md"
        return path.with_name(path.name + ".md") if path.suffix in LANGUAGES else path

    def include(self, path):
        """Puts a file or a folder in the site, and returns where a link to it should lead."""
        page = self.page_of(path)
        if page.suffix != ".md":
            self.files.add(path)
        elif page not in self.pages:
            self.pages[page] = ""  # Two pages may link to each other.
            self.pages[page] = self.converted(path.read_text(), path) if path.suffix == ".md" else self.source_page(path)
        return page

    def converted(self, text, source):
        def replace(match):
            if match["link"]:
                return os.path.relpath(self.include((source.parent / match["link"]).resolve()), source.parent)
            return html_of_change(match["code"]) if match["language"] == "diff" else match[0]
        return BLOCK_OR_LINK.sub(replace, text)

    def source_page(self, path):
        heading = f"# {path.relative_to(self.root)}\n\n"
        if not path.is_dir():
            return heading + listing(path)
        entries = sorted(path.iterdir(), key=lambda entry: (entry.stem, entry.suffix != ".h"))
        others = ", ".join(f"`{entry.name}`" for entry in entries if entry.suffix not in LANGUAGES)
        return (heading + (f"These are in the folder, and are not shown here: {others}.\n\n" if others else "") +
                "\n".join(f"## {entry.name}\n\n{listing(entry)}" for entry in entries if entry.suffix in LANGUAGES))

    def player(self, program, game, page):
        address = f"{os.path.relpath(self.root / 'play' / program, page.parent)}?game={game}"
        return raw_html(f'<iframe class="game" src="{address}" title="{game}" allow="fullscreen *; gamepad *"></iframe>\n'
                        f'<p>Click the game to give it the keys, or <a href="{address}">play it in the whole window</a>.</p>')

    def list_under(self, parent, children, caption=""):
        children = [child for child in children if child not in self.listed and child != parent]
        self.listed.update(children)
        names = "\n".join("/" + child.relative_to(self.root).with_suffix("").as_posix() for child in children)
        self.pages[parent] += f"\n```{{toctree}}\n:hidden:\n{caption and ':caption: ' + caption}\n\n{names}\n```\n"

    def linked_pages(self, source, text):
        return [self.include((source.parent / target).resolve()) for target in targets_in(text)]

    def add_samples(self):
        games = self.root / "docs/games.md"
        pages = []
        for title, name, rest in zip(*[iter(SAMPLE_HEADING.split(games.read_text())[1:])] * 3):
            pages.append(games.with_name(f"play-{name}.md"))
            rules = re.sub(r"!\[.*\n", "", rest.split("\n## ")[0]).replace("](#", "](games.md#")
            source = f"\n[Its source](../games/{name})\n" if (self.root / "games" / name).is_dir() else ""
            self.pages[pages[-1]] = (f"# {title}\n\n" + self.player("gallery.html", name, games) +
                                     self.converted(rules + source, games))
        self.pages[games] = SAMPLE_HEADING.sub(r"\g<0>\n**[Play \1](play-\2.md)**\n", self.pages[games])
        self.list_under(games, pages)

    def add_lessons(self):
        lessons = self.root / "docs/lessons.md"
        pages = self.linked_pages(lessons, lessons.read_text())
        pages = [page for page in pages if page.parent == self.root / "games/lessons"]
        for page in pages:
            source = page.with_suffix("")
            name = source.stem.split("_")[1]
            files = [source, *sorted(file for file in source.with_suffix("").rglob("*") if file.suffix in LANGUAGES)]
            self.pages[page] = (f"# Lesson: {name}\n\n" + self.player("lessons.html", name, page) +
                                f"\n`pop lesson {name} mygame` makes a project of it, for you to change.\n\n" +
                                "\n".join(f"## {file.name}\n\n{listing(file)}" for file in files))
        self.list_under(lessons, pages)

    def add_sidebar(self):
        contents, course = self.root / "docs/README.md", self.root / "docs/course/README.md"
        for section in contents.read_text().split("\n## ")[1:]:
            self.list_under(self.root / "index.md", self.linked_pages(contents, section), section.split("\n")[0])
        weeks = [self.linked_pages(course, row) for row in re.findall(r"(?m)^\| \d+ \|.*", course.read_text())]
        self.list_under(course, [week[0] for week in weeks] + [course.with_name("project.md")])
        for chapter, *_, brief in weeks:
            self.list_under(chapter, [brief])

    def write(self, folder):
        shutil.rmtree(folder, ignore_errors=True)
        for path in self.files | self.pages.keys():
            target = folder / path.relative_to(self.root)
            target.parent.mkdir(parents=True, exist_ok=True)
            if path in self.files:
                shutil.copyfile(path, target)
            else:
                target.write_text(("" if path in self.listed else "---\norphan: true\n---\n") + self.pages[path])


if __name__ == "__main__":
    stage = Stage(Path(sys.argv[1]).resolve())
    stage.include(stage.root / "README.md")
    stage.add_samples()
    stage.add_lessons()
    stage.add_sidebar()
    stage.pages[stage.root / "docs/reference.md"] += raw_html('<p><b><a href="../reference/index.html">Open the reference</a></b></p>')
    stage.write(Path(sys.argv[2]))
