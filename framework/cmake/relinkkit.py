"""Writes the archive that lets a player link a packed game again with a changed libexif.

It holds libexif's source, every file that the linker was given, and a script with the link command.
lgpl.cmake runs this, and says why.
"""
import argparse
import os
import re
import shlex
import subprocess
import zipfile
from pathlib import Path

HERE = Path(__file__).resolve().parent

README = """This archive lets you link the game with your own libexif, as the GNU LGPL 2.1 provides.

1. Change the source in `libexif`, and build it as a static library. `exif.cmake` shows how it was built.
2. Put it in place of the file in `linked` whose name ends in libexif.a.
3. Run `sh link.sh` in this folder. It needs the compiler that made the game:

{compiler}
"""


def link_command(ninja, build, target):
    """The words of the command that links the target, without the shell's `: &&` round it."""
    commands = subprocess.run([ninja, "-C", build, "-t", "commands", target],
                              check=True, capture_output=True, text=True).stdout
    command = next(part for part in commands.splitlines()[-1].split(" && ") if " -o " in part)
    return shlex.split(command)


def add_folder(archive, folder, name):
    for path in sorted(folder.rglob("*")):
        if path.is_file() and ".git" not in path.relative_to(folder).parts:
            archive.write(path, f"{name}/{path.relative_to(folder).as_posix()}")


def add_linked_files(archive, build, words):
    """Adds each file that the words name, and returns the words with the archive's names for them."""
    names = {}
    for word in words:
        option, path = re.fullmatch(r"(--[a-z-]+=)?(.*)", word).groups("")
        # Unlike Path.is_file, this answers no for an option that is too long to be a name.
        if os.path.isfile(build / path) and word not in names:
            name = f"linked/{len(names)}-{Path(path).name}"
            archive.write(build / path, name)
            names[word] = option + name
    return [names.get(word, word) for word in words]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ninja")
    for name in ["build", "libexif", "kit"]:
        parser.add_argument(name, type=Path)
    parser.add_argument("target")
    parser.add_argument("--page", nargs=3, metavar=("NAME", "TITLE", "ASSETS"))
    given = parser.parse_args()

    compiler, *words = link_command(given.ninja, given.build, given.target)
    at = words.index("-o")
    output = Path(words[at + 1]).name
    del words[at:at + 2]
    # These only write files that the build itself uses.
    words = [word for word in words if not word.startswith(("-Wl,--out-implib", "-Wl,--dependency-file"))]

    with zipfile.ZipFile(given.kit, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        add_folder(archive, given.libexif, "libexif")
        archive.write(HERE / "recipes/exif.cmake", "exif.cmake")
        script = [[Path(compiler).name, *add_linked_files(archive, given.build, words), "-o", output]]
        if given.page:
            name, title, assets = given.page
            add_folder(archive, HERE.parent / "web", "web")
            add_folder(archive, Path(assets), "assets")
            archive.write(given.build / "packed/NOTICES.txt", "NOTICES.txt")
            script.append(["node", "web/pack.js", name, title, output, "assets", "NOTICES.txt", "index.html"])
        archive.writestr("link.sh", "set -e\n" + "".join(shlex.join(line) + "\n" for line in script))
        version = subprocess.run([compiler, "--version"], capture_output=True, text=True).stdout
        archive.writestr("README.txt", README.format(compiler=version.partition("\n")[0]))


main()
