"""`python -m trainer.judge.meanings OUT`: how near each common word is to a few named themes.

The selector reads a predicate that it never saw through this table.
"""

import json
import sys
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
WORDS = 12_000
THEMES = {
    "kind": "type kind category genre class sort species style",
    "work": "occupation profession career job role position office",
    "maker": "creator author director founder maker artist designer builder",
    "place": "place location country city region town state origin",
    "beginning": "birth born founded created established opened released built",
    "ending": "death died dissolved closed ended buried demolished",
    "time": "date year time period month day season",
    "family": "spouse child parent mother father relative sibling",
    "membership": "member team party club league organisation owner affiliation",
    "fame": "award known notable famous prize honour achievement",
    "measure": "length height weight area size total count elevation population",
    "identifier": "id code identifier number index key reference postal",
    "media": "image logo photo website url link page file caption",
    "name": "name title label alias nickname abbreviation",
}


def meanings(words: list[str], embed: Callable[[list[str]], Tensor]) -> dict[str, object]:
    """A word gets a digit for each theme: 0 if it is no nearer than most words, and 9 at most."""
    vectors = functional.normalize(embed(words))
    nearness = []
    for seeds in THEMES.values():
        cosines = vectors @ functional.normalize(embed(seeds.split())).T
        nearness.append(cosines.topk(2).values.mean(1))
    scores = torch.stack(nearness, dim=1)
    digits = ((scores - scores.mean(0)) / scores.std(0) * 2).round().clamp(0, 9).int().tolist()
    rows = ("".join(map(str, row)) for row in digits)
    return {"themes": list(THEMES), "words": dict(zip(words, rows, strict=True))}


def main(out: Path) -> None:
    from transformers import AutoModel, AutoTokenizer

    tokenizer, model = AutoTokenizer.from_pretrained(ENCODER), AutoModel.from_pretrained(ENCODER)

    @torch.no_grad()
    def embed(words: list[str]) -> Tensor:
        batch = tokenizer(words, padding=True, return_tensors="pt")
        states: Tensor = model(**batch).last_hidden_state * batch["attention_mask"][..., None]
        return states.sum(1)

    # The encoder's own vocabulary lists whole words by frequency.
    pieces = tokenizer.convert_ids_to_tokens(list(range(len(tokenizer))))
    common = [piece for piece in pieces if piece.isascii() and piece.isalpha() and len(piece) > 1]
    words = list(dict.fromkeys([*common[:WORDS], *" ".join(THEMES.values()).split()]))
    out.write_text(json.dumps(meanings(words, embed)), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
