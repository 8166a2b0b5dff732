#!/bin/sh
# Behind `make site`: build.sh BUILD_FOLDER. That folder already has the web build and the reference.
set -eu
here=$(dirname "$0")
site=$1/site

# The Python that runs Sphinx has the libraries that stage.py needs. Another on the PATH may not.
sphinx=$(command -v sphinx-build)
$(sed -n '1s/^#! *//p' "$sphinx") "$here/stage.py" . "$1/site-pages"
rm -rf "$site"
"$sphinx" -q -W --keep-going -E -j auto -c "$here" -d "$1/site-pages/.cache" "$1/site-pages" "$site"
mkdir "$site/play"
cp "$1/web/index.html" "$site/play/gallery.html"
cp "$1/web/lessons.html" "$site/play"
cp -R "$1/reference" "$site"
python3 tests/manual/links.py "$site" '*.html'
echo "The site is in $site. Open index.html there, or copy the folder to any web server."
