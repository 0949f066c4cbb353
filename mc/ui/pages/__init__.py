"""One script a page. Streamlit runs a script from the top at every change."""
