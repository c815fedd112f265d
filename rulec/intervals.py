"""How far a figure from a sample may be from the truth. Every interval is at 95%."""

from math import sqrt

Z = 1.96


def wilson(share: float, trials: int) -> tuple[float, float]:
    weight = Z**2 / trials
    middle, spread = share + weight / 2, sqrt(weight * share * (1 - share) + weight**2 / 4)
    return max(0, (middle - spread) / (1 + weight)), min(1, (middle + spread) / (1 + weight))


def student(samples: int) -> float:
    """The multiple of the standard error for a mean of at least two samples."""
    freedom = samples - 1
    few = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}
    return few.get(freedom) or Z + (Z**3 + Z) / (4 * freedom) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * freedom**2)
