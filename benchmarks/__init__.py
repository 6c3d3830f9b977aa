"""envbuild beside what teams use today. docs/benchmarks.md has the method and the figures."""
