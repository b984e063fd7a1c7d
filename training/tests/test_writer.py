import json

import pytest
import torch
from safetensors.torch import load_file
from tokenizers import Tokenizer
from transformers import T5ForConditionalGeneration

from scorer.entailment import main as judge
from trainer.transformer.command import train
from trainer.transformer.data import Pair, collate
from trainer.transformer.model import Transformer
from trainer.transformer.recipe import Recipe as Shape
from trainer.transformer.t5 import t5_weights
from trainer.writer.model import Writer
from trainer.writer.prune import narrow
from trainer.writer.recipe import Recipe
from trainer.writer.run import WriterRun

pytestmark = pytest.mark.pretrained

SPECIAL = ["<pad>", "<start>", "<end>", "<unknown>", "<1>", "<2>", "<defines>"]


@torch.no_grad()
def test_with_some_layers_and_pieces_it_gives_the_logits_of_such_a_t5():
    t5 = T5ForConditionalGeneration.from_pretrained(Recipe().pretrained).eval()
    rows = list(range(0, 600, 2))
    writer = Writer(t5_weights(t5.state_dict(), scales_output=True), rows, Recipe()).eval()
    t5.decoder.block = torch.nn.ModuleList(t5.decoder.block[layer] for layer in writer.kept)
    t5.encoder.block = t5.encoder.block[: Recipe().layers]
    source, previous = torch.arange(5, 45)[None], torch.tensor([[0, 9, 30, 7]])
    expected = t5(2 * source, decoder_input_ids=2 * previous, use_cache=False).logits[..., rows]
    torch.testing.assert_close(writer.logits(source, previous), expected, atol=2e-3, rtol=1e-3)


@torch.no_grad()
def test_narrowing_drops_the_units_that_add_least():
    model = Transformer(12, Shape(layers=1, heads=2, width=8, feed_forward=10)).eval()
    for stack in (model.encoder, model.decoder):
        stack.feed[0].down.weight[:, ::2] = 0
    batch = collate([Pair([3, 4, 5, 6], [7, 8, 9, 2])], torch.device("cpu"))
    before = model.logits(batch.source, batch.previous)
    narrow(model, batch, 5)
    assert model.encoder.feed[0].up.weight.shape == (5, 8)
    torch.testing.assert_close(model.logits(batch.source, batch.previous), before)


def test_training_leaves_the_words_alone(tmp_path):
    pair = {"source": " it : is owned by<2>;", "target": "<1> is owned by<2>.", "synthetic": False}
    (tmp_path / "vocabulary.json").write_text(json.dumps({"special": SPECIAL}))
    for split in ("train", "valid"):
        (tmp_path / f"{split}.jsonl").write_text(json.dumps(pair) + "\n")

    def weights(name, *flags):
        arguments = [str(tmp_path), str(tmp_path / name), "--device=cpu", "--vocabulary=300"]
        train("writer", [*arguments, "--warm-up=1", *flags], WriterRun, {"cpu": Recipe()})
        files = (tmp_path / name / "float32").glob("*.safetensors")
        return {key: weight for file in files for key, weight in load_file(file).items()}

    before, first = weights("none", "--steps=0"), weights("first", "--steps=2")
    changed = (first["embedding"] != before["embedding"]).any(1)
    assert changed[4] and not changed[len(SPECIAL) :].any()
    assert not first["decoder.feed.1.up"].equal(before["decoder.feed.1.up"])

    manifest = json.loads((tmp_path / "first/int8/manifest.json").read_text())
    assert (manifest["version"], manifest["family"]) == (2, "writer")
    assert manifest["architecture"]["decoderLayers"] == 2
    assert first["encoder.feed.3.down"].shape == (512, Recipe().feed_forward)
    tokenizer = Tokenizer.from_file(str(tmp_path / "first/int8/tokenizer.json"))
    assert tokenizer.encode(pair["target"]).tokens == ["<1>", "▁is", "▁owned", "▁by", "<2>", "."]
    assert "".join(tokenizer.encode(" quixotry").tokens) == "▁quixotry"


def test_a_transformers_corpus_is_refused(tmp_path):
    (tmp_path / "vocabulary.json").write_text(json.dumps({"special": SPECIAL[:-1]}))
    (tmp_path / "train.jsonl").write_text("")
    with pytest.raises(SystemExit, match="a Transformer's corpus"):
        train("writer", [str(tmp_path), str(tmp_path / "run")], WriterRun, {"cpu": Recipe()})


def test_the_judge_tells_a_supported_sentence_from_another(tmp_path):
    premise = "The birth place of Ada is London."
    lines = [
        {"premise": premise, "hypothesis": f"Ada was born in {place}.", "place": place}
        for place in ("London", "Paris")
    ]
    (tmp_path / "in").write_text("".join(json.dumps(line) + "\n" for line in lines))
    judge(["cross-encoder/nli-deberta-v3-xsmall", str(tmp_path / "in"), str(tmp_path / "out")])
    judged = map(json.loads, (tmp_path / "out").read_text().splitlines())
    assert {line["place"]: line["entailed"] for line in judged} == {"London": True, "Paris": False}
