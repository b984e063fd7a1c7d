"""T5 on the Transformer's own blocks, which train faster on a CPU than the library's."""

from dataclasses import replace

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers.models.t5.modeling_t5 import T5Attention

from trainer.transformer.model import BARRED, Stack, Transformer
from trainer.writer.recipe import Recipe

BUCKETS = 32


class Writer(Transformer):
    def __init__(self, pretrained: dict[str, Tensor], rows: list[int], recipe: Recipe) -> None:
        """`pretrained` is what `t5_weights` gives, and `rows` are the embeddings to keep.

        Its feed-forward layers are whole until `narrow` cuts them.
        """
        recipe = replace(recipe, feed_forward=len(pretrained["encoder.feed.0.up"]))
        super().__init__(len(rows), recipe)
        self.kept = [int(layer) for layer in recipe.decoder.split(",")]
        self.decoder = Stack(replace(recipe, layers=len(self.kept)), crosses=True)
        for stack in (self.encoder, self.decoder):
            stack.distances = nn.Parameter(torch.zeros(BUCKETS, recipe.heads))
        known = {**pretrained, "embedding": pretrained["embedding"][rows]}
        known["output_bias"] = torch.zeros(len(rows))
        self.load_state_dict({name: self._weight(name, known) for name in self.state_dict()})

    def _weight(self, name: str, pretrained: dict[str, Tensor]) -> Tensor:
        path = name.removesuffix(".weight").split(".")
        if path[0] == "decoder" and len(path) == 4:
            path[2] = str(self.kept[int(path[2])])
        name = ".".join(path)
        if path[-1] == "key_value":
            return torch.cat([pretrained[name.replace(part, "")] for part in ("_value", "key_")])
        # These blocks scale their scores. Undoing that also gives all matrices one magnitude.
        scale = (self.recipe.width / self.recipe.heads) ** 0.5 if path[-1] == "query" else 1.0
        weight: Tensor = pretrained[name] * scale
        return weight

    def states(self, source: Tensor, previous: Tensor) -> Tensor:
        padding = (source == 0)[:, None, None, :] * BARRED
        steps = previous.shape[1]
        future = torch.full((steps, steps), BARRED, device=source.device).triu(1)
        near = self._nearness(self.encoder, source.shape[1])
        memory = self.encoder(functional.embedding(source, self.embedding), padding + near)
        past = future + self._nearness(self.decoder, steps)
        embedded = functional.embedding(previous, self.embedding)
        states: Tensor = self.decoder(embedded, past, padding, memory)
        return states

    def _nearness(self, stack: Stack, length: int) -> Tensor:
        """[heads, queries, keys]."""
        places = torch.arange(length, device=self.embedding.device)
        distances = places[None] - places[:, None]
        buckets = T5Attention._relative_position_bucket(distances, stack is self.encoder)  # type: ignore[no-untyped-call]
        return functional.embedding(buckets, stack.get_parameter("distances")).permute(2, 0, 1)

    def architecture(self) -> dict[str, object]:
        return {**super().architecture(), "positions": "relative", "decoderLayers": len(self.kept)}

    def inference_weights(self) -> dict[str, Tensor]:
        return {n: w for n, w in super().inference_weights().items() if n != "output_bias"}
