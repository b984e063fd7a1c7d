"""Reads the corpus that the `corpus` command writes, and deals it into batches."""

import json
import random
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict

import numpy as np
import torch
from torch import Tensor

START = 1
# Batches are padded to a multiple of this, since the CPU kernels are compiled for each shape.
STEP_MULTIPLE = 4


class Example(TypedDict):
    triples: list[int]
    target: list[int]
    offered: list[list[int]]


@dataclass
class Batch:
    triples: Tensor  # [batch, max_triples, 3]
    previous: Tensor  # [steps, batch]
    places: Tensor  # [tokens]: where in `previous`, flattened, each target token is due
    target: Tensor  # [tokens]
    closed: Tensor  # [tokens, placeholders]: those that cannot be filled at that token


def read_split(path: Path) -> list[list[Example]]:
    """Each entity's variants: whole, without the supplement, then thinned at random."""
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line)["variants"] for line in lines]


def deal(entities: list[list[Example]], size: int, seed: int, epoch: int) -> list[list[Example]]:
    """One variant of each entity, in batches of like length, fixed by the seed and the epoch."""
    rng = random.Random(f"{seed} {epoch}")
    examples = [rng.choice(variants) for variants in entities]
    rng.shuffle(examples)
    pool, batches = size * 64, []
    for start in range(0, len(examples), pool):
        alike = sorted(examples[start : start + pool], key=lambda example: len(example["target"]))
        batches += [alike[at : at + size] for at in range(0, len(alike), size)]
    rng.shuffle(batches)
    return batches


def collate(
    examples: list[Example], words: int, placeholders: int, max_triples: int, device: torch.device
) -> Batch:
    size = len(examples)
    longest = max(len(example["target"]) for example in examples)
    steps = -(-longest // STEP_MULTIPLE) * STEP_MULTIPLE
    triples = np.zeros((size, max_triples * 3), np.int64)
    tokens = np.zeros((steps + 1, size), np.int64)
    last_step = np.full((size, placeholders), -1, np.int16)
    for row, example in enumerate(examples):
        triples[row, : len(example["triples"])] = example["triples"]
        tokens[: len(example["target"]) + 1, row] = [START, *example["target"]]
        for placeholder, step in example["offered"]:
            last_step[row, placeholder - words] = step
    due_steps, due_rows = np.nonzero(tokens[1:])
    arrays = (
        triples.reshape(size, max_triples, 3),
        tokens[:-1],
        due_steps * size + due_rows,
        tokens[1:][due_steps, due_rows],
        last_step[due_rows] < due_steps[:, None].astype(np.int16),
    )
    return Batch(*(torch.from_numpy(array).to(device) for array in arrays))
