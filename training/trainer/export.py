"""Writes a model folder: manifest, vocabulary, and int8 weights with a scale for each row."""

import hashlib
import json
from pathlib import Path

import torch
from safetensors.torch import save
from torch import Tensor

from trainer.descriptions import Descriptions
from trainer.model import Triples2Text

# A family's folders carry the version of the format that brought the family in.
FORMAT_VERSIONS = {"writer": 2}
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
    more: dict[str, object] = {}
    if descriptions:
        names, vectors = json.dumps(descriptions.entities).encode(), quantise(descriptions.weights)
        more["descriptions"] = {
            "entities": write_file(folder, "descriptions.json", names),
            "vectors": write_file(folder, "descriptions.safetensors", save(vectors)),
        }
    write_model(folder, model.family, model.inference_weights(), vocabulary, int8, more)


def write_file(folder: Path, name: str, content: bytes) -> dict[str, str | int]:
    """Gives the file's entry in the manifest."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(content)
    return {"path": name, "bytes": len(content), "sha256": hashlib.sha256(content).hexdigest()}


def write_model(
    folder: Path,
    family: str,
    weights: dict[str, Tensor],
    vocabulary: bytes,
    int8: bool,
    more: dict[str, object],
) -> None:
    """`more` holds the manifest's fields that are particular to the family."""
    shards = shard(quantise(weights) if int8 else weights, MAX_FILE_BYTES - HEADER_ROOM)
    manifest = {
        "version": FORMAT_VERSIONS.get(family, 1),
        "family": family,
        "parameters": sum(weight.numel() for weight in weights.values()),
        "vocabulary": write_file(folder, "vocabulary.json", vocabulary),
        "weights": [
            write_file(folder, f"weights-{n}.safetensors", save(s)) for n, s in enumerate(shards, 1)
        ],
        **more,
    }
    (folder / "manifest.json").write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")
