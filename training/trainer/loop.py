"""A run of Triples2GRU or Triples2LSTM."""

import hashlib
import json
from dataclasses import asdict
from pathlib import Path

import torch
from torch import Tensor

from trainer.data import Example, collate, deal, read_split
from trainer.families import CELLS
from trainer.model import Shape, Triples2Text
from trainer.recipe import Recipe, make_optimiser, rate_at
from trainer.resumable import Resumable


class Run(Resumable[Example]):
    model: Triples2Text

    def __init__(self, corpus: Path, folder: Path, recipe: Recipe, device: str, bf16: bool) -> None:
        super().__init__(folder, recipe.seed, device, bf16)
        self.recipe = recipe
        self.vocabulary = (corpus / "vocabulary.json").read_bytes()
        self.train_set = read_split(corpus / "train.jsonl")
        self.valid_set = read_split(corpus / "valid.jsonl")
        self.steps_in_epoch = len(self._batches(0))
        self.model = CELLS[recipe.cell](self._shape(), recipe.dropout).to(self.device)
        for matrix in self.model.parameters() if recipe.start_range else []:
            if matrix.dim() > 1:
                torch.nn.init.uniform_(matrix, -recipe.start_range, recipe.start_range)
        self.optimiser = make_optimiser(recipe, self.model)
        self._resume(asdict(Recipe()))

    @property
    def total_steps(self) -> int:
        return self.recipe.epochs * self.steps_in_epoch

    def _batches(self, epoch: int) -> list[list[Example]]:
        return deal(self.train_set, self.recipe.batch, self.recipe.seed, epoch)

    def _valid_batches(self) -> list[list[Example]]:
        return deal(self.valid_set, self.recipe.batch, 0, 0)

    def _loss(self, examples: list[Example]) -> tuple[Tensor, int]:
        shape = self.model.shape
        batch = collate(examples, shape.words, shape.placeholders, shape.max_triples, self.device)
        return self.model(batch), len(batch.target)

    def _rate(self) -> float:
        return rate_at(self.recipe, self.step, self.steps_in_epoch)

    def _shape(self) -> Shape:
        tokens, recipe = json.loads(self.vocabulary), self.recipe
        return Shape(
            inputs=len(tokens["inputs"]),
            words=len(tokens["words"]),
            placeholders=len(tokens["placeholders"]),
            max_triples=tokens["maxTriples"],
            input_width=recipe.input_width,
            triple_width=recipe.triple_width,
            word_width=recipe.word_width,
            state_width=recipe.state_width,
        )

    def _identity(self) -> dict[str, object]:
        return {**asdict(self.recipe), "corpus": hashlib.sha256(self.vocabulary).hexdigest()}
