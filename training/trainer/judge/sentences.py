"""`python -m trainer.judge.sentences FOLDER`: the paper's experiments, then the network that ships.

It reads what `judgements sentences` wrote, and adds `results.json` and `model/`.
"""

import json
import random
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import mean, stdev

import torch
from torch import Tensor

from trainer.judge.network import Judge, Recipe, fit

RESULTS_VERSION = 1
FOLDS = 10
SIZES = [100, 250, 400, 550, 700, 800]
RECIPE = Recipe(hidden=8, steps=80, decay=3e-3, rate=0.05)
# A corpus with fewer sentences has its decay chosen among these, within its training part.
SMALL = 5000
DECAYS = [3e-3, 1e-2, 2e-2]


@dataclass
class Sentences:
    features: Tensor
    labels: Tensor
    # Which fold each one's document is in, or -1 for a test document.
    folds: Tensor

    def where(self, rows: Tensor, columns: list[int]) -> "Sentences":
        return Sentences(self.features[rows][:, columns], self.labels[rows], self.folds[rows])

    def weights(self) -> Tensor:
        """Each class counts for a half, as it does in balanced accuracy."""
        return torch.where(self.labels, 1 / self.labels.sum(), 1 / (~self.labels).sum())


def read(documents: list[dict[str, list[list[int]] | bool]]) -> Sentences:
    """A row is a sentence's label and then its features. Whole documents are dealt into folds."""
    order = list(range(len(documents)))
    random.Random(RECIPE.seed).shuffle(order)
    tables = [torch.tensor(documents[at]["rows"]) for at in order]
    folds = [-1 if documents[at]["test"] else place % FOLDS for place, at in enumerate(order)]
    rows, lengths = torch.cat(tables), torch.tensor([len(table) for table in tables])
    each = torch.tensor(folds).repeat_interleave(lengths)
    return Sentences(rows[:, 1:].float(), rows[:, 0].bool(), each)


def learn(*corpora: Sentences, decay: float = RECIPE.decay) -> Judge:
    features = torch.cat([corpus.features for corpus in corpora])
    labels = torch.cat([corpus.labels for corpus in corpora]).float()
    weights = torch.cat([corpus.weights() for corpus in corpora])
    return fit(features, labels, weights, replace(RECIPE, decay=decay))


def balanced(guesses: Tensor, labels: Tensor) -> float:
    return 50 * float(guesses[labels].float().mean() + (~guesses[~labels]).float().mean())


def best_decay(training: Sentences) -> float:
    """By a threefold cross-validation of its own, again by document."""
    columns, thirds = list(range(training.features.shape[1])), torch.unique(training.folds).chunk(3)

    def score(decay: float) -> float:
        guesses = torch.zeros_like(training.labels)
        for held in (torch.isin(training.folds, third) for third in thirds):
            judge = learn(training.where(~held, columns), decay=decay)
            guesses[held] = judge.is_important(training.features[held])
        return balanced(guesses, training.labels)

    return max(DECAYS, key=score)


def crossed(
    corpus: Sentences,
    columns: list[int],
    size: int | None = None,
    beside: list[Sentences] | None = None,
) -> dict[str, float]:
    """Balanced accuracy of all the folds' guesses together, and its deviation between folds."""
    guesses, scores = torch.zeros_like(corpus.labels), []
    for fold in range(FOLDS):
        held = corpus.folds == fold
        rest = torch.nonzero(~held & (corpus.folds >= 0)).flatten()
        drawn = rest[torch.randperm(len(rest), generator=torch.Generator().manual_seed(fold))]
        training = corpus.where(drawn[:size], columns)
        is_tuned = len(rest) < SMALL and size is None and not beside
        decay = best_decay(training) if is_tuned else RECIPE.decay
        judge = learn(training, *(beside or []), decay=decay)
        guesses[held] = judge.is_important(corpus.features[held][:, columns])
        scores.append(balanced(guesses[held], corpus.labels[held]))
    used = corpus.folds >= 0
    whole = balanced(guesses[used], corpus.labels[used])
    return {"accuracy": round(whole, 1), "deviation": round(stdev(scores), 1)}


def main(folder: Path) -> None:
    data = json.loads((folder / "examples.json").read_text(encoding="utf-8"))
    sets = {name: [data["features"].index(f) for f in own] for name, own in data["sets"].items()}
    corpora = {name: read(documents) for name, documents in data["corpora"].items()}
    training = {name: c.where(c.folds >= 0, sets["all"]) for name, c in corpora.items()}
    shipped = learn(*training.values())
    shipped.export(
        folder / "model", "abstractor", json.dumps({"features": data["sets"]["all"]}).encode()
    )

    results = {}
    for name, corpus in corpora.items():
        own, test = training[name], corpus.where(corpus.folds < 0, sets["all"])
        others = [other for other in training.values() if other is not own]
        is_first = own.features[:, data["sets"]["all"].index("first")] > 0
        scores = {key: crossed(corpus, columns) for key, columns in sets.items()}
        scores["joint"] = crossed(corpus, sets["all"], beside=others)
        scores["firstSentence"] = {"accuracy": round(balanced(is_first, own.labels), 1)}
        if len(test.labels):
            accuracy = balanced(shipped.is_important(test.features), test.labels)
            scores["test"] = {"accuracy": round(accuracy, 1)}
        results[name] = {
            "documents": sum(not document["test"] for document in data["corpora"][name]),
            "sentences": len(own.labels),
            "important": round(100 * mean(own.labels.tolist()), 1),
            "scores": scores,
            "bySize": [
                {"size": size}
                | {
                    key: crossed(corpus, sets[key], size)["accuracy"]
                    for key in ("ten", "all", "control")
                }
                for size in SIZES
            ],
        }
    content = json.dumps({"version": RESULTS_VERSION, "corpora": results}, indent=1)
    (folder / "results.json").write_text(content + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
