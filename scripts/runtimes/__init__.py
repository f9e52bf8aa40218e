"""Runs the tests on other Pythons."""
