"""The paper's network: features in, one hidden layer, and outputs for importance and its lack."""

from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from trainer.export import write_model


@dataclass(frozen=True)
class Recipe:
    hidden: int
    steps: int
    # The weight of the squared matrices in the loss.
    decay: float
    rate: float = 0.02
    seed: int = 1


@dataclass
class Judge:
    mean: Tensor
    spread: Tensor
    hidden: Tensor
    hidden_bias: Tensor
    output: Tensor
    output_bias: Tensor

    def logits(self, features: Tensor) -> Tensor:
        """[rows, 2]: importance, and unimportance."""
        scaled = (features - self.mean) / self.spread
        inner = torch.tanh(functional.linear(scaled, self.hidden, self.hidden_bias))
        return functional.linear(inner, self.output, self.output_bias)

    def is_important(self, features: Tensor) -> Tensor:
        importance, unimportance = self.logits(features).unbind(1)
        return importance > unimportance

    def export(self, folder: Path, family: str, vocabulary: bytes) -> None:
        """The scaling is folded into the first layer. `usual` is each feature's mean."""
        hidden = self.hidden / self.spread
        weights = {
            "usual": self.mean,
            "hidden": hidden,
            "hidden_bias": self.hidden_bias - hidden @ self.mean,
            "output": self.output,
            "output_bias": self.output_bias,
        }
        plain = {name: weight.detach() for name, weight in weights.items()}
        write_model(folder, family, plain, vocabulary, False, {})


def fit(features: Tensor, targets: Tensor, weights: Tensor, recipe: Recipe) -> Judge:
    """`targets` run from 0 to 1, and `weights` say how much each row counts."""
    torch.manual_seed(recipe.seed)
    shares, width = weights / weights.sum(), features.shape[1]
    mean = shares @ features
    spread = (shares @ (features - mean) ** 2).sqrt().clamp(min=0.1)
    matrices = [torch.randn(recipe.hidden, width) * 0.3 * width**-0.5]
    matrices.append(torch.randn(2, recipe.hidden) * recipe.hidden**-0.5)
    biases = [torch.zeros(recipe.hidden), torch.zeros(2)]
    optimiser = torch.optim.Adam([tensor.requires_grad_() for tensor in matrices + biases])
    judge = Judge(mean, spread, matrices[0], biases[0], matrices[1], biases[1])
    wanted = torch.stack([targets, 1 - targets], dim=1)
    for step in range(recipe.steps):
        optimiser.param_groups[0]["lr"] = recipe.rate * (1 - step / recipe.steps)
        logits = judge.logits(features)
        errors = functional.binary_cross_entropy_with_logits(logits, wanted, reduction="none")
        size = torch.stack([matrix.square().sum() for matrix in matrices]).sum()
        optimiser.zero_grad()
        torch.autograd.backward(shares @ errors.mean(1) + recipe.decay * size)
        optimiser.step()
    return judge
