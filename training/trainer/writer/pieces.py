"""Cuts a pretrained tokenizer down to the pieces that a text without names needs."""

import json
import re
from collections import Counter
from collections.abc import Iterable

from tokenizers import Tokenizer, models

from trainer.transformer.subwords import UNKNOWN, splitter

# The pretrained piece whose embedding each special token starts from. A slot starts as a name,
# which a pretrained model already knows to copy.
ORIGINS = {
    **{"<pad>": "<pad>", "<start>": "<pad>", "<end>": "</s>", UNKNOWN: "<unk>"},
    **{"<real>": "▁Wikipedia", "<noun>": "▁city", "<more>": "▁continued", "<ended>": "▁former"},
    **{"<defines>": "▁definition", "<phrase>": "▁phrase", "<closed>": "▁closed"},
    **{"<list>": "▁list", "<long>": "▁long"},
}
NAMES = "Jordan Victoria Lincoln Orlando Hamilton Phoenix Madison Sydney Austin Chelsea Florence "
NAMES += "Douglas Hudson Stanley Franklin Warren Dallas Vienna Oxford Kent"


def cut(
    pretrained: Tokenizer, texts: Iterable[str], special: list[str], size: int
) -> tuple[Tokenizer, list[int]]:
    """Gives the tokenizer, and for each of its pieces the pretrained one that it starts from.

    It keeps the pieces of the texts, then the commonest in lower case, for words never seen.
    """
    scores: dict[str, float] = dict(json.loads(pretrained.to_str())["model"]["vocab"])
    plain = [piece for piece in scores if not piece.startswith("<")]
    whole = _unigram(special, {piece: scores[piece] for piece in plain})
    used = Counter(p for encoded in whole.encode_batch(list(texts)) for p in encoded.tokens)
    wanted = [
        *(piece for piece in plain if re.fullmatch(r"[▁a-z'-]", piece)),
        *(piece for piece, _ in used.most_common() if piece in scores and piece[0] != "<"),
        *(piece for piece in plain if re.fullmatch("▁?[a-z]+", piece)),
    ]
    kept = list(dict.fromkeys(wanted))[: size - len(special)]
    names = iter(NAMES.split())
    origins = [ORIGINS.get(token) or f"▁{next(names)}" for token in special]
    origins += kept
    ids = pretrained.get_vocab()
    return _unigram(special, {piece: scores[piece] for piece in kept}), [ids[o] for o in origins]


def _unigram(special: list[str], scores: dict[str, float]) -> Tokenizer:
    pieces = [*((token, 0.0) for token in special), *((p, round(s, 3)) for p, s in scores.items())]
    tokenizer = Tokenizer(models.Unigram(pieces, special.index(UNKNOWN), False))
    tokenizer.pre_tokenizer = splitter()
    tokenizer.add_special_tokens(special)
    return tokenizer
