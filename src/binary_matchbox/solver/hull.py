"""The convex hull of guarantees (belief, z0, z1), where lowering a z is always allowed.

The game is full of exactly coplanar points, on which a floating-point hull falls apart. So points
are rounded to a fine integer grid, and every "is this above that?" is answered exactly.
"""

from typing import TypeAlias

from .arrays import compiled

HIGHEST_PAYOFF = 255
"""Either way. The draws leave an ending at most half the weight, so values stay under 2**7."""

BELIEF_GRID = 2.0**36
VALUE_GRID = 2.0**28  # with values under 2**7, products of three coordinates stay under 2**111

Point: TypeAlias = tuple[int, int, int]
Face: TypeAlias = tuple[int, int, int]
"""Three points, anticlockwise from outside. Points 0 and 1 are the directions "z0 down" and
"z1 down", and a face never starts with one."""


@compiled
def on_grid(belief: float, z0: float, z1: float) -> Point:
    return round(belief * BELIEF_GRID), round(z0 * VALUE_GRID), round(z1 * VALUE_GRID)


@compiled
def start_hull(at_0: Point, at_1: Point) -> tuple[list[Point], list[Face]]:
    """The hull of a point with belief 0 and a point with belief 1."""
    return [(0, -1, 0), (0, 0, -1), at_0, at_1], [(2, 1, 0), (3, 0, 1), (2, 0, 3), (2, 3, 1)]


@compiled
def _exactly(rough: float, wrapped: int) -> float:
    """A large integer from a float near it, and its last 64 bits."""
    return wrapped + round((rough - wrapped) / 2.0**64) * 2.0**64


@compiled
def _edge(points: list[Point], start: int, end: int) -> Point:
    a, b = points[start], points[end]
    return b if end < 2 else (b[0] - a[0], b[1] - a[1], b[2] - a[2])


@compiled
def _minor(a: int, b: int, c: int, d: int) -> tuple[float, int]:
    wrapped = a * b - c * d
    return _exactly(float(a) * b - float(c) * d, wrapped), wrapped


@compiled
def _normal(points: list[Point], face: Face) -> tuple[tuple[float, int], ...]:
    u, v = _edge(points, face[0], face[1]), _edge(points, face[0], face[2])
    return (
        _minor(u[1], v[2], u[2], v[1]),
        _minor(u[2], v[0], u[0], v[2]),
        _minor(u[0], v[1], u[1], v[0]),
    )


@compiled
def _is_above(points: list[Point], face: Face, point: Point) -> bool:
    normal, anchor = _normal(points, face), points[face[0]]
    rough, wrapped = 0.0, 0
    for axis in range(3):
        rough += normal[axis][0] * (point[axis] - anchor[axis])
        wrapped += normal[axis][1] * (point[axis] - anchor[axis])
    return _exactly(rough, wrapped) > 0


@compiled
def plane_of(points: list[Point], face: Face) -> tuple[float, float, float]:
    """The face as `(1 - q) * z0 + q * z1 = (1 - belief) * y0 + belief * y1`: returns q, y0, y1.

    q is negative for the two walls, where the belief is 0 or 1.
    """
    (tilt, _), (weight_0, _), (weight_1, _) = _normal(points, face)
    if weight_0 + weight_1 == 0:
        return -1.0, 0.0, 0.0
    q = weight_1 / (weight_0 + weight_1)
    slope = -tilt / (weight_0 + weight_1) * BELIEF_GRID / VALUE_GRID
    belief, z0, z1 = points[face[0]]
    y0 = ((1 - q) * z0 + q * z1) / VALUE_GRID - slope * belief / BELIEF_GRID
    return q, y0, y0 + slope


@compiled
def add_point(points: list[Point], faces: list[Face], settled: int, point: Point) -> int:
    """Grow the hull. New faces go last. Returns how many of the first `settled` faces remain."""
    edges = []
    kept = still_settled = 0
    for index in range(len(faces)):
        face = faces[index]
        if _is_above(points, face, point):
            for side in range(3):
                edges.append((face[side], face[(side + 1) % 3]))
        else:
            faces[kept] = face
            kept += 1
            still_settled += index < settled
    del faces[kept:]
    points.append(point)
    for start, end in edges:
        if (end, start) not in edges:
            faces.append((len(points) - 1, start, end))
    return still_settled
