"""Sentences, tables, pictures and the player. Nothing here imports Streamlit."""
