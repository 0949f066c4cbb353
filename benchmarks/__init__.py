"""Benchmarks. Each comparison is a ratio from one run; `docs/performance.md` has the method."""
