"""Confidence intervals at 95%.

SciPy takes longer to import than a small simulation takes to play, so these are worked out here and tested against it.
"""

from math import sqrt

Z = 1.959963984540054
STUDENT = (12.706205, 4.302653, 3.182446, 2.776445, 2.570582, 2.446912, 2.364624, 2.306004, 2.262157)


def wilson(share: float, trials: int, z: float = Z) -> tuple[float, float]:
    weight = z**2 / trials
    middle = share + weight / 2
    spread = sqrt(weight * share * (1 - share) + weight**2 / 4)
    return max(0, (middle - spread) / (1 + weight)), min(1, (middle + spread) / (1 + weight))


def student(samples: int) -> float:
    """Return Student's t for a mean of at least two samples, from a table and beyond it from Fisher's series."""
    freedom = samples - 1
    if freedom <= len(STUDENT):
        return STUDENT[freedom - 1]
    terms = (
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
        (79 * Z**9 + 776 * Z**7 + 1482 * Z**5 - 1920 * Z**3 - 945 * Z) / 92160,
    )
    return Z + sum(term / float(freedom) ** power for power, term in enumerate(terms, 1))
