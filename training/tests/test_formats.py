"""The corpora and the run that commit 39bd6ca wrote are opened by today's trainers."""

import json
import shutil

import pytest

from tests.parity import FIXTURES
from trainer.loop import Run
from trainer.recipe import Recipe
from trainer.transformer.recipe import Recipe as TransformerRecipe
from trainer.transformer.run import TransformerRun

OLD = FIXTURES / "version-1"


def test_a_stopped_run_goes_on_learning_from_its_corpus(tmp_path):
    shutil.copy(OLD / "run/checkpoint.pt", tmp_path)
    widths = {"input_width": 4, "triple_width": 4, "word_width": 8, "state_width": 12}
    recipe = Recipe(epochs=2, batch=8, rate=0.03, **widths)
    run = Run(OLD / "corpus", tmp_path, recipe, "cpu", False)
    assert run.step == 2
    before = run.perplexity()
    run.train()
    assert run.step == 8
    assert run.perplexity() < before


@pytest.mark.parametrize("name", ["pairs", "writer-pairs"])
def test_a_pairs_corpus_is_read_whole_and_learnt_from(tmp_path, name):
    shape = {"layers": 1, "heads": 2, "width": 16, "feed_forward": 32, "vocabulary": 250}
    recipe = TransformerRecipe(steps=8, tokens=400, warm_up=1, **shape)
    run = TransformerRun(OLD / name, tmp_path, recipe, "cpu", False)
    read = {"train": len(run.real), "synthetic": len(run.synthetic), "valid": len(run.valid)}
    assert read == json.loads((OLD / name / "report.json").read_text())["kept"]
    before = run.perplexity()
    run.train()
    assert run.perplexity() < before
