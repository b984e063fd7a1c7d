"""The command line of a trainer that reads pairs."""

import argparse
import sys
from collections.abc import Mapping
from dataclasses import asdict, replace

import torch

from trainer.options import parse
from trainer.transformer.recipe import CHOICES, Recipe
from trainer.transformer.run import TransformerRun


def train(
    name: str, arguments: list[str], kind: type[TransformerRun], presets: Mapping[str, Recipe]
) -> None:
    parser = argparse.ArgumentParser(name, description="Trains, or resumes, and exports the model.")
    parser.add_argument("--compile", action="store_true", help="faster; needs a C++ compiler")
    options, given = parse(parser, arguments, list(presets), asdict(presets["cpu"]), CHOICES)
    torch.set_flush_denormal(True)
    recipe = replace(presets[options.preset], **given)
    try:
        run = kind(options.corpus, options.run, recipe, options.device, options.bf16)
    except (OSError, ValueError) as error:
        sys.exit(f"error: {error}")
    if options.compile:
        run.model.compile_parts()
    run.train(options.max_steps)
    for form in ("int8", "float32"):
        run.export(options.run / form, form == "int8")
