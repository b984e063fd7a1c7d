"""What decides a run besides its corpus: sizes, optimiser and schedule, and their presets."""

from dataclasses import dataclass

import torch
from torch import nn


@dataclass(frozen=True)
class Recipe:
    cell: str = "gru"
    seed: int = 1
    epochs: int = 16
    batch: int = 128
    optimiser: str = "adamw"
    schedule: str = "linear"
    rate: float = 0.003
    weight_decay: float = 0.1
    dropout: float = 0.15
    # Above 0, every matrix starts uniform within this of zero.
    start_range: float = 0.0
    input_width: int = 128
    triple_width: int = 192
    word_width: int = 192
    state_width: int = 512


CHOICES = {
    "cell": ["gru", "lstm"],
    "optimiser": ["adamw", "rmsprop"],
    "schedule": ["linear", "steps"],
}
PRESETS = ["small", "paper"]


def preset(name: str, cell: str) -> Recipe:
    """`small` is what ships. `paper` has the published sizes and optimiser, and wants a GPU."""
    if name == "small":
        # The paper's ratio of widths, which gives both cells about as many parameters.
        return Recipe(cell=cell, state_width=512 if cell == "gru" else 448)
    width = 750 if cell == "gru" else 650
    return Recipe(
        cell=cell,
        input_width=width,
        triple_width=width,
        word_width=width,
        state_width=width,
        batch=85,
        optimiser="rmsprop",
        schedule="steps",
        rate=0.002,
        # The paper names an L2 term, and its size was not available.
        weight_decay=1e-6,
        dropout=0.0,
        start_range=0.001,
    )


def decay_groups(parameters: list[nn.Parameter], weight_decay: float) -> list[dict[str, object]]:
    """Matrices decay, and vectors do not."""
    return [
        {"params": [p for p in parameters if p.dim() > 1], "weight_decay": weight_decay},
        {"params": [p for p in parameters if p.dim() == 1], "weight_decay": 0.0},
    ]


def make_optimiser(recipe: Recipe, model: nn.Module) -> torch.optim.Optimizer:
    groups = decay_groups(list(model.parameters()), recipe.weight_decay)
    if recipe.optimiser == "rmsprop":
        return torch.optim.RMSprop(groups, alpha=0.95)
    return torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)


def rate_at(recipe: Recipe, step: int, steps_in_epoch: int) -> float:
    """`steps` is the paper's schedule: four fifths for each half epoch after the third."""
    if recipe.schedule == "steps":
        return recipe.rate * 0.8 ** max(0, 2 * step // steps_in_epoch - 5)
    total = recipe.epochs * steps_in_epoch
    warm_up = min(200, total // 10) + 1
    return recipe.rate * min((step + 1) / warm_up, 1 - step / total)
