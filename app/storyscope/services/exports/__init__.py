"""A story as a file for other people and programs."""
