"""Writes a model folder: manifest, vocabulary, and int8 weights with a scale for each row."""

import hashlib
import json
from pathlib import Path

import torch
from safetensors.torch import save
from torch import Tensor

from trainer.descriptions import Descriptions
from trainer.model import Triples2Text

FORMAT_VERSION = 1
MAX_FILE_BYTES = 24 * 2**20
HEADER_ROOM = 2**16


def quantise(weights: dict[str, Tensor]) -> dict[str, Tensor]:
    """Each matrix becomes int8 and gains `<name>.scale`. Biases stay float32."""
    packed: dict[str, Tensor] = {}
    for name, weight in weights.items():
        if weight.dim() == 1:
            packed[name] = weight
            continue
        scale = weight.abs().amax(dim=1).clamp(min=1e-12) / 127
        packed[name] = torch.round(weight / scale[:, None]).to(torch.int8)
        packed[f"{name}.scale"] = scale
    return packed


def shard(tensors: dict[str, Tensor], limit: int) -> list[dict[str, Tensor]]:
    shards: list[dict[str, Tensor]] = [{}]
    for name, tensor in tensors.items():
        if shards[-1] and sum(held.nbytes for held in shards[-1].values()) + tensor.nbytes > limit:
            shards.append({})
        shards[-1][name] = tensor
    return shards


def export(
    model: Triples2Text,
    vocabulary: bytes,
    folder: Path,
    int8: bool = True,
    descriptions: Descriptions | None = None,
) -> None:
    weights = model.inference_weights()
    shards = shard(quantise(weights) if int8 else weights, MAX_FILE_BYTES - HEADER_ROOM)
    folder.mkdir(parents=True, exist_ok=True)

    def write(name: str, content: bytes) -> dict[str, str | int]:
        (folder / name).write_bytes(content)
        return {"path": name, "bytes": len(content), "sha256": hashlib.sha256(content).hexdigest()}

    manifest: dict[str, object] = {
        "version": FORMAT_VERSION,
        "family": model.family,
        "parameters": sum(weight.numel() for weight in weights.values()),
        "vocabulary": write("vocabulary.json", vocabulary),
        "weights": [write(f"weights-{n}.safetensors", save(s)) for n, s in enumerate(shards, 1)],
    }
    if descriptions:
        manifest["descriptions"] = {
            "entities": write("descriptions.json", json.dumps(descriptions.entities).encode()),
            "vectors": write("descriptions.safetensors", save(quantise(descriptions.weights))),
        }
    (folder / "manifest.json").write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")
