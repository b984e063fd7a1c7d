"""Divides what follows a verb among several clauses, where together they say as much as it does.

Whatever cannot safely be divided stays whole, as in "served as A from B to C".
"""

from itertools import pairwise

from splitter import words
from splitter.dropped import Dropped, Reason
from splitter.pieces import Kind, Piece
from splitter.predicates import Predicate
from splitter.tenses import is_passive

Phrase = list[Piece]

SUBORDINATORS = {"although", "because", "if", "that", "though", "whereas", "whether", "while"}


def divide(predicate: Predicate) -> list[Phrase]:
    """The complement of each clause of `predicate`."""
    _check(predicate.complement)
    parts = _by_repetition(_phrases(predicate.complement))
    if len(parts) == 1:
        parts = _by_preposition(predicate, parts[0])
    return [complement for phrases in parts for complement in _by_member(predicate, phrases)]


def _check(complement: Phrase) -> None:
    for piece in complement:
        is_pronoun = piece.word in words.PRONOUNS
        if piece.tag.startswith("W") or is_pronoun or piece.word in SUBORDINATORS:
            raise Dropped(Reason.SUBORDINATE)
    if complement[-1].tag in ("IN", "TO", "DT", "CC", ",") or complement[0].tag in ("CC", ","):
        raise Dropped(Reason.MALFORMED)
    for piece, following in pairwise(complement):
        is_boundary = following.tag in ("IN", "TO", "CC", ",", "RB") and following.word != "of"
        if piece.kind is Kind.DEFINITION and not is_boundary:
            raise Dropped(Reason.NO_DEFINITION)  # The slot holds only a part of it.
        if piece.word == "and" and following.tag == "NNS" and _may_be_verb(following):
            raise Dropped(Reason.UNCLEAR_VERB)
        if piece.tag.startswith("NN") and following.span[0].text == "the":
            raise Dropped(Reason.MALFORMED)


def _may_be_verb(plural: Piece) -> bool:
    """A tagger takes the verb of "taught A and figures in B" for a noun."""
    token = plural.token
    return token.head.pos_ == "PROPN" and any(child.dep_ == "prep" for child in token.rights)


def _phrases(complement: Phrase) -> list[Phrase]:
    """Cuts before each preposition, or before the "and" in front of it. Commas there go."""
    phrases: list[Phrase] = [[complement[0]]]
    for previous, piece in pairwise(complement):
        opens = piece.tag == "IN" and piece.word not in ("of", "than") and previous.tag != "IN"
        if not (opens or (previous.word == "," and piece.word in words.DIRECTIONS)):
            phrases[-1].append(piece)
            continue
        conjunction = [phrases[-1].pop()] if previous.word == "and" else []
        if phrases[-1][-1].word == ",":
            phrases[-1].pop()
        phrases.append([*conjunction, piece])
    return [phrase for phrase in phrases if phrase]


def _by_repetition(phrases: list[Phrase]) -> list[list[Phrase]]:
    """Divides "as A from B to C and from D to E", where the ends have one shape."""
    for index, phrase in enumerate(phrases):
        if phrase[0].word == "and":
            stem = phrases[:index]
            ends = [[phrase[1:], *phrases[index + 1 :]]]
            size = len(ends[0])
            while _shape(stem[-size:]) == _shape(ends[0]):
                ends.insert(0, stem[-size:])
                stem = stem[:-size]
            if len(ends) > 1 and not any(each[0].word == phrase[1].word for each in stem):
                return [stem + end for end in ends]
    return [phrases]


def _shape(phrases: list[Phrase]) -> list[str | Kind]:
    return [piece.word or piece.kind for phrase in phrases for piece in phrase]


def _by_preposition(predicate: Predicate, phrases: list[Phrase]) -> list[list[Phrase]]:
    """Divides "was born on A in B" and "is a village in A"."""
    if any(phrase[0].word == "and" for phrase in phrases):
        return [phrases]
    pieces = [piece for phrase in phrases for piece in phrase]
    if any(piece.tag.startswith("VB") for piece in pieces):
        return [phrases]
    if sum(piece.kind is Kind.DATE for piece in pieces) > 1:
        return [phrases]  # "in A on B, in C on D" is two events.
    if _leaves_definition(phrases):
        # A poet "from A in B" is not in B.
        prepositions = words.LOCATIVES if phrases[1][0].word in words.LOCATIVES else frozenset()
        return [phrases[:1], *_circumstances(phrases[1:], prepositions)]
    is_intransitive = predicate.verb[-1] in ("died", "lies", "opened", "premiered")
    is_plain = len(predicate.verb) == 1 + is_passive(predicate.verb)
    if predicate.verb[-1] in words.SINGLE_EVENTS and (
        is_passive(predicate.verb) or is_intransitive
    ):
        has_agent = predicate.verb[-1] not in words.AGENTLESS
        is_derived = (predicate.verb[-1], phrases[0][0].word) == ("based", "on")
        if is_plain and not is_derived:
            return _circumstances(phrases, words.LOCATIVES | ({"by"} if has_agent else set()))
    return [phrases]


def _leaves_definition(phrases: list[Phrase]) -> bool:
    """Whether the phrase after the definition is as true of the subject: "a song by A"."""
    if len(phrases) < 2 or len(phrases[0]) > 1 or phrases[0][0].kind is not Kind.DEFINITION:
        return False
    definition = phrases[0][0].span
    preposition = phrases[1][0].word
    if definition[0].text not in ("a", "an"):
        return False  # "The largest city in A" needs its A.
    if preposition in words.LOCATIVES:
        return definition[-1].lower_ in words.PLACES
    is_whole = " of " not in definition.text and phrases[1][-1].kind is Kind.NAME
    is_range = len(phrases) > 2 and phrases[2][0].word == "to"
    return preposition in ("from", "by") and is_whole and not is_range


def _circumstances(phrases: list[Phrase], prepositions: frozenset[str]) -> list[list[Phrase]]:
    """Once a phrase stays with the one before it, so do the rest, which may be about that one."""
    parts = [phrases[:1]]
    for previous, phrase in pairwise(phrases):
        is_list = any(piece.word == "and" for piece in previous)
        follows_slot = len(parts[-1]) == 1 and previous[-1].is_slot and not is_list
        names_something = phrase[-1].is_slot and phrase[-1].kind is not Kind.NUMBER
        is_agents_place = previous[0].word == "by" and len(previous) > 2
        if (
            phrase[0].word in prepositions
            and follows_slot
            and names_something
            and not is_agents_place
        ):
            parts.append([phrase])
        else:
            parts[-1].append(phrase)
    return parts


def _by_member(predicate: Predicate, phrases: list[Phrase]) -> list[Phrase]:
    """Divides "stars A, B and C". Only a list at the end has a scope that is certain."""
    whole = [piece for phrase in phrases for piece in phrase]
    last = phrases[-1]
    listed = last[1:] if last[0].tag == "IN" else last
    stem = whole[: len(whole) - len(listed)]
    members = _members(listed)
    said = {*predicate.verb, *(piece.word for piece in stem)}
    is_identity = not stem and predicate.verb[-1] in words.COPULAS  # "Its members are A and B"
    if not members or is_identity or said & {*words.COLLECTIVES, "and", "to"}:
        return [whole]
    are_dates = members[0].kind is Kind.DATE
    are_teams = last[0].word in ("for", "with") and members[0].span[0].text == "the"
    if any(piece.kind is Kind.DEFINITION for piece in stem):
        return [whole]
    if not (are_dates or are_teams) and any(piece.is_slot for piece in stem):
        return [whole]  # "as A in B and C" may be "as A in B, and as C".
    may_be_address = not are_dates and len(members) > 2 and members[1].span[0].text != "the"
    if may_be_address and stem and stem[-1].word in ("in", "near", "from"):
        return [whole]  # "in Austin, Texas and Rome"
    return [[*stem, member] for member in members]


def _members(pieces: Phrase) -> list[Piece]:
    """The members of "A, B and C", if that is all there is and each can stand alone."""
    members = [piece for piece in pieces if piece.word not in (",", "and")]
    shape = "".join({",": ",", "and": "&"}.get(piece.word, "m") for piece in pieces)
    commas = "m," * (len(members) - 2)
    if shape not in (f"{commas}m&m", f"{commas}m,&m"):
        return []
    kinds = {member.kind for member in members}
    if kinds == {Kind.DATE}:
        return members if len({len(member.span) for member in members}) == 1 else []
    first, *_, last = (member.span for member in members)
    if "," in last.text and "," not in first.text:
        return []  # "Brighton and Hove, England"
    shares_head = last[-1].text in words.SHARED_HEADS and last[-1].text != first[-1].text
    if kinds != {Kind.NAME} or shares_head:
        return []
    if any(member.token.is_lower or member.token.tag_ == "JJ" for member in members):
        return []
    # "Minister of Art and Design" and "the Rock and Roll Hall" only look like lists.
    is_plain = " of " not in first.text and not any(token.is_lower for token in first[1:])
    shares_article = first[0].text == "the" and len(members) > 2
    is_list = is_plain and (shares_article or not first[0].is_lower)
    return members if is_list or last[0].text == "the" else []
