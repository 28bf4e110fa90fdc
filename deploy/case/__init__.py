"""A cut-out drawing for a simple case. docs/builders/case.md says how to measure for it."""
