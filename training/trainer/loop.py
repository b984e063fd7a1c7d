"""The training loop. A run is a function of its recipe and corpus, however often it is resumed."""

import hashlib
import json
import math
import sys
import time
from dataclasses import asdict
from pathlib import Path

import torch

from trainer.data import Batch, Example, collate, deal, read_split
from trainer.families import CELLS
from trainer.model import Shape
from trainer.recipe import Recipe, make_optimiser, rate_at

CHECKPOINT_SECONDS = 120
REPORT_STEPS = 100


class Run:
    def __init__(self, corpus: Path, folder: Path, recipe: Recipe, device: str, bf16: bool) -> None:
        self.recipe, self.device, self.bf16 = recipe, torch.device(device), bf16
        self.checkpoint = folder / "checkpoint.pt"
        self.vocabulary = (corpus / "vocabulary.json").read_bytes()
        self.train_set = read_split(corpus / "train.jsonl")
        self.valid_set = read_split(corpus / "valid.jsonl")
        self.steps_in_epoch = len(deal(self.train_set, recipe.batch, recipe.seed, 0))
        self.step = 0
        torch.manual_seed(recipe.seed)
        self.model = CELLS[recipe.cell](self._shape(), recipe.dropout).to(self.device)
        for matrix in self.model.parameters() if recipe.start_range else []:
            if matrix.dim() > 1:
                torch.nn.init.uniform_(matrix, -recipe.start_range, recipe.start_range)
        self.optimiser = make_optimiser(recipe, self.model)
        folder.mkdir(parents=True, exist_ok=True)
        if self.checkpoint.exists():
            self._resume()

    def train(self, max_steps: int | None = None) -> None:
        """Trains to the end of the recipe, or until `max_steps` have been taken in all."""
        total = self.recipe.epochs * self.steps_in_epoch
        stop = total if max_steps is None else min(total, max_steps)
        saved = reported = time.monotonic()
        while self.step < stop:
            epoch, done = divmod(self.step, self.steps_in_epoch)
            batches = deal(self.train_set, self.recipe.batch, self.recipe.seed, epoch)
            for examples in batches[done : done + stop - self.step]:
                loss = self._learn(self._collate(examples))
                if self.step % REPORT_STEPS == 0:
                    speed = REPORT_STEPS * self.recipe.batch / (time.monotonic() - reported)
                    _log(f"step {self.step}/{total}  loss {loss:.3f}  {speed:.0f} examples/s")
                    reported = time.monotonic()
                if time.monotonic() - saved > CHECKPOINT_SECONDS:
                    self._save()
                    saved = time.monotonic()
            self._save()
            epochs = self.step / self.steps_in_epoch
            _log(f"epoch {epochs:.3g}  validation perplexity {self.perplexity():.3f}")

    @torch.no_grad()
    def perplexity(self) -> float:
        self.model.eval()
        loss = tokens = 0.0
        for examples in deal(self.valid_set, self.recipe.batch, 0, 0):
            batch = self._collate(examples)
            with torch.autocast(self.device.type, torch.bfloat16, enabled=self.bf16):
                loss += float(self.model(batch))
            tokens += len(batch.target)
        return math.exp(loss / tokens) if tokens else math.nan

    def _learn(self, batch: Batch) -> float:
        self.model.train()
        torch.manual_seed(self.recipe.seed * 1_000_003 + self.step)
        for group in self.optimiser.param_groups:
            group["lr"] = rate_at(self.recipe, self.step, self.steps_in_epoch)
        with torch.autocast(self.device.type, torch.bfloat16, enabled=self.bf16):
            loss = self.model(batch) / len(batch.target)
        self.optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(self.model.parameters(), 1.0)
        self.optimiser.step()
        self.step += 1
        return float(loss.detach())

    def _collate(self, examples: list[Example]) -> Batch:
        shape = self.model.shape
        return collate(examples, shape.words, shape.placeholders, shape.max_triples, self.device)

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

    def _save(self) -> None:
        state = {
            "identity": self._identity(),
            "step": self.step,
            "model": self.model.state_dict(),
            "optimiser": self.optimiser.state_dict(),
        }
        partial = self.checkpoint.with_suffix(".partial")
        torch.save(state, partial)
        partial.replace(self.checkpoint)

    def _resume(self) -> None:
        state = torch.load(self.checkpoint, map_location=self.device)
        before = {**asdict(Recipe()), **state["identity"]}
        changed = [key for key, now in self._identity().items() if before[key] != now]
        if changed:
            raise ValueError(
                f"{self.checkpoint} was made with another {', '.join(changed)}. "
                "Give the same options, or a new run folder."
            )
        self.model.load_state_dict(state["model"])
        self.optimiser.load_state_dict(state["optimiser"])
        self.step = state["step"]
        _log(f"resumed at step {self.step}")


def _log(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
