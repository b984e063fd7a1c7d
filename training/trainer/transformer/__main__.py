"""`python -m trainer.transformer PAIRS RUN`: trains, or resumes, and exports the model."""

import sys

from trainer.transformer.command import train
from trainer.transformer.recipe import PRESETS
from trainer.transformer.run import TransformerRun


def main(arguments: list[str]) -> None:
    train("trainer.transformer", arguments, TransformerRun, PRESETS)


if __name__ == "__main__":
    main(sys.argv[1:])
