"""What decides a run of the Writer besides its corpus."""

from dataclasses import dataclass

from trainer.transformer import recipe


@dataclass(frozen=True)
class Recipe(recipe.Recipe):
    """The sizes are those of `pretrained`, which must have the first T5's shape."""

    pretrained: str = "google-t5/t5-small"
    # Which of its decoder's layers stay. All six would be too large a download.
    # Of the sets of four, this one copied a text best before any fine-tuning.
    decoder: str = "0,2,3,4"
    steps: int = 3200
    tokens: int = 1400
    vocabulary: int = 6000
    # An epoch holds each of the leads' sentences this many times.
    repeats: int = 3
    synthetic: float = 2.0
    swap: float = 0.15
    optimiser: str = "adam"
    rate: float = 0.0018
    warm_up: int = 30
    weight_decay: float = 0.0
    dropout: float = 0.0
    smoothing: float = 0.05
    layers: int = 6
    width: int = 512
    feed_forward: int = 2048
