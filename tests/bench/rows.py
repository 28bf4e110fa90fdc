"""The rows of the table that the benchmark prints."""

HEADING = "| What | Measured | Baseline | Ratio | Goal | Met |\n|---|---|---|---|---|---|"


def row(what, ours, baseline, figure, goal, met):
    print(
        f"| {what} | {ours} | {baseline} | {figure} | {goal} | {'yes' if met else 'NO'} |",
        flush=True,
    )


def ratio(what, ours, baseline, unit, most):
    row(
        what,
        f"{ours:.0f} {unit}" if ours > 99 else f"{ours:.1f} {unit}",
        f"{baseline:.0f} {unit}" if baseline > 99 else f"{baseline:.1f} {unit}",
        f"{ours / baseline:.2f}×",
        f"{most}×",
        ours <= most * baseline,
    )


def added(what, ours, baseline):
    """The goal is no more than one frame on top of the baseline."""
    more = ours - baseline
    row(what, f"{ours:.1f} ms", f"{baseline:.1f} ms", f"{more:+.1f} ms", "+16 ms", more <= 16)
