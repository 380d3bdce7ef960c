"""Development tools: benchmarks, training and set-up."""
