#!/usr/bin/env python3
"""taught.py ROOT [WEEK...]: lists each name of Popkit's that a week uses before a chapter has taught it.

A week's work is its chapter's code, its lessons, and its assignment's brief, starter and right answers.
The starter's main.cpp and the tests are left out, since a student only runs those. A chapter teaches
a name by having it in backquotes in its prose or its tables.
"""
import re
import sys
from pathlib import Path

# Popkit's classes have methods of these names, but so do the standard library's.
STANDARD = set("at back begin clear contains count data empty end erase find front get insert length "
               "main operator push_back reset size str swap value if for while switch return sizeof".split())
# To have met one member of such a family is to have met them all.
FAMILIES = re.compile(r"^(VK|IDB|CN|ST)_\w+")
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def code_only(source):
    source = re.sub(r"\bstd::\w+", "std", source)
    return re.sub(r'//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|#include[^\n]*', " ", source, flags=re.DOTALL)


def names_in(text):
    return {FAMILIES.sub(r"\1_", name) for name in re.findall(r"[A-Za-z_]\w*", text)}


def public_names(root):
    """The classes, functions, constants and protected fields that the public headers declare."""
    inner = {"internal", "media", "session", "render", "platform", "ui", "mcp", "course"}
    code = "".join(code_only(path.read_text()) for folder in ("framework", "listeners")
                   for path in (root / folder).rglob("*.h") if not inner & set(path.relative_to(root).parts))
    code = re.sub(r"private:.*?(?=public:|protected:|\n\};)|\bglm::\w+", " ", code, flags=re.DOTALL)
    kinds = [r"(?:class|struct|using|#define) (\w+)", r"[\w>*&] (\w+)\(", r"\b([A-Z][A-Z_\d]{2,}|_\w+)\b"]
    return names_in(" ".join(name for kind in kinds for name in re.findall(kind, code))) - STANDARD


def names_used(source):
    """The functions that the code calls or overrides, and the classes, constants and fields that it names."""
    code = code_only(source)
    return names_in(" ".join(re.findall(r"\b(\w+)\s*[(<]", code) + re.findall(r"\b(c?[A-Z_]\w*)", code)))


def own_names(source):
    """The classes, variables and functions that the code declares for itself. An override is not its own."""
    code = code_only(source)
    after_a_type = r"\b(?!return|new|else|case|public)\w+[*&>]* (\w+)"
    classes = re.findall(r"(?:class|struct) (\w+)", code)
    functions = re.findall(after_a_type + r"\((?![^;{]*override)", code)
    variables = re.findall(after_a_type + r"\s*(?:=[^=]|;|\{| :)", code) + re.findall(r", (\w+) = ", code)
    return {*classes, *functions, *(name for name in variables if not re.search(rf"(::|->|\.){name}\(", code))}


def prose_names(page):
    return names_in(" ".join(re.findall(r"`([^`\n]+)`", BLOCK.sub("", page.read_text()))))


def sources_in(folder):
    return [path for path in folder.rglob("*") if path.suffix in (".h", ".cpp")]


def work_of(row, course):
    """Given a row of the course's table, its chapter, and the text of each part of its work."""
    chapter, *others = [(course / link).resolve() for link in re.findall(r"\]\(([^)#]+)\)", row)]
    blocks = [code for language, code in BLOCK.findall(chapter.read_text()) if language in ("cpp", "diff")]
    work = {chapter: "\n".join(blocks)}
    for path in others:
        if path.name == "brief.md":
            files = [file for part in ("starter", "solution", "right") for file in sources_in(path.parent / part)
                     if file.name != "main.cpp"]
            brief = " ".join(re.findall(r"`([^`\n]+)`", path.read_text()))
            work[path.parent] = "\n".join([brief, *(file.read_text() for file in files)])
        else:
            work[path] = "\n".join(file.read_text() for file in [path, *sources_in(path.with_suffix(""))])
    return chapter, work


def untaught_names(root, weeks):
    course = root / "docs/course"
    rows = re.findall(r"^\| (\d+) \|(.*)$", (course / "README.md").read_text(), re.MULTILINE)
    public, taught, problems = public_names(root), set(), []
    for week, row in rows:
        try:
            chapter, work = work_of(row, course)
        except FileNotFoundError as error:
            problems += [f"week {week}: {error}"] if not weeks or week in weeks else []
            continue
        taught |= prose_names(chapter)
        own = own_names("\n".join(work.values()))
        for path, text in work.items():
            untaught = (names_used(text) & public) - taught - own
            if untaught and (not weeks or week in weeks):
                problems.append(f"week {week}: {path.relative_to(root)} uses {', '.join(sorted(untaught))}")
    return len(rows), problems


if __name__ == "__main__":
    week_count, found = untaught_names(Path(sys.argv[1]).resolve(), sys.argv[2:])
    print("\n".join(found) or f"In {week_count} weeks, nothing is used before it is taught.")
    sys.exit(1 if found else 0)
