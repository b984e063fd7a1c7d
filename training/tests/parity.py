"""A tiny model of each family with fixed weights, whose logits the TypeScript tests must reproduce.

`training/run tests.parity` rewrites the fixture.
"""

import json
from pathlib import Path

import torch

from trainer.export import export
from trainer.families import CELLS
from trainer.model import Shape

FIXTURES = Path(__file__).parents[2] / "test" / "fixtures"
SHAPE = Shape(
    inputs=7,
    words=9,
    placeholders=2,
    max_triples=3,
    input_width=4,
    triple_width=5,
    word_width=6,
    state_width=8,
)
TRIPLES = [2, 3, 4, 6, 5, 2]
SEQUENCES = [[1, 4, 9, 3], [1, 7, 7, 10]]


FOLDERS = {"gru": "parity", "lstm": "parity-lstm"}


def tiny_model(cell):
    model = CELLS[cell](SHAPE).eval()
    with torch.no_grad():
        tensors = [*model.parameters(), model.norm.running_mean, model.norm.running_var]
        for salt, tensor in enumerate(tensors):
            steps = torch.arange(tensor.numel(), dtype=torch.float64)
            tensor.copy_(0.6 * torch.sin(steps * steps + salt).view_as(tensor))
        model.norm.running_var.add_(1)
    return model


def logits(cell):
    triples = torch.tensor([*TRIPLES, 0, 0, 0]).view(1, 3, 3).repeat(2, 1, 1)
    return tiny_model(cell).logits(triples, torch.tensor(SEQUENCES).T).detach()


if __name__ == "__main__":
    vocabulary = {
        "inputs": [f"i{n}" for n in range(SHAPE.inputs)],
        "inputClasses": [None] * SHAPE.inputs,
        "words": [f"w{n}" for n in range(SHAPE.words)],
        "placeholders": ["a__obj__Thing", "b__obj__Thing"],
        "paths": ["a", "b"],
        "maxTriples": SHAPE.max_triples,
    }
    for cell, folder in FOLDERS.items():
        for name in ("int8", "float32"):
            export(
                tiny_model(cell),
                json.dumps(vocabulary).encode(),
                FIXTURES / folder / name,
                name == "int8",
            )
        expected = {"triples": TRIPLES, "sequences": SEQUENCES, "logits": logits(cell).tolist()}
        (FIXTURES / folder / "expected.json").write_text(json.dumps(expected) + "\n")
