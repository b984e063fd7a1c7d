"""`python -m trainer CORPUS RUN`: trains, or resumes, and exports the model into the run folder."""

import argparse
import sys
from dataclasses import asdict, replace
from pathlib import Path

import torch

from trainer.descriptions import encode_descriptions
from trainer.export import export
from trainer.loop import Run
from trainer.recipe import CHOICES, PRESETS, Recipe, preset


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser("trainer", description=__doc__)
    parser.add_argument("corpus", type=Path, help="a folder made by the corpus command")
    parser.add_argument("run", type=Path, help="gets checkpoint.pt, int8/ and float32/")
    parser.add_argument("--device", default="cuda" if torch.cuda.is_available() else "cpu")
    parser.add_argument("--bf16", action="store_true", help="faster where the hardware has it")
    parser.add_argument("--max-steps", type=int, help="stop and export at this step")
    parser.add_argument("--preset", choices=PRESETS, default=PRESETS[0], help="the base recipe")
    defaults = asdict(Recipe())
    for name, default in defaults.items():
        flag = f"--{name.replace('_', '-')}"
        hint = f"overrides the preset (small: {default})"
        parser.add_argument(flag, type=type(default), choices=CHOICES.get(name), help=hint)
    options = parser.parse_args(arguments)

    torch.set_flush_denormal(True)
    given = {name: value for name in defaults if (value := getattr(options, name)) is not None}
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
