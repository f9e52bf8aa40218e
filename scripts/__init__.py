"""The programs behind the nox sessions. Run one from the root with `python -m scripts.NAME`."""
