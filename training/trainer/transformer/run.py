"""A run of the Transformer."""

import hashlib
import json
import random
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path

import torch
from torch import Tensor

from trainer.data import STEP_MULTIPLE
from trainer.export import write_file, write_model
from trainer.recipe import decay_groups
from trainer.resumable import Resumable
from trainer.transformer.data import Pair, Swapper, collate, deal, encode, read_lines
from trainer.transformer.model import Transformer
from trainer.transformer.recipe import Recipe, rate_at
from trainer.transformer.subwords import learn


class TransformerRun(Resumable[Pair]):
    model: Transformer
    multiple = STEP_MULTIPLE
    family = "transformer"

    def __init__(self, corpus: Path, folder: Path, recipe: Recipe, device: str, bf16: bool) -> None:
        super().__init__(folder, recipe.seed, device, bf16)
        self.recipe = recipe
        self.vocabulary = (corpus / "vocabulary.json").read_bytes()
        self.corpus_hash = hashlib.sha256((corpus / "train.jsonl").read_bytes()).hexdigest()
        lines = read_lines(corpus / "train.jsonl")
        texts = (text for line in lines for text in (line["source"], line["target"]))
        self._build(texts, json.loads(self.vocabulary)["special"])
        self.real = encode([line for line in lines if not line["synthetic"]], self.tokenizer)
        self.synthetic = encode([line for line in lines if line["synthetic"]], self.tokenizer)
        self.valid = encode(read_lines(corpus / "valid.jsonl"), self.tokenizer)
        self._resume(asdict(type(recipe)()))

    def _build(self, texts: Iterable[str], special: list[str]) -> None:
        """Sets the tokenizer, the model and its optimisers. `texts` go input, text, input, text."""
        recipe = self.recipe
        self.tokenizer = learn(texts, special, recipe)
        self.model = Transformer(self.tokenizer.get_vocab_size(), recipe).to(self.device)
        linears = [m.weight for m in self.model.modules() if isinstance(m, torch.nn.Linear)]
        taken = set(linears) if recipe.optimiser == "muon" else set()
        if taken:
            decay, scaling = recipe.weight_decay, "match_rms_adamw"
            self.helpers = [torch.optim.Muon(linears, weight_decay=decay, adjust_lr_fn=scaling)]
        rest = [parameter for parameter in self.model.parameters() if parameter not in taken]
        groups = decay_groups(rest, recipe.weight_decay)
        self.optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), eps=1e-9, fused=True)

    def export(self, folder: Path, int8: bool) -> None:
        more: dict[str, object] = {
            "architecture": self.model.architecture(),
            "tokenizer": write_file(folder, "tokenizer.json", self.tokenizer.to_str().encode()),
        }
        weights = self.model.inference_weights()
        write_model(folder, self.family, weights, self.vocabulary, int8, more)

    @property
    def total_steps(self) -> int:
        return self.recipe.steps

    def _batches(self, epoch: int) -> list[list[Pair]]:
        """Every real pair, and a fresh draw of the synthetic ones."""
        recipe, swap = self.recipe, Swapper(self.tokenizer)
        rng = random.Random(f"{recipe.seed} {epoch}")
        count = min(len(self.synthetic), round(recipe.synthetic * len(self.real)))
        pairs = self.real + rng.sample(self.synthetic, count)
        pairs = [swap(pair, rng) if rng.random() < recipe.swap else pair for pair in pairs]
        return deal(pairs, recipe.tokens, rng, self.multiple)

    def _valid_batches(self) -> list[list[Pair]]:
        return deal(self.valid, self.recipe.tokens, random.Random(0), self.multiple)

    def _loss(self, examples: list[Pair]) -> tuple[Tensor, int]:
        batch = collate(examples, self.device, self.multiple)
        return self.model(batch), len(batch.target)

    def _rate(self) -> float:
        return rate_at(self.recipe, self.step)

    def _identity(self) -> dict[str, object]:
        return {**asdict(self.recipe), "corpus": self.corpus_hash}
