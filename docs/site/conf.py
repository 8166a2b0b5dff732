"""Sphinx's settings for `make site`."""
project = "Popkit"
html_title = "Popkit"
extensions = ["myst_parser", "sphinx_copybutton"]
myst_enable_extensions = ["html_image"]
myst_heading_anchors = 4
smartquotes = False  # They would turn a flag's two hyphens into a dash.
copybutton_selector = ".highlight-cpp pre, .highlight-sh pre, .highlight-cmake pre"

html_theme = "sphinx_rtd_theme"
html_theme_options = {"titles_only": True, "sticky_navigation": False, "style_nav_header_background": "#121634"}
html_static_path = ["site.css"]
html_css_files = ["site.css"]
html_favicon = "../../games/starter/assets/icon.png"
html_show_copyright = False
html_copy_source = False
html_use_index = False
