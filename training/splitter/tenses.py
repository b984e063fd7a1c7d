"""Makes a verb finite: "founded" becomes "was founded", and "starring" becomes "stars".

A tagger often confuses a past tense with a participle, so a verb whose voice or tense is in doubt
drops its sentence.
"""

from splitter import words
from splitter.dropped import Dropped, Reason
from splitter.pieces import Kind
from splitter.subjects import Topic
from splitter.verbs import VerbPhrase, is_verb

# The words of a finite verb, with its auxiliaries and adverbs: "was", "best", "known".
Verb = tuple[str, ...]

# The tags of what may follow a verb without being its object.
PARTICLES = ("IN", "TO", "RB", "RP")


def is_passive(verb: Verb) -> bool:
    has_copula = not {*words.COPULAS, "been"}.isdisjoint(verb[:-1])
    return has_copula and not verb[-1].endswith("ing")


def finite_verb(phrase: VerbPhrase, previous: Verb | None, topic: Topic) -> Verb:
    """`previous` is the verb to which "and" joins this one."""
    group = tuple(piece.word for piece in phrase.group if piece.word != "also")
    *adverbs, verb = group
    token = phrase.verb.token
    has_auxiliary = any(map(is_verb, phrase.group[:-1]))
    is_relative = not words.RELATIVES.isdisjoint(phrase.link)
    is_present = token.tag_ in ("VBZ", "VBP")
    is_aside = phrase.link == [","] and verb in words.PASSIVE_STATES | words.PASSIVE_EVENTS
    said = {piece.word for piece in phrase.complement}

    if has_auxiliary or is_present or verb in words.COPULAS:
        if phrase.is_finite and _agrees(phrase, topic):
            return group
    elif is_relative or (token.dep_ == "ROOT" and not is_aside):
        if token.tag_ in ("VBD", "VBN") and not _has_agent(phrase):
            return group
    elif "since" in said:
        pass  # "Serving since 2019" would need a perfect.
    elif verb in words.ACTIVE_PARTICIPLES:
        # As an adverbial, it takes its tense from another verb and not from the definition.
        is_adverbial = token.dep_ == "advcl" and token.head.text != topic.copula
        if verb == "starring" or not (is_adverbial or topic.is_plural or topic.is_former):
            return (*adverbs, words.ACTIVE_PARTICIPLES[verb][topic.is_past])
    elif _may_be_passive(phrase, previous) and (copula := _copula(phrase, previous, topic)):
        return (copula, *group)
    elif previous and token.tag_ == "VBD" and "by" not in said:
        is_perfect = not {"has", "have", "had"}.isdisjoint(previous[:-1])
        has_object = bool(phrase.complement) and phrase.complement[0].tag not in PARTICLES
        is_active = has_object or not is_passive(previous) or verb in words.INTRANSITIVES
        if is_active and not is_perfect:
            return group
    raise Dropped(Reason.UNCLEAR_VERB)


def _agrees(phrase: VerbPhrase, topic: Topic) -> bool:
    """In "are a band which was formed", the second verb does not fit the subject."""
    if phrase.verb.token.dep_ == "ROOT" and phrase.link == []:
        return True
    is_singular = any(piece.tag == "VBZ" or piece.word == "was" for piece in phrase.group)
    is_plural = any(piece.tag == "VBP" or piece.word == "were" for piece in phrase.group)
    return not (is_singular if topic.is_plural else is_plural)


def _has_agent(phrase: VerbPhrase) -> bool:
    return bool(phrase.complement) and phrase.complement[0].word == "by"


def _may_be_passive(phrase: VerbPhrase, previous: Verb | None) -> bool:
    verb = phrase.verb.word
    if previous:
        follows_active = not is_passive(previous) and previous[-1] not in words.COPULAS
        if follows_active or verb in words.EITHER_VOICE:
            return _has_agent(phrase)
    has_object = any(piece.tag not in PARTICLES for piece in phrase.complement[:1])
    return not has_object or verb in words.PASSIVE_WITH_OBJECT


def _copula(phrase: VerbPhrase, previous: Verb | None, topic: Topic) -> str | None:
    """The "is" or "was" that a bare participle lacks."""
    verb = phrase.verb.word
    reach = None if verb in words.CONFERRALS else 2
    is_dated = any(piece.kind is Kind.DATE for piece in phrase.complement[:reach])
    is_ongoing = verb in (
        "published",
        "distributed",
        "edited",
        "produced",
    ) and not words.PERIODICALS.isdisjoint(topic.nouns)
    is_former = any(piece.word in words.FORMERLY for piece in phrase.group)
    is_state = verb in words.PASSIVE_STATES | words.ADJECTIVES or is_ongoing
    past = "were" if topic.is_plural else "was"
    if is_state and (is_dated or is_former):
        return past
    if is_state:
        is_shared = previous and previous[-1] in words.PASSIVE_STATES
        return (
            previous[0] if previous and is_shared and previous[0] in words.COPULAS else topic.copula
        )
    is_participle = phrase.verb.tag == "VBN" and (not previous or _has_agent(phrase))
    if verb in words.PASSIVE_EVENTS or (is_participle and (topic.is_past or is_dated)):
        return past
    return None
