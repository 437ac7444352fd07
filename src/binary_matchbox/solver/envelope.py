"""The one linear programme that the solver needs: the best mixture with a given mean."""

from .arrays import Floats, compiled

_NOISE = 1e-11


@compiled
def best_mixture(xs: Floats, ys: Floats, mean: float) -> tuple[int, int, float, float]:
    """Of the mixtures of points whose x is `mean`, the one with the highest y.

    Returns two points, the share of the second, and the slope of a line through the mixture that no
    point lies above. The mean must be within the range of the xs.
    """
    left = right = -1
    for k in range(len(xs)):
        if xs[k] <= mean and (left < 0 or (xs[k], ys[k]) > (xs[left], ys[left])):
            left = k
        if xs[k] > mean and (right < 0 or ys[k] > ys[right]):
            right = k
    if right < 0:
        return left, left, 0.0, 0.0
    while True:
        slope = (ys[right] - ys[left]) / (xs[right] - xs[left])
        highest, height = -1, _NOISE
        for k in range(len(xs)):
            above = ys[k] - ys[left] - slope * (xs[k] - xs[left])
            if above > height and k != right:
                highest, height = k, above
        if highest < 0:
            return left, right, (mean - xs[left]) / (xs[right] - xs[left]), slope
        if xs[highest] <= mean:
            left = highest
        else:
            right = highest
