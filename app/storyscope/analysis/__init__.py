"""Whole-story algorithms: arrays in, results out, no I/O."""
