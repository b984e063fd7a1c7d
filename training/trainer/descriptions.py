"""Encodes a sample of whole descriptions, among which the page finds those nearest to an entity."""

import json
import random
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor

from trainer.data import collate
from trainer.model import Triples2Text

SAMPLE = 1500


@dataclass
class Descriptions:
    # For each row: its entity, the id of its first triple's object, and any label.
    entities: list[dict[str, str | int]]
    weights: dict[str, Tensor]


@torch.no_grad()
def encode_descriptions(model: Triples2Text, split: Path, seed: int) -> Descriptions:
    lines = split.read_text(encoding="utf-8").split("\n")[:-1]
    records = [
        json.loads(line) for line in random.Random(seed).sample(lines, min(SAMPLE, len(lines)))
    ]
    wholes = [record.pop("variants")[0] for record in records]
    shape = model.shape
    batch = collate(
        wholes, shape.words, shape.placeholders, shape.max_triples, model.output_bias.device
    )
    vectors = model.eval().encode(batch.triples).cpu()
    # All vectors share a large part, which would put every cosine near one.
    mean = vectors.mean(0)
    firsts = batch.triples[:, 0, 2].tolist()
    entities = [{**record, "first": first} for record, first in zip(records, firsts, strict=True)]
    return Descriptions(entities, {"vectors": vectors - mean, "mean": mean})
