"""Learns the one vocabulary that inputs and texts share."""

from collections.abc import Iterable
from typing import Any

from tokenizers import Regex, Tokenizer, models, pre_tokenizers, trainers

from trainer.transformer.recipe import Recipe

UNKNOWN = "<unknown>"


def splitter() -> pre_tokenizers.PreTokenizer:
    """A piece keeps the space before it, as `▁`, so joining the pieces gives the text back."""
    return pre_tokenizers.Sequence(
        [
            pre_tokenizers.Metaspace(prepend_scheme="never"),
            pre_tokenizers.Split(Regex(r"▁?[\p{L}\p{M}]+|▁?\p{N}+|▁?[^▁]"), "isolated"),
        ]
    )


def learn(texts: Iterable[str], special: list[str], recipe: Recipe) -> Tokenizer:
    tokenizer = Tokenizer(models.BPE(unk_token=UNKNOWN))
    settings: dict[str, Any] = {"vocab_size": recipe.vocabulary, "special_tokens": special}
    settings["show_progress"] = False
    trainer: trainers.Trainer = trainers.BpeTrainer(**settings)
    if recipe.units == "words":
        tokenizer = Tokenizer(models.WordLevel(unk_token=UNKNOWN))
        trainer = trainers.WordLevelTrainer(**settings)
    tokenizer.pre_tokenizer = splitter()
    tokenizer.train_from_iterator(texts, trainer)
    if recipe.units == "words":
        # The JavaScript library has no word-level model. WordPiece with no word pieces is one.
        tokenizer.model = models.WordPiece(tokenizer.get_vocab(), unk_token=UNKNOWN)
    return tokenizer
