"""Cuts text into pieces: slots for names, dates, numbers and the definition, and other words.

Each word is given a one-letter class, so that a kind of slot is a regular expression over them.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from spacy.tokens import Span, Token

from splitter import words


class Kind(Enum):
    WORD = auto()
    NAME = auto()
    DATE = auto()
    NUMBER = auto()
    DEFINITION = auto()


@dataclass(frozen=True)
class Piece:
    span: Span
    kind: Kind

    @property
    def is_slot(self) -> bool:
        return self.kind is not Kind.WORD

    @property
    def word(self) -> str:
        """In lower case. A slot has none, so that no rule takes a name for a word."""
        return "" if self.is_slot else self.span.text.lower()

    @property
    def token(self) -> Token:
        return self.span[-1]

    @property
    def tag(self) -> str:
        return "" if self.is_slot else self.token.tag_


# N capitalised  M month  Y year  9 number  u unit  d determiner  a adjective  n noun  r adverb
# s possessive 's  o of  p particle in a name  & and  1 one  x anything else
NOUN_PHRASE = r"d?(?:[anNMY9u]|(?<=d)r(?=a)|(?<=[nN])s|(?<=N)p+(?=N))*"
QUOTED = r'"[^"]+"'
NAME = rf"{NOUN_PHRASE}(?:{QUOTED}[nN]*|N(?:[nN9]|[as]+(?=[nN]))*(?:Y(?![an]))?s?)"
MODIFIERS = rf"(?:[anNMY9urps&]|{QUOTED}|(?<=a),|,(?=[anNY9,]*&[anN]))*"
SLOTS = {
    Kind.DATE: re.compile(r"(?:9M,?Y|M9,?Y|M,?Y|9M|M9|Y)(?![Nu]|[an]+N)"),
    Kind.NAME: re.compile(rf"{NAME}(?:o{NAME})*"),
    Kind.NUMBER: re.compile(r"[9Y]+u*|M"),
}
OF_WHAT = rf"d?[anNY9ups]*(?:{QUOTED}|[nN])(?:,N+(?![anN]))*"
DEFINITION = re.compile(rf"(?:d|1od?)?{MODIFIERS}[nN](?:o{OF_WHAT})*")


def pieces_of(span: Span, opens_with_definition: bool = False) -> list[Piece]:
    spans = list(_words(span))
    classes = "".join(map(_class_of, spans))
    pieces = []
    start = 0
    while start < len(spans):
        slots = {Kind.DEFINITION: DEFINITION} if opens_with_definition and not start else SLOTS
        matches = ((kind, pattern.match(classes, start)) for kind, pattern in slots.items())
        kind, end = next(
            ((k, match.end()) for k, match in matches if match), (Kind.WORD, start + 1)
        )
        pieces.append(Piece(span.doc[spans[start].start : spans[end - 1].end], kind))
        start = end
    return list(_join_addresses(pieces))


def _words(span: Span) -> Iterator[Span]:
    """Undoes the tokeniser's cuts within a word, as in "co-founded", "1935-36" and "$5"."""
    start = span.start
    for token in span:
        is_last = token.i + 1 == span.end
        if is_last or token.whitespace_ or _stands_alone(token) or _stands_alone(token.nbor()):
            yield span.doc[start : token.i + 1]
            start = token.i + 1


def _stands_alone(token: Token) -> bool:
    return token.text in (",", '"', ";", ":") or token.tag_ == "POS"


def _class_of(word: Span) -> str:
    text = word.text
    token = word[-1]
    if text in (",", '"'):
        return text
    if text in words.MONTHS:
        return "M"
    if re.fullmatch(r"(mid-)?(1\d|20)\d\ds?([-\u2013/]\d{2,4})?", text):
        return "Y"
    if text.lower() in words.UNITS and token.i and _is_quantity(word.doc[word.start - 1]):
        return "u"
    opens_sentence = word[0].is_sent_start and word[0].pos_ != "PROPN"
    if any(map(str.isupper, text)) and not opens_sentence:
        return "N"
    if re.fullmatch(r"\d+(st|nd|rd|th)", text):
        return "a"
    if text.lower() == "one":
        return "1"
    if any(map(str.isdigit, text)) or (token.tag_ == "CD" and token.like_num):
        return "9"
    with_neighbours = word.doc[word.start - 1 : word.end + 1]
    if text in words.NAME_PARTICLES or (
        text == "and" and with_neighbours.text in words.NAMES_WITH_AND
    ):
        return "p"
    if text.lower() in ("a", "an", "the"):
        return "d"
    if token.tag_.startswith("NN"):
        return "n"
    if token.tag_.startswith("JJ") or token.dep_ in ("amod", "compound", "nmod"):
        return "a"
    if token.tag_ in ("RB", "RBS"):
        return "r"
    return "s" if token.tag_ == "POS" else {"of": "o", "and": "&"}.get(text, "x")


def _is_quantity(token: Token) -> bool:
    return token.like_num or token.lower_ in words.UNITS


def _join_addresses(pieces: list[Piece]) -> Iterator[Piece]:
    """Makes one name of "Cuero, Texas", but not of "Ann, Bo and Cy"."""
    start = 0
    while start < len(pieces):
        last = start
        while pieces[last].kind is Kind.NAME and _name_follows(pieces[last + 1 :], ","):
            last += 2
        rest = pieces[last + 1 :]
        is_name = not pieces[last].token.is_lower
        if (
            last == start
            or not is_name
            or _name_follows(rest, "and")
            or _name_follows(rest, ",", "and")
        ):
            yield from pieces[start : last + 1]
        else:
            doc = pieces[start].span.doc
            yield Piece(doc[pieces[start].span.start : pieces[last].span.end], Kind.NAME)
        start = last + 1


def _name_follows(pieces: list[Piece], *separators: str) -> bool:
    count = len(separators)
    if len(pieces) <= count or tuple(piece.word for piece in pieces[:count]) != separators:
        return False
    name = pieces[count]
    return name.kind is Kind.NAME and name.span[0].text not in ("a", "an")
