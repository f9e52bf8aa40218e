"""What each vendor and model takes, as data with its source."""
