"""A run of the Writer."""

from collections.abc import Iterable

import torch
from tokenizers import Tokenizer
from transformers import T5ForConditionalGeneration

from trainer.transformer.data import Pair, collate
from trainer.transformer.run import TransformerRun
from trainer.transformer.t5 import t5_weights
from trainer.writer.model import Writer
from trainer.writer.pieces import cut
from trainer.writer.prune import narrow
from trainer.writer.recipe import Recipe

# About how large T5's embeddings and its norms' gains are, beside its matrices.
EMBEDDING_SCALE = 30.0
NORM_SCALE = 0.1
# How many pairs decide which feed-forward units stay.
SAMPLE = 200


class WriterRun(TransformerRun):
    recipe: Recipe
    # Nothing is compiled for a shape, so padding would only be waste.
    multiple = 1
    family = "writer"

    def _build(self, texts: Iterable[str], special: list[str]) -> None:
        if "<defines>" not in special:
            raise ValueError("This is a Transformer's corpus. `leads` builds the Writer's.")
        recipe, own, texts = self.recipe, len(special), list(texts)
        tokenizer = Tokenizer.from_pretrained(recipe.pretrained)
        self.tokenizer, rows = cut(tokenizer, texts, special, recipe.vocabulary)
        state = T5ForConditionalGeneration.from_pretrained(recipe.pretrained).state_dict()
        self.model = Writer(t5_weights(state, scales_output=True), rows, recipe).to(self.device)
        ids = [encoded.ids for encoded in self.tokenizer.encode_batch(texts[: 2 * SAMPLE])]
        sample = [Pair(*sides) for sides in zip(ids[::2], ids[1::2], strict=True)]
        narrow(self.model, collate(sample, self.device, self.multiple), recipe.feed_forward)

        # The words' embeddings stay as they are, so an unseen word keeps its place among them.
        is_own = (torch.arange(len(rows), device=self.device) < own)[:, None]
        self.model.embedding.register_hook(lambda gradient: gradient * is_own)  # type: ignore[no-untyped-call]
        self.model.output_bias.requires_grad_(False)
        rest = [p for name, p in self.model.named_parameters() if "." in name]
        groups: list[dict[str, object]] = [
            {"params": [p for p in rest if p.dim() == 2]},
            {"params": [p for p in rest if p.dim() == 1], "scale": NORM_SCALE},
            {"params": [self.model.embedding], "scale": EMBEDDING_SCALE},
        ]
        self.optimiser = torch.optim.Adam(groups, betas=(0.9, 0.98), eps=1e-12, fused=True)
