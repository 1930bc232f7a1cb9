"""The groups of measures that `python -m benchmarks` takes. Each writes a story's figures on a sheet."""
