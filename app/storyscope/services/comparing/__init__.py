"""Comparing two periods, or two groups of outlets."""
