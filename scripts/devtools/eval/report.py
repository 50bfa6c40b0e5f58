"""What is about to be spent, and the scores as a table or as JSON."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from .cases import Captured, Generated
from .running import Result
from .scoring import Score, total

_HEADS = ("found", "missed", "false", "unlabelled", "precision", "recall", "in", "out", "USD")


def plan(captured: Sequence[Captured], generated: Sequence[Generated], model: str) -> Iterator[str]:
    """Yield the lines that say what the set will cost."""
    yield f"Cards to make with {model}, each billed to your key: {len(captured) + len(generated)}"
    if runs := [case.capture.runs[-1] for case in captured]:
        labels = [label for case in captured for label in _labels(case)]
        yield (
            f"  Captured: {len(runs)}. Labelled findings: {len(labels)}. As recorded they took "
            f"{sum(run.input_tokens for run in runs):,} tokens in and "
            f"{sum(run.output_tokens for run in runs):,} out, "
            f"about {sum(run.cost_usd for run in runs):.2f} USD. Expect about as much again."
        )
    if bare := [case.name for case in captured if not _labels(case)]:
        yield f"  With no label, so they cost but cannot move the score: {', '.join(bare)}"
    if generated:
        yield (
            f"  Generated: {len(generated)}. Each costs what one insight card costs, which is "
            "known only afterwards: the model decides how much it looks up."
        )


def as_data(results: Sequence[Result], model: str, planned: int) -> dict[str, Any]:
    """Return all that is known of each case, and the total."""
    scores = [one.score for one in results if one.score]
    outcomes = [one.outcome for one in results]
    return {
        "model": model,
        "cases": [
            {
                "name": one.name,
                "score": _ratios(one.score) if one.score else None,
                "real": {fault: sorted(ids) for fault, ids in sorted(one.truth.real.items())},
                **asdict(one.outcome),
            }
            for one in results
        ],
        "total": {
            "scored": len(scores),
            "failed": len(results) - len(scores),
            "not_run": planned - len(results),
            "score": _ratios(total(scores)),
            "input_tokens": sum(one.input_tokens for one in outcomes),
            "output_tokens": sum(one.output_tokens for one in outcomes),
            "cost_usd": sum(one.cost_usd for one in outcomes),
        },
    }


def as_table(data: dict[str, Any]) -> str:
    """Return `as_data` for a person."""
    cases, summed = data["cases"], data["total"]
    rows = [("", *_HEADS), *(_row(one["name"], one) for one in cases), _row("Total", summed)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join((name.ljust(widths[0]), *map(str.rjust, cells, widths[1:], strict=True)))
        for name, *cells in rows
    ]
    for case in cases:
        if case["error"]:
            lines.append(f"{case['name']} FAILED and is not scored: {case['error']}")
        if asked := case["unrecorded"]:
            tools = ", ".join(sorted({one["name"] for one in asked}))
            lines.append(f"{case['name']}: calls that were not recorded: {len(asked)} ({tools})")
    count = len(cases) + summed["not_run"]
    lines.append(f"Scored {summed['scored']} of {count} cases, with {data['model']}.")
    return "\n".join(lines)


def _labels(case: Captured) -> list[str]:
    return [one.label for one in case.capture.findings if one.label]


def _ratios(score: Score) -> dict[str, float]:
    return asdict(score) | {"precision": score.precision, "recall": score.recall}


def _row(name: str, case: dict[str, Any]) -> tuple[str, ...]:
    cells = ["-"] * 6
    if score := case["score"]:
        cells = [str(score[key]) for key in _HEADS[:4]]
        cells += (f"{score[key]:.2f}" for key in _HEADS[4:6])
    spent = (f"{case['input_tokens']:,}", f"{case['output_tokens']:,}", f"{case['cost_usd']:.2f}")
    return (name, *cells, *spent)
