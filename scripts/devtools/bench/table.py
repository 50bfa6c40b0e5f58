"""How a figure is printed."""


def row(name: str, value: float, unit: str, target: float, note: str = "") -> bool:
    """Print a figure beside its target, and tell whether it is within that."""
    met = value <= target
    verdict = "within" if met else "OVER"
    shown = f"{value:7.{3 if target < 1 else 1}f}"
    print(f"  {name:<28}{shown} {unit:<3} {verdict} {target:g}  {note}".rstrip())
    return met
