#!/usr/bin/env python3
"""links.py ROOT PATTERN: lists each dead link in the Markdown or HTML files that match, such as '*.md'.

A link is dead if it leads outside ROOT, to no file, or to no heading in its file. Links to other sites
are not tried.
"""
import functools
import html
import re
import sys
from pathlib import Path
from urllib.parse import unquote, urlsplit


@functools.cache
def text_of(page):
    text = page.read_text()
    if page.suffix == ".md":
        return re.sub(r"^```.*?^```$", "", text, flags=re.MULTILINE | re.DOTALL)
    return re.sub(r"(<script[^>]*>).*?</script>", r"\1", text, flags=re.DOTALL)


@functools.cache
def anchors_of(page):
    """A Markdown heading's anchor is as GitHub makes it."""
    if page.suffix != ".md":
        return set(re.findall(r'\b(?:id|name)="([^"]+)"', text_of(page)))
    headings = re.findall(r"^#+ (.*)$", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_of(page):
    text = text_of(page)
    if page.suffix != ".md":
        return [html.unescape(link) for link in re.findall(r'<\w[^<>]* (?:href|src)="([^"]*)"', text)]
    prose = re.sub(r"`[^`\n]*`", "", text)
    return re.findall(r"\]\(([^)\s]+)\)", prose) + re.findall(r'(?:href|src)="([^"]*)"', prose)


def is_dead(link, page, root):
    address = urlsplit(link)
    if address.scheme:
        return False
    target = (page.parent / unquote(address.path)).resolve() if address.path else page
    if not target.exists() or not target.is_relative_to(root):
        return True
    has_anchors = target.suffix in (".md", ".html")
    return bool(address.fragment) and not (has_anchors and unquote(address.fragment) in anchors_of(target))


if __name__ == "__main__":
    top = Path(sys.argv[1]).resolve()
    pages = [page for page in sorted(top.rglob(sys.argv[2])) if page.relative_to(top).parts[0] != "build"]
    links = [(link, page) for page in pages for link in links_of(page)]
    dead = [f"{page.relative_to(top)}: {link}" for link, page in links if is_dead(link, page, top)]
    print("\n".join([*dead, f"{len(dead)} of {len(links)} links are dead."]))
    sys.exit(1 if dead or not links else 0)
