"""`python -m trainer CORPUS RUN`: trains, or resumes, and exports the model into the run folder."""

import argparse
import sys
from dataclasses import asdict, replace

import torch

from trainer.descriptions import encode_descriptions
from trainer.export import export
from trainer.loop import Run
from trainer.options import parse
from trainer.recipe import CHOICES, PRESETS, Recipe, preset


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser("trainer", description=__doc__)
    options, given = parse(parser, arguments, PRESETS, asdict(Recipe()), CHOICES)
    torch.set_flush_denormal(True)
    recipe = replace(preset(options.preset, options.cell or Recipe.cell), **given)
    try:
        run = Run(options.corpus, options.run, recipe, options.device, options.bf16)
    except (OSError, ValueError) as error:
        sys.exit(f"error: {error}")
    run.train(options.max_steps)
    descriptions = encode_descriptions(run.model, options.corpus / "train.jsonl", recipe.seed)
    for name in ("int8", "float32"):
        export(run.model, run.vocabulary, options.run / name, name == "int8", descriptions)


if __name__ == "__main__":
    main(sys.argv[1:])
