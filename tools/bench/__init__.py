"""The benchmarks. `python3 dev.py bench` runs them all."""
