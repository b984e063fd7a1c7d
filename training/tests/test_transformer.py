import json
import random
from dataclasses import replace

import pytest
import torch
from torch.nn import functional

from trainer.loss import output_loss, smoothing_loss
from trainer.transformer.__main__ import main
from trainer.transformer.data import Pair, Swapper, collate, deal
from trainer.transformer.model import Transformer
from trainer.transformer.recipe import PRESETS, Recipe, rate_at
from trainer.transformer.run import TransformerRun
from trainer.transformer.subwords import learn

SMALL = {"layers": 1, "heads": 2, "width": 16, "feed_forward": 32, "tokens": 200, "warm_up": 5}
SPECIAL = ["<pad>", "<start>", "<end>", "<unknown>", "<1>", "<2>"]
WORDS = ["owner", "mayor", "editor", "anthem"]


def line(word, synthetic=False):
    pair = {"source": f"<1> | {word} |<2> ;", "target": f" the {word} of<1> is<2>."}
    return json.dumps({**pair, "synthetic": synthetic}) + "\n"


@pytest.fixture
def corpus(tmp_path):
    (tmp_path / "vocabulary.json").write_text(json.dumps({"special": SPECIAL}))
    real = "".join(map(line, WORDS * 8))
    (tmp_path / "train.jsonl").write_text(real + line("sponsor", True) * 40)
    (tmp_path / "valid.jsonl").write_text(real)
    return tmp_path


def train(corpus, name, *extra):
    flags = [f"--{key.replace('_', '-')}={value}" for key, value in SMALL.items()]
    main([str(corpus), str(corpus / name), "--device=cpu", "--steps=12", *flags, *extra])
    return (corpus / name / "float32" / "weights-1.safetensors").read_bytes()


@pytest.mark.parametrize("units", ["bpe", "words"])
@pytest.mark.parametrize("bf16", [False, True])
def test_the_model_learns_to_say_its_predicate(corpus, units, bf16):
    recipe = Recipe(**SMALL, steps=120, rate=0.02, smoothing=0, dropout=0, swap=0, units=units)
    run = TransformerRun(corpus, corpus / "run", recipe, "cpu", bf16)
    run.train()
    # A model that ignored its input could do no better than the eighth root of four, 1.19.
    assert run.perplexity() < 1.05


def test_a_resumed_run_ends_where_an_unbroken_one_does(corpus):
    unbroken = train(corpus, "whole", "--swap=0.5")
    assert train(corpus, "broken", "--swap=0.5", "--max-steps=7") != unbroken
    assert train(corpus, "broken", "--swap=0.5") == unbroken
    (corpus / "train.jsonl").write_text(line("owner"))
    with pytest.raises(SystemExit, match="another corpus"):
        train(corpus, "broken", "--swap=0.5")


def test_an_epoch_draws_its_share_of_synthetic_pairs(corpus):
    run = TransformerRun(
        corpus, corpus / "run", Recipe(**SMALL, synthetic=0.25, swap=0), "cpu", False
    )
    pairs = [pair for batch in run._batches(0) for pair in batch]
    assert (len(pairs), pairs.count(run.synthetic[0])) == (40, 8)


def test_the_papers_preset_has_its_sizes_and_schedule():
    paper = PRESETS["paper"]
    assert (paper.layers, paper.heads, paper.width, paper.feed_forward) == (3, 8, 256, 1024)
    assert paper.vocabulary == 7000
    rates = [rate_at(paper, step) for step in (1999, 3999, 15_999)]
    assert rates == pytest.approx([0.0005, 0.001, 0.0005])


def test_padding_changes_no_logit():
    torch.manual_seed(0)
    model = Transformer(9, Recipe(**SMALL)).eval()
    previous = torch.tensor([[1, 5, 6]])
    plain, padded = torch.tensor([[4, 7]]), torch.tensor([[4, 7, 0, 0]])
    torch.testing.assert_close(model.logits(plain, previous), model.logits(padded, previous))


def test_the_two_losses_add_up_to_label_smoothing():
    torch.manual_seed(0)
    output = (torch.randn(6, 4), torch.randn(7, 4), torch.randn(7), torch.randint(7, (6,)))
    logits = functional.linear(*output[:3])
    expected = functional.cross_entropy(logits, output[3], reduction="sum", label_smoothing=0.1)
    plain = output_loss(*output, torch.zeros(6, 0, dtype=torch.bool))
    torch.testing.assert_close(plain + 0.1 * smoothing_loss(*output), expected)


def test_every_pair_is_dealt_once_within_the_token_limit():
    rng = random.Random(0)
    pairs = [Pair([3] * rng.randint(1, 30), [n] * rng.randint(1, 30)) for n in range(3, 200)]
    batches = deal(pairs, 300, rng)
    assert sorted(pair for batch in batches for pair in batch) == sorted(pairs)
    for batch in (collate(batch, torch.device("cpu")) for batch in batches):
        assert batch.source.numel() + batch.previous.numel() <= 300


def test_pieces_join_to_the_text_and_only_subwords_can_spell_a_new_word():
    texts = [" the owner's mayor, of<1>."] * 3
    for units, has_unknown in (("bpe", False), ("words", True)):
        tokenizer = learn(texts, SPECIAL, replace(Recipe(), units=units))
        assert "".join(tokenizer.encode(texts[0]).tokens).replace("▁", " ") == texts[0]
        assert ("<unknown>" in tokenizer.encode(" mower").tokens) == has_unknown


def test_a_swapped_word_changes_on_both_sides():
    tokenizer = learn([" the owner mayor"] * 3, SPECIAL, Recipe())
    the, owner = (tokenizer.token_to_id(piece) for piece in ("▁the", "▁owner"))
    pair = Pair([4, the, owner], [the, owner, 4])
    swapped = [Swapper(tokenizer)(pair, random.Random(seed)) for seed in range(9)]
    assert all(s.source[2:] == s.target[1:-1] and s.source[1] == the for s in swapped)
    assert any(s != pair for s in swapped)
