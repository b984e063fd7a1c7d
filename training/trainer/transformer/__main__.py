"""`python -m trainer.transformer PAIRS RUN`: trains, or resumes, and exports the model."""

import argparse
import sys
from dataclasses import asdict, replace

import torch

from trainer.options import parse
from trainer.transformer.recipe import CHOICES, PRESETS, Recipe
from trainer.transformer.run import TransformerRun


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser("trainer.transformer", description=__doc__)
    parser.add_argument("--compile", action="store_true", help="faster; needs a C++ compiler")
    options, given = parse(parser, arguments, list(PRESETS), asdict(Recipe()), CHOICES)
    torch.set_flush_denormal(True)
    recipe = replace(PRESETS[options.preset], **given)
    try:
        run = TransformerRun(options.corpus, options.run, recipe, options.device, options.bf16)
    except (OSError, ValueError) as error:
        sys.exit(f"error: {error}")
    if options.compile:
        run.model.compile_parts()
    run.train(options.max_steps)
    for name in ("int8", "float32"):
        run.export(options.run / name, name == "int8")


if __name__ == "__main__":
    main(sys.argv[1:])
