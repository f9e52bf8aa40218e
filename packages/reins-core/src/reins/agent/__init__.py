"""A small loop over a stored timeline: ask the model, run its calls, and ask again."""
