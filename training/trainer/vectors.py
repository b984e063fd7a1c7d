"""Fits the table of feature vectors from which the page embeds an entity.

A vector is the weighted sum of its features' rows. The table is fitted so that a record lies nearer
to its own lead than to the others in the batch, and so that both tell the entity's kind. Records
and leads share their words' rows, which is how a word that few records hold gets a meaning.
"""

import argparse
import json
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from trainer.export import write_model

Bag = list[tuple[int, float]]


@dataclass(frozen=True)
class Recipe:
    width: int = 64
    epochs: int = 8
    batch: int = 512
    rate: float = 0.01
    dropout: float = 0.3
    temperature: float = 0.1
    # How much telling the kind counts, beside finding the lead.
    kind_weight: float = 2.0
    seed: int = 1


class Bags:
    """Weighted rows of the table, for each of many entities."""

    def __init__(self, bags: list[Bag]) -> None:
        self.lengths = torch.tensor([len(bag) for bag in bags])
        self.starts = self.lengths.cumsum(0) - self.lengths
        self.rows = torch.tensor([row for bag in bags for row, _ in bag])
        self.weights = torch.tensor([float(weight) for bag in bags for _, weight in bag])

    def embed(self, table: Tensor, chosen: Tensor, dropout: float = 0.0) -> Tensor:
        """[chosen, width], each of length one."""
        lengths = self.lengths[chosen]
        offsets = lengths.cumsum(0) - lengths
        places = (self.starts[chosen] - offsets).repeat_interleave(lengths)
        places += torch.arange(len(places))
        weights = functional.dropout(self.weights[places], dropout)
        sums = functional.embedding_bag(
            self.rows[places], table, offsets, mode="sum", per_sample_weights=weights
        )
        return functional.normalize(sums, eps=1e-3)


def fit(
    records: list[Bag], leads: list[Bag], kinds: list[str], features: int, recipe: Recipe
) -> Tensor:
    """[features, width], scaled so that the median row has a length of one."""
    torch.manual_seed(recipe.seed)
    # A record with no lead is paired with itself, less other features.
    views = Bags(records), Bags([lead or own for lead, own in zip(leads, records, strict=True)])
    kind_ids = {kind: at for at, kind in enumerate(sorted(set(kinds)))}
    labels = torch.tensor([kind_ids[kind] for kind in kinds])
    table = nn.Parameter(torch.randn(features, recipe.width) * 0.02)
    centres = nn.Parameter(torch.randn(len(kind_ids), recipe.width) * 0.1)
    optimiser = torch.optim.AdamW([table, centres], recipe.rate, weight_decay=0.1, fused=True)
    steps = recipe.epochs * -(-len(records) // recipe.batch)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1.0, 0.0, steps)

    for _ in range(recipe.epochs):
        for chosen in torch.split(torch.randperm(len(records)), recipe.batch):
            record, lead = (view.embed(table, chosen, recipe.dropout) for view in views)
            scores = record @ lead.T / recipe.temperature
            own = torch.arange(len(chosen))
            pairing = functional.cross_entropy(scores, own) + functional.cross_entropy(
                scores.T, own
            )
            by_kind = torch.cat([record, lead]) @ functional.normalize(centres).T
            telling = functional.cross_entropy(
                by_kind / recipe.temperature, labels[chosen].repeat(2)
            )
            optimiser.zero_grad()
            torch.autograd.backward(pairing / 2 + recipe.kind_weight * telling)
            optimiser.step()
            schedule.step()
    fitted = table.detach()
    return fitted / torch.quantile(fitted.square().sum(1).sqrt(), 0.5)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="what `scripts/vectors.ts corpus` wrote")
    parser.add_argument("folder", type=Path, help="the model folder to write")
    given = parser.parse_args(arguments)
    vocabulary = (given.corpus / "vocabulary.json").read_bytes()
    with (given.corpus / "pairs.jsonl").open(encoding="utf-8") as lines:
        pairs = [json.loads(line) for line in lines]
    records, leads, kinds = ([pair[key] for pair in pairs] for key in ("record", "lead", "class"))
    table = fit(records, leads, kinds, len(json.loads(vocabulary)["features"]), Recipe())
    write_model(given.folder, "vectors", {"table": table}, vocabulary, True, {})


if __name__ == "__main__":
    main()
