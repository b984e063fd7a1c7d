"""Refuses a sentence that is broken, or whose clauses would teach a Writer the wrong thing."""

import re

from spacy.tokens import Span, Token

from splitter import words
from splitter.dropped import Dropped, Reason
from splitter.pieces import Kind, Piece
from splitter.subjects import Topic

LONGEST_CLAUSE = 14
LONGEST_SLOT = 16

# What a Writer may add to its clauses without saying anything new.
JOINING_WORDS = {"and", "also", "the", "<name>", *words.RELATIVES, *words.PRONOUNS}
WORD = re.compile(r"<\w+>|[\w'-]+")
MARKUP = re.compile(r"[;:()\[\]{}<>|=*?\u2014]| [-\u2013] |[a-z]{2}\.\w|\.\.|\d{5,}")
# Most of it is left where a template held a figure: "played from through for", "is located from".
PREPOSITION = f"({'|'.join(sorted(words.PREPOSITIONS))})"
DEBRIS = re.compile(
    rf"> <|\"|(^| )[^\w<$]|\b{PREPOSITION}($|,| and\b)"
    rf"|\b(?!as of|to as){PREPOSITION} {PREPOSITION} "
    r"|\b(located|situated|lies) (of|from) "
    r"|\b(?P<repeated>\w+) <\d+> (?P=repeated) <\d+>,? and"
    r"|[^>] in (height|length|width)\b"
    r"|\b(about|approximately|some|around|roughly) (north|south|east|west|long|from|of|in)"
)


def check_name(name: str) -> None:
    """A dash or a loose quotation mark shows that the name has taken in an aside."""
    if not name or re.search(r" [-\u2013\u2014']( |$)|[()]", name):
        raise Dropped(Reason.NO_NAME)


def check_sentence(sentence: Span) -> None:
    """Abstracts have debris of markup, and some were cut short at an abbreviation."""
    text = sentence.text
    last_word = text.removesuffix(".").rpartition(" ")[2]
    is_cut = last_word in words.ABBREVIATIONS or re.fullmatch("[A-Z]", last_word)
    has_debris = MARKUP.search(text) or any(map(_is_wrong_article, sentence))
    if is_cut or has_debris or text.count('"') % 2 or not re.fullmatch(r'[A-Z"].*\.', text):
        raise Dropped(Reason.MALFORMED)


def _is_wrong_article(token: Token) -> bool:
    """As in "a island" and "a financial troubles", but not in "a few years"."""
    if token.text == "a" and re.match("a (?!on|eu)[aeio]", token.doc[token.i : token.i + 2].text):
        return True
    is_counted = any(word.like_num or word.text == "few" for word in token.head.lefts)
    is_plural = token.head.tag_ == "NNS" and token.head.lemma_ != token.head.text
    return token.text in ("a", "an") and is_plural and not is_counted


def check_definition(pieces: list[Piece], topic: Topic) -> None:
    """`pieces` open with the definition."""
    kinds = [piece.kind for piece in pieces[:4] if piece.word != ","]
    if kinds[1:2] == [Kind.NAME]:
        raise Dropped(Reason.SUBORDINATE)  # "a son of A, the King of B"
    if len(pieces) > 2 and pieces[1].word == "," and pieces[2].tag in ("NN", "NNS"):
        raise Dropped(Reason.NO_DEFINITION)  # The slot would end within "of film, stage and…".
    if kinds[2:3] == [Kind.DATE] and pieces[1].tag in ("IN", ",") and topic.is_former:
        raise Dropped(Reason.MALFORMED)  # "is a former cyclist from 1989 to 2002"


def check_slot(value: Span) -> None:
    if len(value.text.split()) > LONGEST_SLOT:
        raise Dropped(Reason.LONG_CLAUSE)


def check_clause(clause: str) -> None:
    said = WORD.findall(clause)
    if len(said) > LONGEST_CLAUSE:
        raise Dropped(Reason.LONG_CLAUSE)
    is_unscoped = re.fullmatch(r"(is|was) the (\w+ )?(\w{3,}est|most \w+) \w+", clause)
    if is_unscoped or words.ANAPHORS.intersection(said):
        raise Dropped(Reason.NEEDS_CONTEXT)
    # Any comma but a list's marks an aside about something else: "lives in A, the capital of B".
    if "," in re.sub(r"(, [^ ,]+( [^ ,]+)?)*,? (and|or) ", " ", clause):
        raise Dropped(Reason.SUBORDINATE)
    if re.search(r"> (currently|now|formerly) ", clause):
        raise Dropped(Reason.SUBORDINATE)  # "based in A, currently in B" has lost a verb.
    if DEBRIS.search(clause):
        raise Dropped(Reason.MALFORMED)


def check_claims(target: str, clauses: list[str]) -> None:
    """Every word of the target is in a clause, or only joins clauses. "But" does more."""
    said = set(WORD.findall(" ".join(clauses)))
    for word in set(WORD.findall(target)) - said - JOINING_WORDS:
        if said.isdisjoint(words.ACTIVE_PARTICIPLES.get(word, ())):
            raise Dropped(Reason.CLAIMS_MORE)
