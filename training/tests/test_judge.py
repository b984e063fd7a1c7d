import json
import random

import torch
from safetensors.torch import load_file

from trainer.judge import facts, sentences
from trainer.judge.meanings import THEMES, meanings
from trainer.judge.network import Recipe, fit


def test_the_network_learns_what_no_line_can_separate_and_exports_it(tmp_path):
    features = torch.tensor([[0.0, 0], [0, 9], [1, 0], [1, 9]])
    targets = torch.tensor([0.0, 1, 1, 0])
    judge = fit(features, targets, torch.ones(4), Recipe(hidden=8, steps=300, decay=0, rate=0.05))
    assert judge.is_important(features).tolist() == [False, True, True, False]

    judge.export(tmp_path, "selector", b"{}")
    saved = load_file(tmp_path / "weights-1.safetensors")
    inner = torch.tanh(features @ saved["hidden"].T + saved["hidden_bias"])
    logits = inner @ saved["output"].T + saved["output_bias"]
    torch.testing.assert_close(logits, judge.logits(features).detach(), atol=1e-4, rtol=0)


def test_each_fold_gets_a_selector(tmp_path):
    for fold in ("fold0", "all"):
        (tmp_path / fold).mkdir()
        rows = [[1.0, 1, 1], [1.0, 0, 0]]
        (tmp_path / fold / "examples.json").write_text(json.dumps({"leads": rows, "picks": rows}))
        (tmp_path / fold / "vocabulary.json").write_text(fold)
    facts.main([str(tmp_path), "--steps=2"])
    assert (tmp_path / "all" / "model" / "vocabulary.json").read_text() == "all"


def document(rng):
    """Its features are: first sentence, the label itself, and noise."""
    labels = rng.sample([0, 0, 0, 1], 4)
    rows = [[y, int(at == 0), y, rng.randint(0, 1)] for at, y in enumerate(labels)]
    return {"test": False, "rows": rows}


def test_no_document_is_split_between_folds():
    corpus = sentences.read([document(random.Random(n)) for n in range(25)])
    assert (corpus.folds.view(25, 4).float().std(1) == 0).all()
    assert corpus.folds.unique().tolist() == list(range(10))


def test_the_experiments_tell_a_real_feature_from_a_meaningless_one(tmp_path, monkeypatch):
    monkeypatch.setattr(sentences, "SIZES", [20])
    rng = random.Random(0)
    documents = [document(rng) for _ in range(100)] + [document(rng) | {"test": True}]
    sets = {"ten": ["real"], "all": ["first", "real"], "control": ["noise"]}
    data = {"features": ["first", "real", "noise"], "sets": sets, "corpora": {"c": documents}}
    (tmp_path / "examples.json").write_text(json.dumps(data))
    sentences.main(tmp_path)
    result = json.loads((tmp_path / "results.json").read_text())["corpora"]["c"]
    scores = {name: score["accuracy"] for name, score in result["scores"].items()}
    assert (scores["all"], scores["test"], result["sentences"]) == (100, 100, 400)
    assert 40 < scores["control"] < 60


def test_a_word_is_near_the_theme_whose_seeds_it_resembles():
    def embed(words):
        noise = [
            torch.randn(99, generator=torch.Generator().manual_seed(sum(map(ord, w)) * len(w)))
            for w in words
        ]
        near = [word in [*THEMES["place"].split(), "hamlet"] for word in words]
        return torch.stack(noise) + 3 * torch.tensor(near)[:, None]

    table = meanings(["hamlet", *("x" * n for n in range(1, 40))], embed)
    place = table["themes"].index("place")
    assert (table["words"]["hamlet"][place], table["words"]["x"][place]) == ("9", "0")
