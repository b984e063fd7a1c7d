"""Decides whether a verb after a sentence's first is still about its subject.

"A poet who lives in Rome" is; "the son of a poet who lives in Rome" is not. The parser is trusted,
except where it hangs a verb on a name that cannot be meant.
"""

from splitter import words
from splitter.pieces import Kind
from splitter.subjects import Subject
from splitter.verbs import VerbPhrase

# After a comma these describe the subject, whichever name comes before them.
ABOUT_THE_SUBJECT = ("directed", "located", "situated", "released", "starring")


def is_about_subject(phrase: VerbPhrase, earlier: list[VerbPhrase], subject: Subject) -> bool:
    verb = phrase.verb.token
    is_coordinated = "and" in phrase.link or "but" in phrase.link
    if subject.in_clause and not is_coordinated:
        return False
    if verb.dep_ == "ROOT":
        return True
    subjects = [child for child in verb.lefts if child.dep_.startswith("nsubj")]
    if any(child.lower_ not in words.RELATIVES for child in subjects):
        return False

    roles = _roles(earlier)
    verbs = {piece.token.i for each in earlier for piece in each.group}
    if is_coordinated:
        return verb.head.i in verbs | roles
    if phrase.link == [","]:
        # In "plays a guitar, called…", the common noun is likelier to be meant than the subject.
        follows_slot = any(piece.is_slot for piece in earlier[-1].complement[-1:])
        if phrase.verb.word in ABOUT_THE_SUBJECT or (verb.head.i in verbs and follows_slot):
            return True
    return verb.head.i in {*roles, subject.span.end - 1} or _follows_only_places(phrase, earlier)


def _roles(phrases: list[VerbPhrase]) -> set[int]:
    """The nouns that stand for the subject: "actor" and "singer" in "is an actor and singer"."""
    copulas = [phrase.verb.token for phrase in phrases if phrase.verb.word in words.COPULAS]
    nouns = [child for verb in copulas for child in verb.rights if child.dep_ == "attr"]
    return {token.i for noun in nouns for token in (noun, *noun.conjuncts)}


def _follows_only_places(phrase: VerbPhrase, earlier: list[VerbPhrase]) -> bool:
    """In "a school in Ohio that…" and "a poet from Ohio, who…", Ohio cannot be meant."""
    first, *others = earlier
    if first.verb.word not in words.COPULAS or not first.complement:
        return False
    if any(each.verb.word not in ("based", "located", "situated", "born") for each in others):
        return False
    between = first.complement[1:] + [piece for each in others for piece in each.complement]
    are_places = all(piece.word in ("in", "from", "at", "near") for piece in between[::2])
    are_names = all(piece.kind is Kind.NAME and piece.token.is_title for piece in between[1::2])
    is_personal = phrase.link[-1:] == ["who"] or phrase.verb.word == "known"
    is_restrictive = phrase.link in ([], ["that"], ["which"])
    return bool(between) and are_places and are_names and (is_personal or is_restrictive)
