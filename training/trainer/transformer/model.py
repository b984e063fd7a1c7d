"""The Transformer, with T5's block: RMS norm before each part, and no biases."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from trainer.dropout import drop
from trainer.loss import output_loss, smoothing_loss
from trainer.transformer.data import Batch
from trainer.transformer.recipe import Recipe

EPSILON = 1e-6
BARRED = -1e9


def sinusoids(length: int, width: int) -> Tensor:
    """[length, width]: the sines, then the cosines."""
    angles = torch.arange(length)[:, None] * 10_000 ** (-torch.arange(0, width, 2) / width)
    return torch.cat([angles.sin(), angles.cos()], dim=1)


class Attention(nn.Module):
    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.norm = nn.RMSNorm(width, EPSILON)
        self.query = nn.Linear(width, width, bias=False)
        self.key_value = nn.Linear(width, 2 * width, bias=False)
        self.out = nn.Linear(width, width, bias=False)

    def forward(self, x: Tensor, bias: Tensor, memory: Tensor | None = None) -> Tensor:
        """`x` is [batch, length, width]. Without a `memory` it attends to itself."""
        x = self.norm(x)
        query = self.query(x).unflatten(2, (self.heads, -1)).transpose(1, 2)
        both = self.key_value(x if memory is None else memory)
        key, value = both.unflatten(2, (2, self.heads, -1)).permute(2, 0, 3, 1, 4)
        # At these lengths on a CPU, PyTorch's fused attention is several times slower.
        scores = query @ key.mT * query.shape[3] ** -0.5 + bias.to(query.dtype)
        result: Tensor = self.out((scores.softmax(3) @ value).transpose(1, 2).flatten(2))
        return result


class FeedForward(nn.Module):
    def __init__(self, width: int, inner: int) -> None:
        super().__init__()
        self.norm = nn.RMSNorm(width, EPSILON)
        self.up = nn.Linear(width, inner, bias=False)
        self.down = nn.Linear(inner, width, bias=False)

    def forward(self, x: Tensor) -> Tensor:
        result: Tensor = self.down(functional.relu(self.up(self.norm(x)), inplace=True))
        return result


class Stack(nn.Module):
    """The encoder or, with cross-attention, the decoder."""

    def __init__(self, recipe: Recipe, crosses: bool) -> None:
        super().__init__()
        layers, width, heads = range(recipe.layers), recipe.width, recipe.heads
        self.dropout = recipe.dropout
        self.own = nn.ModuleList(Attention(width, heads) for _ in layers)
        self.cross = nn.ModuleList(Attention(width, heads) for _ in layers if crosses)
        self.feed = nn.ModuleList(FeedForward(width, recipe.feed_forward) for _ in layers)
        self.norm = nn.RMSNorm(width, EPSILON)

    def forward(self, x: Tensor, bias: Tensor, *memory: Tensor) -> Tensor:
        """`memory` is the bias that hides the input's padding, and the encoder's output."""
        x = self._drop(x)
        for layer, (own, feed) in enumerate(zip(self.own, self.feed, strict=True)):
            x = x + self._drop(own(x, bias))
            if memory:
                x = x + self._drop(self.cross[layer](x, *memory))
            x = x + self._drop(feed(x))
        result: Tensor = self.norm(x)
        return result

    def _drop(self, x: Tensor) -> Tensor:
        return drop(x.flatten(0, 1), self.dropout if self.training else 0).view_as(x)


class Transformer(nn.Module):
    def __init__(self, size: int, recipe: Recipe) -> None:
        super().__init__()
        self.recipe = recipe
        self.embedding = nn.Parameter(torch.randn(size, recipe.width) * recipe.width**-0.5)
        self.encoder = Stack(recipe, crosses=False)
        self.decoder = Stack(recipe, crosses=True)
        self.output_bias = nn.Parameter(torch.zeros(size))

    def states(self, source: Tensor, previous: Tensor) -> Tensor:
        """[batch, steps, width], for [batch, length] and [batch, steps] ids."""
        padding = (source == 0)[:, None, None, :] * BARRED
        steps = previous.shape[1]
        future = torch.full((steps, steps), BARRED, device=source.device).triu(1)
        memory = self.encoder(self._embed(source), padding)
        states: Tensor = self.decoder(self._embed(previous), future, padding, memory)
        return states

    def logits(self, source: Tensor, previous: Tensor) -> Tensor:
        return functional.linear(self.states(source, previous), self.embedding, self.output_bias)

    def forward(self, batch: Batch) -> Tensor:
        """Summed cross-entropy, with the labels smoothed in training."""
        features = self.states(batch.source, batch.previous).flatten(0, 1)[batch.places]
        device = features.device.type
        if torch.is_autocast_enabled(device):
            features = features.to(torch.get_autocast_dtype(device))
        output = (features, self.embedding, self.output_bias, batch.target)
        loss = output_loss(*output, features.new_zeros(len(features), 0, dtype=torch.bool))
        return loss + self.recipe.smoothing * smoothing_loss(*output) if self.training else loss

    def compile_parts(self) -> None:
        """Each kind of part compiles once, where the whole would take minutes."""
        for module in self.modules():
            if isinstance(module, Attention | FeedForward):
                module.compile(dynamic=True)

    def _embed(self, ids: Tensor) -> Tensor:
        width = self.recipe.width
        scaled: Tensor = functional.embedding(ids, self.embedding) * width**0.5
        return scaled + sinusoids(ids.shape[1], width).to(ids.device)

    def architecture(self) -> dict[str, object]:
        recipe = self.recipe
        return {"layers": recipe.layers, "heads": recipe.heads, "positions": "sinusoidal"}

    def inference_weights(self) -> dict[str, Tensor]:
        """As in T5, the scale of the attention's scores is part of its query."""
        scale = (self.recipe.width / self.recipe.heads) ** -0.5
        weights: dict[str, Tensor] = {}
        for name, weight in self.state_dict().items():
            name = name.removesuffix(".weight")
            if name.endswith("key_value"):
                key, value = weight.chunk(2)
                weights |= {name.removesuffix("_value"): key, name.replace("key_", ""): value}
            else:
                weights[name] = weight * scale if name.endswith("query") else weight
        return {name: weight.cpu().clone() for name, weight in weights.items()}
