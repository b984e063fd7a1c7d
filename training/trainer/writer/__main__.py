"""`python -m trainer.writer PAIRS RUN`: fine-tunes, or resumes, and exports the model."""

import sys

from trainer.transformer.command import train
from trainer.writer.recipe import Recipe
from trainer.writer.run import WriterRun

if __name__ == "__main__":
    train("trainer.writer", sys.argv[1:], WriterRun, {"cpu": Recipe()})
