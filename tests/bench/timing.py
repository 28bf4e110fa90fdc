"""Steady figures from times that vary."""

from statistics import median, quantiles

RUNS = 15


def medians(*measures, runs=RUNS):
    """Taking turns, so that a busy spell of the machine falls on each alike."""
    return [
        median(times)
        for times in zip(*([measure() for measure in measures] for _ in range(runs)), strict=True)
    ]


def p99(times):
    return quantiles(times, n=100)[98]
