"""Simulated hardware: mock pins and virtual readers for the real drivers to talk to."""
