import json

import torch
from safetensors.torch import load_file

from trainer.vectors import Bags, Recipe, fit, main


def test_a_bag_is_the_weighted_sum_of_its_rows():
    bags = Bags([[(0, 1.0)], [], [(1, 3.0), (2, 4.0)]])
    vectors = bags.embed(torch.eye(3), torch.tensor([2, 1, 0]))
    assert torch.allclose(vectors, torch.tensor([[0, 0.6, 0.8], [0, 0, 0], [1, 0, 0]]))


def test_a_word_that_only_leads_hold_lands_by_the_facts_that_go_with_it():
    # Rows 0 to 3 are facts, and rows 4 to 7 the words that their leads use.
    records = [[(at % 4, 1.0)] for at in range(64)]
    leads = [[(4 + at % 4, 1.0)] for at in range(64)]
    recipe = Recipe(width=8, epochs=20, batch=16, dropout=0.0)
    table = fit(records, leads, ["river", "town"] * 32, 8, recipe)
    units = torch.nn.functional.normalize(table)
    assert (units[4:] @ units[:4].T).argmax(1).tolist() == [0, 1, 2, 3]
    assert torch.equal(table, fit(records, leads, ["river", "town"] * 32, 8, recipe))


def test_the_command_writes_a_model_folder_even_where_a_lead_is_missing(tmp_path):
    (tmp_path / "vocabulary.json").write_text(json.dumps({"features": ["kind:river", "word:flow"]}))
    pairs = [{"record": [[0, 1]], "lead": lead, "class": "river"} for lead in ([[1, 1]], [])]
    (tmp_path / "pairs.jsonl").write_text("".join(json.dumps(pair) + "\n" for pair in pairs))
    main([str(tmp_path), str(tmp_path / "model")])
    assert json.loads((tmp_path / "model" / "manifest.json").read_text())["family"] == "vectors"
    saved = load_file(tmp_path / "model" / "weights-1.safetensors")
    assert saved["table"].shape == (2, 64)
    assert saved["table.scale"].isfinite().all()
