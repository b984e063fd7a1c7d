"""`python -m trainer.judge.facts FOLDER`: trains a selector for each fold of its examples."""

import argparse
import json
import sys
from pathlib import Path

import torch

from trainer.judge.network import Recipe, fit


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser("trainer.judge.facts", description=__doc__)
    parser.add_argument("folder", type=Path, help="each of its folds gets a model/")
    parser.add_argument("--hidden", type=int, default=32)
    parser.add_argument("--steps", type=int, default=120)
    parser.add_argument("--decay", type=float, default=1e-3)
    parser.add_argument("--leads", type=float, default=0.3, help="the leads' share of the loss")
    options = parser.parse_args(arguments)

    folds = sorted(options.folder.glob("*/examples.json"))
    if not folds:
        sys.exit(f"error: {options.folder} holds no examples from the judgements command.")
    for path in folds:
        examples = json.loads(path.read_text(encoding="utf-8"))
        # A row is its weight, its target, and its features.
        leads, picks = (torch.tensor(examples[name]) for name in ("leads", "picks"))
        leads[:, 0] *= options.leads / leads[:, 0].sum()
        picks[:, 0] *= (1 - options.leads) / picks[:, 0].sum()
        rows = torch.cat([leads, picks])
        recipe = Recipe(options.hidden, options.steps, options.decay)
        judge = fit(rows[:, 2:], rows[:, 1], rows[:, 0], recipe)
        vocabulary = (path.parent / "vocabulary.json").read_bytes()
        judge.export(path.parent / "model", "selector", vocabulary)


if __name__ == "__main__":
    main(sys.argv[1:])
