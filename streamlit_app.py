"""The app's navigation. The pages are in `mc/ui/pages/`, and the search is in `mc/search.py`."""

from pathlib import Path

import streamlit as st

from mc.ui import controls, pages
from mc.views import web

PAGES = {
    "search": "Search",
    "space": "State space",
    "compare": "Compare",
    "play": "Play",
    "predict": "Predict",
    "check": "Check",
}

st.set_page_config("Missionaries and Cannibals", layout="wide")
st.logo(web.bundle("logo.svg"), size="large")
folder = Path(pages.__file__).parent
page = st.navigation(
    [st.Page(folder / f"{name}.py", title=title) for name, title in PAGES.items()], position="top"
)
controls.draw(page.title)
page.run()
