"""Pairing things off at the least cost."""

import random
from collections.abc import Callable, Sequence
from itertools import combinations
from typing import TypeVar

T = TypeVar("T")
Cost = tuple[int, ...]  # each part matters more than all those after it


def pair_off(
    things: Sequence[T], cost: Callable[[T, T], Cost], chance: random.Random
) -> list[tuple[T, T]]:
    """There must be an even number of things. Chance decides between equally good answers."""
    import rustworkx  # only a server that holds a party pays for it

    order = chance.sample(things, len(things))
    edges = list(combinations(range(len(order)), 2))
    weights = _as_numbers([cost(order[a], order[b]) for a, b in edges], len(order) // 2)
    heaviest = max(weights, default=0)
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.extend_from_weighted_edge_list(
        [(a, b, heaviest + 1 - weight) for (a, b), weight in zip(edges, weights, strict=True)]
    )
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [(order[a], order[b]) for a, b in sorted(map(sorted, matched))]


def _as_numbers(costs: list[Cost], pairs: int) -> list[int]:
    """One number for each cost, such that the sums of `pairs` of them compare as the costs' do."""
    numbers = [0] * len(costs)
    for part in zip(*costs, strict=True):
        least, room = min(part), pairs * (max(part) - min(part)) + 1
        numbers = [high * room + low - least for high, low in zip(numbers, part, strict=True)]
    return numbers
