from collections import Counter
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from binary_matchbox.solver.arrays import compiled
from binary_matchbox.solver.envelope import best_mixture
from binary_matchbox.solver.hull import add_point, on_grid, plane_of, start_hull

# Thirds are not on the grid, so these points are full of near and exact ties.
beliefs = st.integers(0, 6).map(lambda sixths: sixths / 6)
values = st.integers(-4, 4).map(lambda step: step * 95 / 3)


@given(st.lists(st.tuples(beliefs, values), max_size=12), beliefs)
def test_the_best_mixture_is_as_high_as_any_pair_gives(points, mean):
    points = [(0.0, 0.0), (1.0, 0.0), *points]
    xs, ys = np.array(points).T.copy()
    i, j, share, _ = best_mixture(xs, ys, mean)
    heights = [
        y if x == u else y + (v - y) * (mean - x) / (u - x)
        for (x, y), (u, v) in product(points, repeat=2)
        if x <= mean <= u
    ]
    assert xs[i] + share * (xs[j] - xs[i]) == pytest.approx(mean)
    assert ys[i] + share * (ys[j] - ys[i]) == pytest.approx(max(heights))


@compiled
def hull_of(guarantees):
    points, faces = start_hull(on_grid(0.0, 0.0, 0.0), on_grid(1.0, 0.0, 0.0))
    for belief, z0, z1 in guarantees:
        add_point(points, faces, 0, on_grid(belief, z0, z1))
    return faces, [plane_of(points, face) for face in faces]


@given(st.lists(st.tuples(beliefs, values, values), min_size=1, max_size=25))
def test_the_hull_stays_closed_and_holds_every_point(guarantees):
    faces, planes = hull_of(np.array(guarantees))
    edges = Counter((face[side], face[(side + 1) % 3]) for face in faces for side in range(3))
    assert all(times == edges[end, start] == 1 for (start, end), times in edges.items())
    for (q, y0, y1), (belief, z0, z1) in product(planes, guarantees):
        assert q < 0 or (1 - q) * z0 + q * z1 <= (1 - belief) * y0 + belief * y1 + 1e-6
