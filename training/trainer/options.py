"""The command line that both trainers share."""

import argparse
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import torch


def parse(
    parser: argparse.ArgumentParser,
    arguments: list[str],
    presets: Sequence[str],
    defaults: Mapping[str, Any],
    choices: Mapping[str, Sequence[str]],
) -> tuple[argparse.Namespace, dict[str, Any]]:
    """Each field of the recipe is a flag. Gives the options, and the fields that were given."""
    parser.add_argument("corpus", type=Path, help="a folder of training examples")
    parser.add_argument("run", type=Path, help="gets checkpoint.pt, int8/ and float32/")
    parser.add_argument("--device", default="cuda" if torch.cuda.is_available() else "cpu")
    parser.add_argument("--bf16", action="store_true", help="faster where the hardware has it")
    parser.add_argument("--max-steps", type=int, help="stop and export at this step")
    parser.add_argument("--preset", choices=presets, default=presets[0], help="the base recipe")
    for name, default in defaults.items():
        flag = f"--{name.replace('_', '-')}"
        hint = f"overrides the preset ({presets[0]}: {default})"
        parser.add_argument(flag, type=type(default), choices=choices.get(name), help=hint)
    options = parser.parse_args(arguments)
    given = {name: value for name in defaults if (value := getattr(options, name)) is not None}
    return options, given
