"""Measurements of Storyscope on a corpus of your choice: `python -m benchmarks FILE`."""
