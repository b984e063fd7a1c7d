"""Narrows the feed-forward layers of a pretrained model to the units that a corpus uses most."""

import torch
from torch import Tensor, nn

from trainer.transformer.data import Batch
from trainer.transformer.model import FeedForward, Transformer


@torch.no_grad()
def narrow(model: Transformer, sample: Batch, units: int) -> None:
    """A unit is worth the size of what it adds to the residual stream, over the sample."""
    layers = [module for module in model.modules() if isinstance(module, FeedForward)]
    activity: dict[nn.Module, Tensor] = {}

    def note(down: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        activity[down] = inputs[0].flatten(0, 1).norm(dim=0)

    hooks = [layer.down.register_forward_pre_hook(note) for layer in layers]
    model.states(sample.source, sample.previous)
    for hook, layer in zip(hooks, layers, strict=True):
        hook.remove()
        worth = activity[layer.down] * layer.down.weight.norm(dim=0)
        kept = worth.topk(units).indices.sort().values
        layer.up.weight = nn.Parameter(layer.up.weight[kept])
        layer.down.weight = nn.Parameter(layer.down.weight[:, kept].contiguous())
