#!/usr/bin/env python3
"""follow.py POP FOLDER PAGE...: does what each page tells its reader to do, in a project in FOLDER.

The project is built and played at the end of each section that changed it, and so are its tests. A warning
from the compiler or from Popkit is a failure. docs/contributing.md says how to write such a page.
Set NO_LIBBACKTRACE for a Popkit whose crash reports cannot give a line.
"""
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

KEYS = "hold Right 30\nhold Up 30\ntap Space\nhold W 30\nhold Left 30\npointer 500 200\ntap LButton\nwait 3s\n"
# A reader also tries what the page does not ask for: this one wanders, shoots all round, and plays again.
ARROWS = ["Up", "Right", "Up", "Left", "Down"]
KEYS += "".join(f"pointer {turn * 277 % 800} {turn * 173 % 600}\nhold LButton+Space+{ARROWS[turn // 4 % 5]} 15\ntap Enter\n"
                for turn in range(100))
FAST_LINKER = subprocess.check_output([Path(__file__).parent.parent / "support/fastlinker.sh"], text=True).strip()
PARTS = re.compile(r"^```(?P<language>\w*)\n(?P<code>.*?)^```$"
                   r"|^<!-- (?P<order>file|expect|expect failure): (?P<words>[^\n]*) -->$"
                   r"|^(?P<boundary>#+ |<details|</details>)", re.MULTILINE | re.DOTALL)
CRASH_LINE = re.compile(r"at \S+:\d+, in ")
NEW_PROJECT = re.compile(r"^pop (new|lesson \w+) [\w./]+( --from \w+)?$", re.MULTILINE)


class Mistake(Exception):
    """Something on a page that would stop its reader."""


def with_edit(text, hunk):
    """The text after one hunk of a diff. Its unchanged and removed lines must be there exactly once."""
    lines = text.split("\n")
    old = [line[1:] for line in hunk if not line.startswith("+")]
    new = [line[1:] for line in hunk if not line.startswith("-")]
    starts = [start for start in range(len(lines)) if lines[start:start + len(old)] == old]
    if len(starts) != 1:
        raise Mistake(f"these lines are in the file {len(starts)} times, and not once:\n" + "\n".join(old))
    lines[starts[0]:starts[0] + len(old)] = new
    return "\n".join(lines)


class Project:
    """One folder serves every page, so that its precompiled header is made only once."""

    def __init__(self, pop, folder):
        self.pop = pop
        self.folder = folder
        self.is_checked = True
        self.runs_tests = False  # Until the page says "make test", they are only built.
        self.builds = 0

    def files(self):
        return files_in(self.folder)

    def replace_files(self, files):
        before = self.files()
        for name in before.keys() - files.keys():
            (self.folder / name).unlink()
        for name, content in files.items():
            # Each project's popkit.cmake has a new name in it, which would rebuild everything.
            if before.get(name) != content and not (name == "popkit.cmake" and name in before):
                (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
                (self.folder / name).write_bytes(content)

    def start(self, command, options):
        with tempfile.TemporaryDirectory() as fresh:
            subprocess.run([self.pop, *command.split(), fresh, *options.split()], check=True, capture_output=True)
            self.replace_files(files_in(Path(fresh)))
        self.is_checked = False

    def write(self, name, text):
        self.replace_files({**self.files(), name: text.encode()})
        self.is_checked = False

    def edit(self, diff):
        heading, *lines = diff.rstrip("\n").split("\n")
        name = heading.lstrip(" /#")
        if not (self.folder / name).is_file():
            raise Mistake(f"a diff must begin with the name of a file, and there is no {name}")
        text = (self.folder / name).read_text()
        for hunk in re.split(r"(?m)^ +\.\.\.\n", "\n".join(lines)):
            text = with_edit(text, hunk.removesuffix("\n").split("\n"))
        self.write(name, text)

    def check(self, words="", should_fail=False):
        if os.environ.get("NO_LIBBACKTRACE") and CRASH_LINE.match(words):
            words = "crashed"
        if self.is_checked and not words:
            return
        target = ("test" if self.runs_tests else "tests") if any(self.folder.glob("*_test.cpp")) else "all"
        commands = [f"[ -f build/build.ninja ] || cmake -B build -G Ninja -DCMAKE_EXE_LINKER_FLAGS={FAST_LINKER}",
                    f"make {target}", "build/game --headless --script build/keys.txt --state -"]
        (self.folder / "build").mkdir(exist_ok=True)
        (self.folder / "build/keys.txt").write_text(KEYS)
        result = subprocess.run(["sh", "-ec", "\n".join(commands)], cwd=self.folder, text=True,
                                stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        has_failed = result.returncode != 0 or "warning:" in result.stdout
        if has_failed != should_fail or words not in result.stdout:
            expected = ("a failure" if should_fail else "success") + (f' with "{words}"' if words else "")
            raise Mistake(f"the page promises {expected}, but the reader would see:\n{result.stdout[:6000]}")
        self.is_checked = True
        self.builds += 1


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*")
            if path.is_file() and path.relative_to(folder).parts[0] not in ("build", "failed-tests")}


class Reader:
    def __init__(self, project):
        self.project = project
        self.name_of_next_block = None
        self.files_before_answer = None

    def take(self, part):
        if part["boundary"]:
            self.project.check()
            # Each exercise starts from the chapter's own program, so a reader may skip any of them.
            if part["boundary"] == "<details":
                self.files_before_answer = self.project.files()
            elif part["boundary"] == "</details>":
                self.project.replace_files(self.files_before_answer)
        elif part["order"] == "file":
            self.name_of_next_block = part["words"]
        elif part["order"]:
            self.project.check(part["words"], part["order"] == "expect failure")
        else:
            self.take_block(part["language"], part["code"])

    def take_block(self, language, code):
        if self.name_of_next_block:
            self.project.write(self.name_of_next_block, code)
            self.name_of_next_block = None
        elif language == "diff":
            self.project.edit(code)
        elif language == "cpp":
            name = re.match(r"// (\w+\.(?:cpp|h))\n", code)
            if not name:
                raise Mistake("a block of C++ must be a whole file, and begin with a comment that names it")
            self.project.write(name[1], code)
        elif language == "sh" and (command := NEW_PROJECT.search(code)):
            self.project.check()
            self.project.start(command[1], command[2] or "")


def follow(page, project):
    text = page.read_text() + "\n# The end of the page\n"
    reader = Reader(project)
    project.builds = 0
    for part in PARTS.finditer(text):
        project.runs_tests = "make test" in text[:part.start()]
        try:
            reader.take(part)
        except Mistake as mistake:
            line = text.count("\n", 0, part.start()) + 1
            sys.exit(f"{page}:{line}: by this line, {mistake}")
    if project.builds == 0:
        sys.exit(f"{page} has no project to follow.")
    print(f"{page.name}: {project.builds} steps work")


if __name__ == "__main__":
    pop, folder, *pages = sys.argv[1:]
    os.makedirs(folder, exist_ok=True)
    shared_project = Project(pop, Path(folder))
    for name in pages:
        follow(Path(name), shared_project)
