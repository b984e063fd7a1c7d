"""Dropout. Drawing a number for each value is slow on a CPU, so rows share a few masks."""

import torch
from torch import Tensor

MASKS = 256


def drop(values: Tensor, rate: float) -> Tensor:
    """`values` is [rows, width]."""
    if rate == 0:
        return values
    rows, width = values.shape
    masks = (torch.rand(MASKS, width, device=values.device) >= rate) / (1 - rate)
    return values * masks.to(values.dtype)[torch.randint(MASKS, (rows,), device=values.device)]
