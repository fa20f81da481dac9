"""A network as PyTorch trains it. It shares its weights' memory with the numpy network."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from bot.ai.masks import Array
from bot.ai.network import TRICK, Question, Weights

HIDDEN = ("first", "second", "context", "gate", "move", "last")


class Widths(NamedTuple):
    first: int
    second: int
    joined: int
    last: int


def widened(
    old: Weights, widths: Widths, seen: Sequence[Question], rng: np.random.Generator
) -> Weights:
    """Weights for the questions seen, which at first answer as the old ones do, if any."""
    weights: Weights = {}
    positions, moves, _ = Question.joined(seen)
    for name, features in ("position", positions), ("move", moves):
        weights[f"{name}_mean"] = features.mean(axis=1, keepdims=True)
        weights[f"{name}_scale"] = 1 / features.std(axis=1, keepdims=True).clip(0.5)
    layers = {
        "first": (len(positions), widths.first, 1.0),
        "second": (widths.first, widths.second, 1.0),
        "value": (widths.second, 1, 0.1),
        "context": (widths.second, widths.joined, 0.7),
        "gate": (widths.second, widths.joined, 0.1),
        "move": (len(moves), widths.joined, 1.0),
        "last": (widths.joined, widths.last, 1.0),
        "verdict": (widths.last, TRICK + 1, 0.1),
    }
    for name, (inputs, outputs, gain) in layers.items():
        weights[name] = rng.normal(0, gain / inputs**0.5, (inputs, outputs)).astype(np.float32)
        weights[f"{name}_bias"] = np.zeros(outputs, np.float32)
    for name, array in old.items():
        if name in layers:
            weights[name][:, : array.shape[1]] = 0  # old units ignore the new ones
        weights[name][tuple(map(slice, array.shape))] = array
    return weights


def log_softmax(scores: Tensor, owner: Tensor, positions: int) -> Tensor:
    """Over each position's moves."""
    zeros = scores.new_zeros(positions)
    scores = (
        scores - zeros.scatter_reduce(0, owner, scores.detach(), "amax", include_self=False)[owner]
    )
    return scores - zeros.index_add(0, owner, scores.exp()).log().index_select(0, owner)


class Model:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._tensors = {name: torch.from_numpy(array) for name, array in weights.items()}
        hidden = [self._tensors[name].requires_grad_() for name in HIDDEN]
        others = [
            tensor.requires_grad_()
            for name, tensor in self._tensors.items()
            if name not in HIDDEN and not name.endswith(("_mean", "_scale"))
        ]
        self._optimisers = (
            torch.optim.Muon(
                hidden,
                weight_decay=0.025,
                momentum=0.9,
                nesterov=False,
                adjust_lr_fn="match_rms_adamw",
            ),
            torch.optim.Adam(others, betas=(0.9, 0.995)),
        )

    def judge(self, question: Question) -> tuple[Tensor, Tensor]:
        """The values and verdicts of `network.judge`."""
        tensors, owner = self._tensors, torch.from_numpy(question.owner)

        def layer(name: str, inputs: Tensor) -> Tensor:
            return torch.addmm(tensors[f"{name}_bias"], inputs, tensors[name])

        def standard(name: str, features: Array) -> Tensor:
            mean = tensors[f"{name}_mean"]
            centred = torch.from_numpy(features[: len(mean)]) - mean
            return centred.mul_(tensors[f"{name}_scale"]).T

        first = layer("first", standard("position", question.positions)).relu_()
        second = layer("second", first).relu_()
        joined = torch.addcmul(
            layer("context", second).index_select(0, owner),
            layer("move", standard("move", question.moves)),
            (1 + layer("gate", second)).index_select(0, owner),
        )
        last = layer("last", joined.relu_()).relu_()
        return layer("value", second)[:, 0], layer("verdict", last)

    def step(self, rate: float) -> None:
        """Follow the gradient that has built up."""
        for optimiser in self._optimisers:
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()
            optimiser.zero_grad()
