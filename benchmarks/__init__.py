"""Measurements of Storyscope on corpora of your choice: `python -m benchmarks FILE...`."""
