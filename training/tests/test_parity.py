"""The fixtures that the TypeScript tests read are what the Python references really give."""

import json

import pytest
import sacrebleu
import torch

from tests import parity


def read(name):
    return json.loads((parity.FIXTURES / name).read_text(encoding="utf-8"))


def test_the_committed_logits_are_pytorchs():
    expected = torch.tensor(read("parity/expected.json")["logits"])
    torch.testing.assert_close(parity.logits(), expected, atol=1e-5, rtol=0)
    assert expected.std() > 0.3


@pytest.mark.parametrize("case", read("bleu.json"), ids=lambda case: case["name"])
def test_the_committed_scores_are_sacrebleus(case):
    score = sacrebleu.corpus_bleu(case["outputs"], [case["references"]]).score
    assert score == pytest.approx(case["score"])
