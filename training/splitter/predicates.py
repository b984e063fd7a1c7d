"""Finds what a sentence says of its subject: each verb, made finite, with the words after it."""

from dataclasses import dataclass, replace

from splitter import words
from splitter.attachment import is_about_subject
from splitter.dropped import Dropped, Reason
from splitter.pieces import Kind, Piece
from splitter.subjects import Subject, Topic
from splitter.tenses import Verb, finite_verb, is_passive
from splitter.verbs import VerbPhrase, is_verb, verb_phrases


@dataclass(frozen=True)
class Predicate:
    verb: Verb
    complement: list[Piece]


def predicates_of(
    before: list[Piece], subject: Subject, after: list[Piece], topic: Topic
) -> list[Predicate]:
    """`before` and `after` are the pieces on each side of the subject."""
    phrases = verb_phrases(after)
    if not any(phrase.is_finite and set(phrase.link) <= {","} for phrase in phrases):
        raise Dropped(Reason.UNCLEAR_VERB)
    if subject.in_target in words.PRONOUNS and phrases[0].link:
        raise Dropped(Reason.MALFORMED)  # "The town, founded in…" cannot become "It, founded in…".
    predicates = _made_finite(phrases, subject, topic)

    opening = _without_comma(before)
    if not opening:
        return predicates
    has_verb = any(map(is_verb, opening))
    if opening[0].tag == "IN" and not has_verb:  # "In 1990, she won…"
        if len(predicates) > 1:
            raise Dropped(Reason.CLAIMS_MORE)  # It may date the first verb, or all of them.
        return [replace(predicates[0], complement=predicates[0].complement + opening)]
    if subject.in_clause:
        raise Dropped(Reason.OTHER_SUBJECT)
    if opening[0].span[0].lower_ in ("a", "an") and not has_verb:  # "A Democrat, she won…"
        if any(piece.word == "since" for piece in opening):
            raise Dropped(Reason.UNCLEAR_VERB)
        return [Predicate(("was" if topic.is_former else topic.copula,), opening), *predicates]
    fronted = _made_finite(verb_phrases(opening), subject, topic)  # "Born in Rome, she…"
    if len(fronted) > 1 and not all(is_passive(predicate.verb) for predicate in fronted):
        raise Dropped(Reason.UNCLEAR_VERB)
    return fronted + predicates


def _made_finite(phrases: list[VerbPhrase], subject: Subject, topic: Topic) -> list[Predicate]:
    predicates: list[Predicate] = []
    for index, phrase in enumerate(phrases):
        if index and not is_about_subject(phrase, phrases[:index], subject):
            raise Dropped(Reason.SUBORDINATE)
        previous = predicates[-1] if index and {"and", "but"} & set(phrase.link) else None
        verb = finite_verb(phrase, previous.verb if previous else None, topic)
        if previous and not previous.complement and is_passive(previous.verb) and is_passive(verb):
            # "was written and directed by A"
            predicates[-1] = replace(previous, complement=phrase.complement)
        predicates.append(Predicate(verb, phrase.complement))
    if any(not predicate.complement for predicate in predicates):
        raise Dropped(Reason.UNCLEAR_VERB)
    return [role for predicate in predicates for role in _roles_apart(predicate)]


def _roles_apart(predicate: Predicate) -> list[Predicate]:
    """Makes two predicates of "is a borough and the seat of A"."""
    pieces = predicate.complement
    if predicate.verb[-1] not in words.COPULAS:
        return [predicate]
    for index, piece in enumerate(pieces[1:-1], 1):
        article = pieces[index + 1].span[0]
        is_role = article.head.dep_ == "conj" and article.head.head.dep_ == "attr"
        is_role = is_role or _is_plain_definition(_without_comma(pieces[:index]))
        if piece.word == "and" and article.text in ("a", "an", "the") and is_role:
            first = replace(predicate, complement=_without_comma(pieces[:index]))
            if _lacks_scope(first.complement):
                break
            return [first, *_roles_apart(replace(predicate, complement=pieces[index + 1 :]))]
    return [predicate]


def _lacks_scope(pieces: list[Piece]) -> bool:
    """As the first role of "the oldest school and the largest college in A" would."""
    tokens = [token for piece in pieces for token in piece.span]
    is_ranked = any(token.tag_ in ("JJS", "RBS") or token.text in words.RANKS for token in tokens)
    return is_ranked and not any(token.tag_ == "IN" for token in tokens)


def _is_plain_definition(pieces: list[Piece]) -> bool:
    """Whether there is no second noun to which "and" could join what follows."""
    return [piece.kind for piece in pieces] == [Kind.DEFINITION] and " of " not in pieces[
        0
    ].span.text


def _without_comma(pieces: list[Piece]) -> list[Piece]:
    return pieces[:-1] if pieces and pieces[-1].word == "," else pieces
