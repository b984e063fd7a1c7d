"""Tiny Transformers with fixed weights, ours, T5 and the Writer, and the shipped tokenizer's ids.

The TypeScript tests must reproduce them. `training/run tests.parity_transformer` rewrites them.
"""

import json

import torch
from tokenizers import Tokenizer
from transformers import T5Config, T5ForConditionalGeneration

from tests.parity import FIXTURES
from trainer.export import write_file, write_model
from trainer.transformer.model import Transformer
from trainer.transformer.recipe import Recipe
from trainer.transformer.subwords import learn
from trainer.transformer.t5 import t5_weights
from trainer.writer.model import Writer
from trainer.writer.recipe import Recipe as WriterRecipe

SIZE = 12
# Long enough for the cache to grow, and for T5's distances to share buckets.
INPUTS = [[3 + n * n % 9 for n in range(21)], [5, 4, 11]]
SEQUENCES = [[1] + [3 + (n * step) % 9 for n in range(18)] for step in (2, 5)]
FOLDERS = ["parity-transformer", "parity-t5", "parity-t5-gated", "parity-writer"]
SHIPPED = FIXTURES.parents[1] / "public" / "models"
TEXTS = [
    "<lead><1> person late | birth place |<2> the country ;<1> | 1st runway length |<3> number ;",
    " the<1>'s co-founder,<they><2>, isn't (so they say) an<lower><14>.",
    " zxqv łódź naïve 東京 😀 a\u0301 3.14 ISBN <99> <",
    "  two  spaces ",
]
# The Writer is given only slots and plain words.
WRITER_TEXTS = [
    " she<noun> : was<2><defines>; her works include<3><list>; co-wrote<20>'s;",
    "<1>, which isn't zxqv quixotry, is<2>.",
    " name<more> : can't be re-sold to<2><ended>;",
]


def fixed(model):
    with torch.no_grad():
        for salt, tensor in enumerate(model.parameters()):
            steps = torch.arange(tensor.numel(), dtype=torch.float64)
            tensor.copy_(0.5 * torch.sin(steps * steps + salt).view_as(tensor))
            if tensor.dim() == 1:
                tensor.add_(1)
    return model.eval()


def tiny_writer():
    sizes = {"d_model": 8, "d_kv": 4, "d_ff": 6, "num_layers": 3, "num_heads": 2}
    t5 = T5ForConditionalGeneration(T5Config(vocab_size=SIZE, **sizes))
    recipe = WriterRecipe(layers=2, decoder="2", heads=2, width=8)
    writer = Writer(t5_weights(t5.state_dict(), True), list(range(SIZE)), recipe)
    # It is never trained or exported.
    del writer.output_bias
    writer.register_buffer("output_bias", torch.zeros(SIZE))
    return writer


OWN = {
    "parity-transformer": lambda: Transformer(
        SIZE, Recipe(layers=2, heads=2, width=8, feed_forward=12)
    ),
    "parity-writer": tiny_writer,
}


def tiny(folder):
    """Its architecture, its weights, and its logits as [input][sequence][step][token]."""
    sources = [torch.tensor([source] * len(SEQUENCES)) for source in INPUTS]
    previous = torch.tensor(SEQUENCES)
    if folder in OWN:
        model = fixed(OWN[folder]())
        logits = [model.logits(source, previous) for source in sources]
        return model.architecture(), model.inference_weights(), torch.stack(logits).detach()
    gated = folder.endswith("gated")
    sizes = {"d_model": 8, "d_kv": 3, "d_ff": 12, "num_layers": 2, "num_heads": 2}
    kind = {"feed_forward_proj": "gated-gelu", "tie_word_embeddings": False} if gated else {}
    t5 = T5ForConditionalGeneration(T5Config(vocab_size=SIZE, **sizes, **kind))
    if gated:
        t5.lm_head.weight = torch.nn.Parameter(t5.shared.weight.clone())
    fixed(t5)
    logits = [t5(input_ids=source, decoder_input_ids=previous).logits for source in sources]
    architecture = {"layers": 2, "heads": 2, "positions": "relative"}
    return architecture, t5_weights(t5.state_dict(), not gated), torch.stack(logits).detach()


def token_ids():
    return [
        {"model": model, "text": text, "ids": tokenizer.encode(text).ids}
        for model in ("transformer", "writer")
        for tokenizer in [Tokenizer.from_file(str(SHIPPED / model / "tokenizer.json"))]
        for text in (WRITER_TEXTS if model == "writer" else TEXTS)
    ]


if __name__ == "__main__":
    special = ["<pad>", "<start>", "<end>", "<unknown>"]
    pieces = learn([" a b c d e f."], special, Recipe(vocabulary=SIZE)).to_str().encode()
    conventions = {"slots": False, "leads": False, "special": special, "hints": [], "lateness": {}}
    for folder in FOLDERS:
        architecture, weights, logits = tiny(folder)
        for name in ("int8", "float32") if folder == FOLDERS[0] else ("float32",):
            path = FIXTURES / folder / name
            tokenizer = write_file(path, "tokenizer.json", pieces)
            more = {"architecture": architecture, "tokenizer": tokenizer}
            family = "writer" if folder == "parity-writer" else "transformer"
            own = {"special": special} if family == "writer" else conventions
            vocabulary = json.dumps(own).encode()
            write_model(path, family, weights, vocabulary, name == "int8", more)
        rounded = logits.double().round(decimals=5).tolist()
        expected = {"inputs": INPUTS, "sequences": SEQUENCES, "logits": rounded}
        (FIXTURES / folder / "expected.json").write_text(json.dumps(expected) + "\n")
    (FIXTURES / "token-ids.json").write_text(json.dumps(token_ids()) + "\n")
