"""Runs the code in the manual. `tests/test_docs.py` gives the conventions."""
