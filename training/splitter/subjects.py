"""Decides whether a sentence is about the lead's entity, and how it refers to it."""

import re
from dataclasses import dataclass

from spacy.tokens import Span

from splitter import words
from splitter.dropped import Dropped, Reason

NAME_SLOT = "<name>"


@dataclass(frozen=True)
class Topic:
    """What the first sentence says that the others depend on."""

    name: str
    definition: str
    copula: str

    @property
    def is_plural(self) -> bool:
        return self.copula in ("are", "were")

    @property
    def is_past(self) -> bool:
        return self.copula in ("was", "were")

    @property
    def is_former(self) -> bool:
        """Whether, as for "a former player", the definition's tense is not that of its deeds."""
        return (
            bool(re.search(r"\b(former|retired|defunct)\b", self.definition)) and not self.is_past
        )

    @property
    def nouns(self) -> list[str]:
        """What it is: "town" and "parish" for "a market town and civil parish of Kent"."""
        phrase = self.definition.split(" of ")[0].lower()
        return re.findall(r"(\w+)(?=,| and |$)", phrase)

    def answers_to(self, noun: str) -> bool:
        synonyms = {word for group in words.SYNONYMS if noun in group for word in group}
        return not {noun, *synonyms}.isdisjoint(self.nouns)


@dataclass(frozen=True)
class Subject:
    span: Span
    in_target: str
    in_clause: str = ""
    """Empty for the entity itself; "its capital" for something that it has."""


def subject_of(sentence: Span, topic: Topic, follows_topic: bool) -> Subject:
    """`follows_topic` says that the sentence before was about the entity too."""
    span = _grammatical_subject(sentence)
    text = span.text
    first, _, rest = text.lower().partition(" ")
    if first in ("it", "its", "they", "their", "the") and not follows_topic:
        raise Dropped(Reason.NEEDS_CONTEXT)

    if first in words.PRONOUNS and not rest and (first == "they") == topic.is_plural:
        return Subject(span, first)
    if _is_name(text, topic.name):
        return Subject(span, NAME_SLOT)
    is_plural = topic.is_plural or any(token.lower_ in ("they", "their") for token in sentence)
    if first == "the" and topic.answers_to(rest) and not is_plural:
        return Subject(span, "it")
    if first == "the" and rest in words.ATTRIBUTES:
        return Subject(span, f"the {rest}", f"its {rest}")
    is_plain = all(token.is_lower and token.pos_ in ("NOUN", "ADJ") for token in span[1:])
    if first in words.POSSESSIVES and rest and is_plain:
        return Subject(span, text.lower(), text.lower())
    raise Dropped(Reason.OTHER_SUBJECT)


def _grammatical_subject(sentence: Span) -> Span:
    for token in sentence.root.lefts:
        if token.dep_ in ("nsubj", "nsubjpass"):
            is_complex = any(child.dep_ in ("prep", "conj") for child in token.rights)
            end = token.right_edge.i if is_complex else token.i
            return sentence.doc[token.left_edge.i : end + 1]
    raise Dropped(Reason.OTHER_SUBJECT)


def _is_name(text: str, name: str) -> bool:
    """The name, or what is left of it without some words: "Palme" or "Olof Palme"."""
    given, whole = (re.findall(r"\w+", re.sub("^[Tt]he ", "", each)) for each in (text, name))
    is_common_noun = text.lower().startswith("the ") and len(given) == 1 < len(whole)
    return bool(given) and set(given) <= set(whole) and not is_common_noun
