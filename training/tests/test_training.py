import json
from dataclasses import replace

import pytest
import torch

from trainer.__main__ import main
from trainer.data import collate
from trainer.loop import Run
from trainer.recipe import Recipe, preset, rate_at

SMALL = {"batch": 8, "input_width": 8, "triple_width": 8, "word_width": 8, "state_width": 16}


def example(n):
    """The first word depends on the object of the triple, and a placeholder follows it."""
    return {"triples": [2, 3, 4 + n % 2], "target": [3 + n % 2, 5, 2], "offered": [[5, 1], [6, 2]]}


@pytest.fixture
def corpus(tmp_path):
    vocabulary = {"inputs": list("abcdef"), "words": list("abcde"), "placeholders": list("pq")}
    (tmp_path / "vocabulary.json").write_text(json.dumps({**vocabulary, "maxTriples": 2}))
    lines = "".join(
        json.dumps({"entity": f"urn:{n}", "variants": [example(n)]}) + "\n" for n in range(32)
    )
    for split in ("train", "valid"):
        (tmp_path / f"{split}.jsonl").write_text(lines)
    return tmp_path


def train(corpus, name, *extra):
    flags = [f"--{key.replace('_', '-')}={value}" for key, value in SMALL.items()]
    main([str(corpus), str(corpus / name), "--device=cpu", "--epochs=3", *flags, *extra])
    return (corpus / name / "float32" / "weights-1.safetensors").read_bytes()


def test_a_placeholder_is_closed_once_it_is_used():
    batch = collate([example(0)], 5, 2, 2, torch.device("cpu"))
    assert batch.target.tolist() == [3, 5, 2]
    assert batch.closed.tolist() == [[False, False], [False, False], [True, False]]


@pytest.mark.parametrize("bf16", [False, True])
@pytest.mark.parametrize("cell", ["gru", "lstm"])
def test_the_model_learns_to_read_its_triples(corpus, cell, bf16):
    run = Run(corpus, corpus / "run", Recipe(cell, epochs=30, rate=0.03, **SMALL), "cpu", bf16)
    run.train()
    # A model that ignored its input could do no better than the cube root of two, 1.26.
    assert run.perplexity() < 1.1


@pytest.mark.parametrize(("cell", "width"), [("gru", 750), ("lstm", 650)])
def test_the_papers_preset_has_its_sizes_and_learns(corpus, cell, width):
    recipe = preset("paper", cell)
    assert (recipe.input_width, recipe.state_width, recipe.batch) == (width, width, 85)
    run = Run(
        corpus,
        corpus / "run",
        replace(recipe, **{**SMALL, "batch": 2}, rate=0.02, epochs=8),
        "cpu",
        False,
    )
    assert isinstance(run.optimiser, torch.optim.RMSprop)
    assert run.model.word_embedding.weight.abs().max() <= 0.001
    run.train()
    assert run.perplexity() < 1.3


def test_the_papers_rate_falls_each_half_epoch_after_the_third():
    rates = [rate_at(preset("paper", "gru"), step, 10) for step in (0, 29, 30, 34, 35)]
    assert rates == pytest.approx([0.002, 0.002, 0.0016, 0.0016, 0.00128])


@pytest.mark.parametrize("recipe", [[], ["--cell=lstm"], ["--preset=paper"]])
def test_a_resumed_run_ends_where_an_unbroken_one_does(corpus, recipe):
    unbroken = train(corpus, "whole", *recipe)
    assert train(corpus, "broken", "--max-steps=6", *recipe) != unbroken
    assert train(corpus, "broken", *recipe) == unbroken
    assert train(corpus, "other", "--seed=2", *recipe) != unbroken


def test_a_checkpoint_is_not_resumed_with_another_recipe(corpus):
    train(corpus, "run", "--max-steps=1")
    with pytest.raises(SystemExit, match="another rate"):
        train(corpus, "run", "--rate=0.5")
