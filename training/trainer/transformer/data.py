"""Reads the corpus that the `pairs` command writes, and deals it into batches."""

import json
import random
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypedDict

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor

from trainer.data import START, STEP_MULTIPLE

END = 2
# The commonest words hold a sentence together, and are never swapped.
SHORTEST_SWAPPED = len("▁four")


class Line(TypedDict):
    source: str
    target: str
    synthetic: bool


class Pair(NamedTuple):
    source: list[int]
    target: list[int]


@dataclass
class Batch:
    source: Tensor  # [batch, length], padded with 0
    previous: Tensor  # [batch, steps]
    places: Tensor  # [tokens]: where in `previous`, flattened, each target token is due
    target: Tensor  # [tokens]


def read_lines(path: Path) -> list[Line]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def encode(lines: list[Line], tokenizer: Tokenizer) -> list[Pair]:
    sources = tokenizer.encode_batch([line["source"] for line in lines])
    targets = tokenizer.encode_batch([line["target"] for line in lines])
    return [Pair(s.ids, [*t.ids, END]) for s, t in zip(sources, targets, strict=True)]


class Swapper:
    """Teaches copying, on which an unseen predicate depends: `the <word> of` for any word."""

    def __init__(self, tokenizer: Tokenizer) -> None:
        pieces = {at: piece for piece, at in tokenizer.get_vocab().items()}
        lower = {
            at: p for at, p in sorted(pieces.items()) if p.lstrip("▁").isalpha() and p.islower()
        }
        self.starts = [at for at, p in lower.items() if p[0] == "▁" and len(p) > 2]
        self.endings = [at for at, p in lower.items() if p[0] != "▁"]
        self.words = {at for at in self.starts if len(lower[at]) >= SHORTEST_SWAPPED}

    def __call__(self, pair: Pair, rng: random.Random) -> Pair:
        shared = sorted(self.words.intersection(pair.source, pair.target))
        if not shared:
            return pair
        old = rng.choice(shared)
        endings = rng.choice([0, 0, 1, 2]) if self.endings else 0
        new = [rng.choice(self.starts), *rng.choices(self.endings, k=endings)]
        return Pair(*([t for at in side for t in (new if at == old else [at])] for side in pair))


def padded(length: int, multiple: int) -> int:
    return -(-length // multiple) * multiple


def deal(
    pairs: list[Pair], tokens: int, rng: random.Random, multiple: int = STEP_MULTIPLE
) -> list[list[Pair]]:
    """Batches of like lengths, each of at most `tokens` with its padding."""
    shuffled = rng.sample(pairs, len(pairs))
    batches: list[list[Pair]] = []
    longest = (0, 0)
    for pair in sorted(
        shuffled, key=lambda p: (padded(len(p.target), max(multiple, 3)), len(p.source))
    ):
        own = (padded(len(pair.source), multiple), padded(len(pair.target), multiple))
        longest = (max(longest[0], own[0]), max(longest[1], own[1]))
        if not batches or (len(batches[-1]) + 1) * sum(longest) > tokens:
            batches.append([])
            longest = own
        batches[-1].append(pair)
    rng.shuffle(batches)
    return batches


def collate(pairs: list[Pair], device: torch.device, multiple: int = STEP_MULTIPLE) -> Batch:
    length, steps = (padded(max(map(len, side)), multiple) for side in zip(*pairs, strict=True))
    source = np.zeros((len(pairs), length), np.int64)
    tokens = np.zeros((len(pairs), steps + 1), np.int64)
    for row, pair in enumerate(pairs):
        source[row, : len(pair.source)] = pair.source
        tokens[row, : len(pair.target) + 1] = [START, *pair.target]
    due = tokens[:, 1:].flatten()
    arrays = (source, tokens[:, :-1], np.flatnonzero(due), due[due > 0])
    return Batch(*(torch.from_numpy(array).to(device) for array in arrays))
