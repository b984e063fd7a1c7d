"""A tiny model with fixed weights, whose logits the TypeScript tests must reproduce.

`training/run tests.parity` rewrites the fixture.
"""

import json
from pathlib import Path

import torch

from trainer.export import export
from trainer.model import Shape, Triples2GRU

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


def tiny_model():
    model = Triples2GRU(SHAPE).eval()
    with torch.no_grad():
        tensors = [*model.parameters(), model.norm.running_mean, model.norm.running_var]
        for salt, tensor in enumerate(tensors):
            steps = torch.arange(tensor.numel(), dtype=torch.float64)
            tensor.copy_(0.6 * torch.sin(steps * steps + salt).view_as(tensor))
        model.norm.running_var.add_(1)
    return model


def logits():
    triples = torch.tensor([*TRIPLES, 0, 0, 0]).view(1, 3, 3).repeat(2, 1, 1)
    return tiny_model().logits(triples, torch.tensor(SEQUENCES).T).detach()


if __name__ == "__main__":
    vocabulary = {
        "inputs": [f"i{n}" for n in range(SHAPE.inputs)],
        "inputClasses": [None] * SHAPE.inputs,
        "words": [f"w{n}" for n in range(SHAPE.words)],
        "placeholders": ["a__obj__Thing", "b__obj__Thing"],
        "paths": ["a", "b"],
        "maxTriples": SHAPE.max_triples,
    }
    for name in ("int8", "float32"):
        folder = FIXTURES / "parity" / name
        export(tiny_model(), json.dumps(vocabulary).encode(), folder, int8=name == "int8")
    expected = {"triples": TRIPLES, "sequences": SEQUENCES, "logits": logits().tolist()}
    (FIXTURES / "parity" / "expected.json").write_text(json.dumps(expected) + "\n")
