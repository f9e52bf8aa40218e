"""A simulated provider: a real server that judges requests, signs reasoning and answers."""
