"""What decides a run of the Transformer besides its corpus."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Recipe:
    seed: int = 1
    steps: int = 2900
    # In a batch, counting the inputs, the texts and their padding. So a step is a fixed cost.
    tokens: int = 4500
    units: str = "bpe"
    vocabulary: int = 7000
    # How many synthetic pairs an epoch draws for each real one.
    synthetic: float = 0.33
    # The share of pairs in which a word that both sides hold is swapped for a random one.
    swap: float = 0.35
    # Muon takes the layers' matrices, and leaves the embeddings and norms to Adam.
    optimiser: str = "muon"
    schedule: str = "linear"
    rate: float = 0.003
    warm_up: int = 100
    weight_decay: float = 0.05
    dropout: float = 0.1
    smoothing: float = 0.1
    layers: int = 3
    heads: int = 8
    width: int = 256
    feed_forward: int = 1024


CHOICES = {
    "units": ["bpe", "words"],
    "optimiser": ["muon", "adam"],
    "schedule": ["linear", "inverse-root"],
}

PRESETS = {
    "cpu": Recipe(),
    # The paper gives no length of training. Its synthetic pairs are about nine for each real one.
    "paper": Recipe(
        steps=100_000,
        swap=0.0,
        optimiser="adam",
        schedule="inverse-root",
        rate=0.001,
        warm_up=4000,
        weight_decay=0.0,
        synthetic=9.0,
    ),
}


def rate_at(recipe: Recipe, step: int) -> float:
    rising = (step + 1) / recipe.warm_up
    falling = rising**-0.5 if recipe.schedule == "inverse-root" else 1 - step / recipe.steps
    return recipe.rate * min(rising, float(falling))
