"""The fixtures that the TypeScript tests read are what the Python references really give."""

import json

import pytest
import torch

from tests import parity, parity_transformer, scores


def read(name):
    return json.loads((parity.FIXTURES / name).read_text(encoding="utf-8"))


@pytest.mark.parametrize(("cell", "folder"), parity.FOLDERS.items())
def test_the_committed_logits_are_pytorchs(cell, folder):
    expected = torch.tensor(read(f"{folder}/expected.json")["logits"])
    torch.testing.assert_close(parity.logits(cell), expected, atol=1e-5, rtol=0)
    assert expected.std() > 0.3


@pytest.mark.parametrize("case", read("scores.json"), ids=lambda case: case["name"])
def test_the_committed_scores_are_the_reference_scorers(case):
    expected = scores.of(case["outputs"], case["references"])
    assert case["bleu"] == pytest.approx(expected["bleu"])
    assert case["rougeL"] == pytest.approx(expected["rougeL"])


@pytest.mark.parametrize("folder", parity_transformer.FOLDERS)
def test_the_committed_logits_of_a_transformer_are_pytorchs(folder):
    expected = torch.tensor(read(f"{folder}/expected.json")["logits"])
    torch.testing.assert_close(parity_transformer.tiny(folder)[2], expected, atol=1e-4, rtol=0)
    assert (expected[0] - expected[1]).std() > 0.02


def test_the_committed_token_ids_are_the_shipped_tokenizers():
    assert read("token-ids.json") == parity_transformer.token_ids()
