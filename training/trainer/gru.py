"""The paper's GRU, which applies the reset gate before the matrix product as torch.nn.GRU does not.

The backward pass is written out so that each weight's gradient is one product over all the steps.
Left to autograd it is a product and an addition at every step, which dominates on a CPU.
"""

from typing import Any

import torch
from torch import Tensor


class _Scan(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any, inputs: Tensor, state: Tensor, gates: Tensor, candidate: Tensor
    ) -> Tensor:
        steps, batch, _ = inputs.shape
        width = state.shape[1]
        states = state.new_empty(steps + 1, batch, width)
        opened = state.new_empty(steps, batch, 2 * width)
        proposed = state.new_empty(steps, batch, width)
        states[0] = state
        for t in range(steps):
            h = states[t]
            torch.sigmoid(torch.addmm(inputs[t, :, : 2 * width], h, gates.T), out=opened[t])
            reset, update = opened[t].chunk(2, dim=1)
            total = torch.addmm(inputs[t, :, 2 * width :], reset * h, candidate.T)
            torch.tanh(total, out=proposed[t])
            torch.lerp(h, proposed[t], update, out=states[t + 1])
        ctx.save_for_backward(states, opened, proposed, gates, candidate)
        return states[1:]

    @staticmethod
    def backward(ctx: Any, *grads: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        states, opened, proposed, gates, candidate = ctx.saved_tensors
        steps, batch, width = proposed.shape
        d_opened = torch.empty_like(opened)
        d_proposed = torch.empty_like(proposed)
        d_state = states.new_zeros(batch, width)
        for t in reversed(range(steps)):
            h, new = states[t], proposed[t]
            reset, update = opened[t].chunk(2, dim=1)
            d_state = d_state + grads[0][t]
            torch.mul(d_state * update, 1 - new * new, out=d_proposed[t])
            d_gated = d_proposed[t] @ candidate
            d_gates = torch.cat([d_gated * h, d_state * (new - h)], dim=1)
            torch.mul(d_gates, opened[t] * (1 - opened[t]), out=d_opened[t])
            d_state = torch.addmm(d_state * (1 - update) + d_gated * reset, d_opened[t], gates)
        before = states[:-1]
        gated = opened[:, :, :width] * before
        return (
            torch.cat([d_opened, d_proposed], dim=2),
            d_state,
            d_opened.flatten(0, 1).T @ before.flatten(0, 1),
            d_proposed.flatten(0, 1).T @ gated.flatten(0, 1),
        )


def gru_scan(inputs: Tensor, state: Tensor, gates: Tensor, candidate: Tensor) -> Tensor:
    """The state after each step, [steps, batch, width], in the precision of `inputs`.

    `inputs` is [steps, batch, 3 * width]: the input's share of reset, update and candidate.
    """
    dtype = inputs.dtype
    with torch.autocast(inputs.device.type, enabled=False):
        states: Tensor = _Scan.apply(inputs, state.to(dtype), gates.to(dtype), candidate.to(dtype))
    return states
