"""The Streamlit app: shared controls, and one file a page in `pages/`."""
