"""The output layer and its cross-entropy, a few rows at a time.

The logits of a whole batch fill tens of megabytes, and on a CPU moving them costs more than the
products do. Here each chunk's gradient is taken while its logits are still in the cache.
"""

from typing import Any

import torch
from torch import Tensor

CHUNK = 256


class _OutputLoss(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any, features: Tensor, table: Tensor, bias: Tensor, target: Tensor, closed: Tensor
    ) -> Tensor:
        size = CHUNK if features.is_cpu else len(features)
        loss = torch.zeros((), device=features.device)
        d_features = torch.empty_like(features)
        d_table = torch.zeros_like(table, dtype=torch.float32)
        d_bias = torch.zeros_like(bias, dtype=torch.float32)
        for start in range(0, len(features), size):
            rows = slice(start, start + size)
            logits = torch.addmm(bias, features[rows], table.T)
            logits[:, len(table) - closed.shape[1] :].masked_fill_(closed[rows], -torch.inf)
            probs = torch.softmax(logits, dim=1)
            right = probs.gather(1, target[rows, None])
            loss -= right.float().clamp(min=1e-30).log().sum()
            d_logits = probs.scatter_(1, target[rows, None], right - 1)
            torch.mm(d_logits, table, out=d_features[rows])
            d_table += d_logits.T @ features[rows]
            d_bias += d_logits.sum(0)
        ctx.save_for_backward(d_features, d_table, d_bias)
        return loss

    @staticmethod
    def backward(ctx: Any, *grads: Tensor) -> tuple[Tensor | None, ...]:
        return (*(saved * grads[0] for saved in ctx.saved_tensors), None, None)


def output_loss(
    features: Tensor, table: Tensor, bias: Tensor, target: Tensor, closed: Tensor
) -> Tensor:
    """Summed cross-entropy of `features @ table.T + bias`, in the precision of `features`.

    `closed` is [rows, placeholders]: which of the last outputs are left out of each row's softmax.
    """
    dtype = features.dtype
    with torch.autocast(features.device.type, enabled=False):
        loss: Tensor = _OutputLoss.apply(features, table.to(dtype), bias.to(dtype), target, closed)
    return loss


def smoothing_loss(features: Tensor, table: Tensor, bias: Tensor, target: Tensor) -> Tensor:
    """Label smoothing of weight w adds w times this to the cross-entropy.

    It is each row's right logit less its mean logit, which needs no product with the whole table.
    """
    right = (features * table[target]).sum() + bias[target].sum()
    return right - (features.float().sum(0) * table.mean(0)).sum() - len(target) * bias.mean()
