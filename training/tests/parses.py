"""Builds spaCy documents from written parses, so that tests need no downloaded model."""

from spacy.tokens import Doc
from spacy.vocab import Vocab

PARTS_OF_SPEECH = {"NNP": "PROPN", "NN": "NOUN", "JJ": "ADJ", "VB": "VERB"}


def parsed(*sentences: str, vocab: Vocab | None = None) -> Doc:
    """A token is `word/TAG/dependency/head`, where the head is the nearest token of that word."""
    words, tags, deps, heads = [], [], [], []
    for sentence in sentences:
        tokens = [token.split("/") for token in sentence.split()]
        root = next(index for index, token in enumerate(tokens) if token[2:3] == ["ROOT"])
        start = len(words)
        for index, (word, *parse) in enumerate(tokens):
            tag, dep, *head = parse or (word, "punct")
            named = [place for place, token in enumerate(tokens) if [token[0]] == head]
            heads.append(start + min(named or [root], key=lambda place: abs(place - index)))
            words.append(word)
            tags.append(tag)
            deps.append(dep)
    spaces = [following not in (",", ".") for following in [*words[1:], "."]]
    pos = [PARTS_OF_SPEECH.get(tag[:3], PARTS_OF_SPEECH.get(tag[:2], "X")) for tag in tags]
    return Doc(vocab or Vocab(), words, spaces, tags=tags, pos=pos, deps=deps, heads=heads)
