"""Estimating a request's tokens, and fitting it to a model's window."""
