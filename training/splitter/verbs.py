"""Cuts the pieces of a sentence into verb phrases, as they are written."""

from dataclasses import dataclass, field

from splitter import words
from splitter.dropped import Dropped, Reason
from splitter.pieces import Kind, Piece

LINKS = {",", "and", "but", *words.RELATIVES}


@dataclass
class VerbPhrase:
    """In ", who later served as A": the link ", who", the group "later served", and "as A"."""

    link: list[str]
    group: list[Piece]
    complement: list[Piece] = field(default_factory=list)

    @property
    def verb(self) -> Piece:
        return self.group[-1]

    @property
    def is_finite(self) -> bool:
        return any(piece.tag in ("VBD", "VBP", "VBZ", "MD") for piece in self.group)


def is_verb(piece: Piece) -> bool:
    token = piece.token
    is_modifier = token.dep_ in ("amod", "compound", "nmod") and token.head.i > token.i
    is_preposition = piece.word in ("according", "including")
    return piece.tag.startswith(("VB", "MD")) and not (is_modifier or is_preposition)


def verb_phrases(pieces: list[Piece]) -> list[VerbPhrase]:
    phrases: list[VerbPhrase] = []
    pending: list[Piece] = []
    for piece in pieces:
        adverbs = _take_adverbs(pending)
        if not _heads_phrase(piece, pending[-1] if pending else None):
            pending += [*adverbs, piece]
        elif phrases and not pending and phrases[-1].verb.word in words.AUXILIARIES:
            phrases[-1].group += [*adverbs, piece]
        else:
            link: list[str] = []
            while pending and pending[-1].word in LINKS:
                link.insert(0, pending.pop().word)
            if phrases:
                phrases[-1].complement = pending
            elif pending:
                raise Dropped(Reason.SUBORDINATE)
            phrases.append(VerbPhrase(link, [*adverbs, piece]))
            pending = []
    if not phrases:
        raise Dropped(Reason.UNCLEAR_VERB)
    phrases[-1].complement = pending
    return phrases


def _heads_phrase(piece: Piece, previous: Piece | None) -> bool:
    """The second verbs of "known for writing" and "the first to be built" do not."""
    if previous is None:
        return is_verb(piece)
    if piece.word in words.ADJECTIVES:
        return previous.word == "," or previous.kind is Kind.DEFINITION
    is_preposition = previous.tag in ("IN", "TO") and previous.word != "that"
    return is_verb(piece) and not is_preposition and previous.word not in words.AUXILIARIES


def _take_adverbs(pending: list[Piece]) -> list[Piece]:
    """Removes the adverbs at the end of `pending`, and returns them."""
    adverbs: list[Piece] = []
    while pending and (pending[-1].tag.startswith("RB") or pending[-1].word in ("best", "better")):
        adverbs.insert(0, pending.pop())
    return adverbs
