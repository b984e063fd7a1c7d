"""What decides a run of the Writer besides its corpus."""

from dataclasses import dataclass

from trainer.transformer import recipe


@dataclass(frozen=True)
class Recipe(recipe.Recipe):
    """`width` and `heads` are those of `pretrained`, which must have the first T5's shape."""

    pretrained: str = "google-t5/t5-small"
    # The first `layers` of its encoder stay, and these of its decoder.
    layers: int = 4
    decoder: str = "0,4"
    # Of each feed-forward layer's units, this many stay: those that the corpus uses most.
    feed_forward: int = 512
    width: int = 512
    steps: int = 1750
    tokens: int = 1400
    vocabulary: int = 4000
    # An epoch holds every real pair, and this many of the synthetic ones for each.
    synthetic: float = 12.0
    # The corpus has whole words swapped already, with their other forms.
    swap: float = 0.0
    optimiser: str = "adam"
    rate: float = 0.0018
    warm_up: int = 30
    weight_decay: float = 0.0
    dropout: float = 0.0
    smoothing: float = 0.02
