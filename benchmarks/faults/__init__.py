"""Crashes and other mishaps, inflicted on real processes: `python -m benchmarks.faults`."""
