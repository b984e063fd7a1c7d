"""Makes a training pair of a parsed lead: its clauses, and the text that they should become."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from spacy.tokens import Doc, Span

from splitter import checks, words
from splitter.complements import divide
from splitter.dropped import Dropped, Reason
from splitter.leads import STAND_IN, Lead
from splitter.pieces import Kind, Piece, pieces_of
from splitter.predicates import predicates_of
from splitter.subjects import NAME_SLOT, Subject, Topic, subject_of


@dataclass(frozen=True)
class Pair:
    entity: str
    clauses: list[str]
    target: str
    slots: dict[str, str]


@dataclass(frozen=True)
class Sentence:
    """Until the lead's slots are numbered, each is known by the position of its first token."""

    clauses: list[str]
    target: str
    slots: dict[str, str]


def pair_of(lead: Lead, doc: Doc, later_sentences: Counter[str]) -> Pair:
    """Raises `Dropped` if the first sentence cannot be split. Counts what becomes of the others."""
    checks.check_name(lead.name)
    first, *others = doc.sents
    topic, opening = _first_sentence(first, lead.name)
    kept = [opening]
    follows_kept = True
    follows_topic = True
    for sentence in others:
        is_about_topic = False
        try:
            subject = subject_of(sentence, topic, follows_topic)
            is_about_topic = not subject.in_clause or subject.in_target.startswith("the ")
            kept.append(_later_sentence(sentence, subject, topic, follows_kept))
            later_sentences["kept"] += 1
            follows_kept = True
        except Dropped as dropped:
            later_sentences[dropped.reason] += 1
            follows_kept = False
        follows_topic = is_about_topic
    return _numbered(lead, kept)


def _first_sentence(sentence: Span, name: str) -> tuple[Topic, Sentence]:
    checks.check_sentence(sentence)
    doc = sentence.doc
    copula = next((token for token in sentence if token.text in words.COPULAS), None)
    if copula is None or doc[0].text != STAND_IN:
        raise Dropped(Reason.NO_DEFINITION)
    rest = pieces_of(_unstopped(doc[copula.i + 1 : sentence.end]), opens_with_definition=True)
    if not rest or rest[0].kind is not Kind.DEFINITION:
        raise Dropped(Reason.NO_DEFINITION)
    after = pieces_of(doc[1 : copula.i + 1]) + rest
    aside = after[: -len(rest) - 1]
    if all(piece.kind is Kind.NAME or piece.word in words.BEFORE_ALIAS for piece in aside):
        # Honours and other forms of the name, as in "Ann Lee, FRS, was", go as brackets do.
        after = after[len(aside) :]
    topic = Topic(name, rest[0].span.text, copula.text)
    checks.check_definition(rest, topic)
    return topic, _split([], Subject(doc[:1], NAME_SLOT), after, topic)


def _later_sentence(sentence: Span, subject: Subject, topic: Topic, follows_kept: bool) -> Sentence:
    checks.check_sentence(sentence)
    if not follows_kept and any(token.text == "also" for token in sentence):
        raise Dropped(Reason.NEEDS_CONTEXT)
    before = pieces_of(sentence.doc[sentence.start : subject.span.start])
    after = pieces_of(_unstopped(sentence.doc[subject.span.end : sentence.end]))
    return _split(before, subject, after, topic)


def _unstopped(span: Span) -> Span:
    """Without its full stop, unless that is part of "Inc." or "D.C."."""
    return span[:-1] if len(span) and span[-1].text == "." else span


def _split(before: list[Piece], subject: Subject, after: list[Piece], topic: Topic) -> Sentence:
    clauses = [
        _spaced([subject.in_clause, *predicate.verb, *_texts(complement, without="also")])
        for predicate in predicates_of(before, subject, after, topic)
        for complement in divide(predicate)
    ]
    target = _spaced([*_texts(before), subject.in_target, *_texts(after)])
    slots = [piece for piece in before + after if piece.is_slot]
    for slot in slots:
        checks.check_slot(slot.span)
    for clause in clauses:
        checks.check_clause(clause)
    checks.check_claims(target, clauses)
    values = {_placeholder(slot): slot.span.text for slot in slots}
    return Sentence(clauses, f"{target[0].upper()}{target[1:]}.", values)


def _placeholder(slot: Piece) -> str:
    return f"<{slot.span.start}>"


def _texts(pieces: list[Piece], without: str | None = None) -> list[str]:
    return [piece.word or _placeholder(piece) for piece in pieces if piece.word != without]


def _spaced(texts: Iterable[str]) -> str:
    return re.sub(r" (?=,|'s\b|' )", "", " ".join(filter(None, texts)))


def _numbered(lead: Lead, sentences: list[Sentence]) -> Pair:
    """Numbers the slots in the order of the target, so that the name is <1>."""
    values = {NAME_SLOT: lead.name}
    for sentence in sentences:
        values |= sentence.slots
    numbers = {slot: f"<{number}>" for number, slot in enumerate(values, 1)}

    def renumber(text: str) -> str:
        return re.sub(r"<\w+>", lambda slot: numbers[slot[0]], text)

    clauses = [renumber(clause) for sentence in sentences for clause in sentence.clauses]
    if len(clauses) < 2:
        raise Dropped(Reason.ONE_CLAUSE)
    target = renumber(" ".join(sentence.target for sentence in sentences))
    slots = {numbers[slot]: value for slot, value in values.items()}
    return Pair(lead.entity, clauses, target, slots)
