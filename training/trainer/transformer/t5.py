"""The weights of a Hugging Face T5, under the names that the page's Transformer reads."""

import re

from torch import Tensor

PARTS = {"SelfAttention": "own", "EncDecAttention": "cross", "DenseReluDense": "feed"}
MATRICES = {
    **{"q": "query", "k": "key", "v": "value", "o": "out"},
    **{"wi": "up", "wi_0": "gate", "wi_1": "up", "wo": "down"},
}


def t5_weights(state: dict[str, Tensor], scales_output: bool) -> dict[str, Tensor]:
    """`scales_output` is true of the first T5, and false from version 1.1 and for Flan-T5."""
    weights = {"embedding": state["shared.weight"], "output": state["lm_head.weight"]}
    for stack in ("encoder", "decoder"):
        weights[f"{stack}.norm"] = state[f"{stack}.final_layer_norm.weight"]
    for name, weight in state.items():
        found = re.fullmatch(r"((\w+)\.block\.(\d+)\.layer\.\d)\.(\w+)\.(\w+)\.weight", name)
        if not found:
            continue
        sublayer, stack, layer, part, matrix = found.groups()
        at = f"{stack}.{PARTS[part]}.{layer}"
        weights[f"{at}.norm"] = state[f"{sublayer}.layer_norm.weight"]
        weights[f"{at}.{MATRICES[matrix]}" if matrix in MATRICES else f"{stack}.distances"] = weight
    if scales_output:
        weights["decoder.norm"] = weights["decoder.norm"] * weights["embedding"].shape[1] ** -0.5
    if weights["output"].equal(weights["embedding"]):
        del weights["output"]
    return {name: weight.detach().clone() for name, weight in weights.items()}
