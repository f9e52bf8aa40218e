"""What each host and model takes, as data with its source.

`resolve` combines the sources into one `Capabilities`. `hosts`, `families` and `rules` are the
hand-written ones.
"""
