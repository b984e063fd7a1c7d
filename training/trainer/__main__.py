"""`python -m trainer CORPUS RUN`: trains, or resumes, and exports the model into the run folder."""

import argparse
import sys
from dataclasses import asdict
from pathlib import Path

import torch

from trainer.export import export
from trainer.loop import Recipe, Run


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(
        "trainer", description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument("corpus", type=Path, help="a folder made by the corpus command")
    parser.add_argument("run", type=Path, help="gets checkpoint.pt, int8/ and float32/")
    parser.add_argument("--device", default="cuda" if torch.cuda.is_available() else "cpu")
    parser.add_argument("--bf16", action="store_true", help="faster where the hardware has it")
    parser.add_argument("--max-steps", type=int, help="stop and export at this step")
    defaults = asdict(Recipe())
    for name, default in defaults.items():
        flag = f"--{name.replace('_', '-')}"
        parser.add_argument(flag, type=type(default), default=default, help="part of the recipe")
    options = parser.parse_args(arguments)

    torch.set_flush_denormal(True)
    recipe = Recipe(**{name: getattr(options, name) for name in defaults})
    try:
        run = Run(options.corpus, options.run, recipe, options.device, options.bf16)
    except (OSError, ValueError) as error:
        sys.exit(f"error: {error}")
    run.train(options.max_steps)
    export(run.model, run.vocabulary, options.run / "int8")
    export(run.model, run.vocabulary, options.run / "float32", int8=False)


if __name__ == "__main__":
    main(sys.argv[1:])
