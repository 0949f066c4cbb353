"""Starts the app. The pages are in `mc/pages/`, and the search is in `mc/search.py`."""

import streamlit as st

from mc.app import main
from mc.garbage import collect_less_often
from mc.server import MIDDLEWARE, ROUTES

collect_less_often()
app = st.App(main, routes=ROUTES, middleware=MIDDLEWARE)
