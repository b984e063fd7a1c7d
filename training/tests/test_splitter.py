import gzip
import json
from collections import Counter

import pytest
import spacy
from spacy.language import Language

from splitter import parses
from splitter.__main__ import main
from splitter.checks import check_claims, check_clause
from splitter.dropped import Dropped
from splitter.holdout import read_list
from splitter.leads import Lead, lead_of
from splitter.pairs import pair_of
from tests.parses import parsed

RESOURCE = "http://dbpedia.org/resource/"
ENGLISH = spacy.blank("en").vocab


def defined(noun, rest="", copula="was/VBD"):
    """A head that is not given is the sentence's root."""
    return f"Morgan/NNP/nsubj {copula}/ROOT a/DT/det/{noun} {noun}/NN/attr {rest} ."


def phrase(preposition, name):
    tag = "CD" if name.isdigit() else "NNP"
    return f"{preposition}/IN/prep {name}/{tag}/pobj/{preposition}"


IN_ROME = phrase("in", "Rome")
IN_1901 = phrase("in", "1901")
POET = defined("poet", phrase("from", "Italy"))
TOWN = defined("town", phrase("in", "Italy"), "is/VBZ")
ANN_AND_BO = "Ann/NNP/dobj and/CC/cc/Ann Bo/NNP/conj/Ann"


def split(*sentences, counts=None):
    lead = Lead(f"{RESOURCE}Ada_Neri", "Ada Neri", "")
    return pair_of(lead, parsed(*sentences, vocab=ENGLISH), Counter() if counts is None else counts)


def filled(pair):
    clauses = "; ".join(pair.clauses)
    for slot, value in pair.slots.items():
        clauses = clauses.replace(slot, value)
    return clauses


def test_a_pair_has_the_same_slots_in_its_clauses_and_its_target():
    served = f"who/WP/nsubj/served served/VBD/relcl/poet {phrase('as', 'Mayor')}"
    pair = split(
        defined("poet", f"{served} {phrase('from', '1930')} {phrase('to', '1934')}"),
        f"Born/VBN/advcl {IN_ROME} , Neri/NNP/nsubj died/VBD/ROOT on/IN/prep 3/CD/nummod/May "
        "May/NNP/pobj/on 1950/CD/nummod/May .",
    )
    assert pair.clauses == [
        "was <2>",
        "served as <3> from <4> to <5>",
        "was born in <6>",
        "died on <7>",
    ]
    assert pair.target == (
        "<1> was <2> who served as <3> from <4> to <5>. Born in <6>, <1> died on <7>."
    )
    values = ["Ada Neri", "a poet", "Mayor", "1930", "1934", "Rome", "3 May 1950"]
    assert pair.slots == {f"<{number}>": value for number, value in enumerate(values, 1)}


@pytest.mark.parametrize(
    ("noun", "rest", "expected"),
    [
        ("town", f"{IN_ROME} , Italy/NNP/appos/Rome", "is in Rome, Italy"),
        (
            "band",
            f"formed/VBN/acl/band {IN_ROME} {IN_1901}",
            "was formed in Rome; was formed in 1901",
        ),
        ("club", f"based/VBN/acl/club {IN_ROME}", "is based in Rome"),
        ("film", f"starring/VBG/acl/film {ANN_AND_BO}", "stars Ann; stars Bo"),
        ("road", f"connecting/VBG/acl/road {ANN_AND_BO}", "connects Ann and Bo"),
        ("novel", f"published/VBN/acl/novel {phrase('by', 'Bo')}", "was published by Bo"),
        ("journal", f"published/VBN/acl/journal {phrase('by', 'Bo')}", "is published by Bo"),
        (
            "film",
            f"written/VBN/acl/film and/CC/cc/written directed/VBN/conj/written "
            f"{phrase('by', 'Bo')}",
            "was written by Bo; was directed by Bo",
        ),
        (
            "film",
            f"based/VBN/acl/film {phrase('on', 'Emma')} {phrase('by', 'Austen')}",
            "is based on Emma by Austen",
        ),
        (
            "school",
            f"{IN_ROME} that/WDT/nsubj/serves serves/VBZ/relcl/Rome girls/NNS/dobj/serves",
            "is in Rome; serves girls",
        ),
        (
            "town",
            f"and/CC/cc/town the/DT/det/seat seat/NN/conj/town {phrase('of', 'Lazio')}",
            "is the seat of Lazio",
        ),
        ("poet", f"{phrase('from', 'Ostia')} {IN_ROME}", "is from Ostia in Rome"),
    ],
)
def test_splits_what_follows_the_definition(noun, rest, expected):
    assert filled(split(defined(noun, rest, "is/VBZ"))) == f"is a {noun}; {expected}"


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        (f"played/VBD/ROOT {phrase('for', 'Lazio')} {IN_1901}", "played for Lazio in 1901"),
        (f"also/RB/advmod taught/VBD/ROOT {ANN_AND_BO}", "taught Ann; taught Bo"),
        (
            f"lived/VBD/ROOT {IN_ROME} , {phrase('in', 'Pisa')} and/CC/cc {phrase('in', 'Bari')}",
            "lived in Rome; lived in Pisa; lived in Bari",
        ),
        (
            f"was/VBD/auxpass born/VBN/ROOT {IN_ROME} and/CC/cc educated/VBN/conj {IN_ROME}",
            "was born in Rome; was educated in Rome",
        ),
        (
            f"was/VBD/auxpass born/VBN/ROOT {IN_ROME} and/CC/cc died/VBD/conj {IN_1901}",
            "was born in Rome; died in 1901",
        ),
    ],
)
def test_splits_a_later_sentence(sentence, expected):
    pair = split(POET, f"She/PRP/nsubj {sentence} .")
    assert filled(pair) == f"was a poet; was from Italy; {expected}"


def test_says_an_attribute_of_the_subject_and_makes_a_pronoun_of_its_noun():
    pair = split(
        TOWN,
        "The/DT/det/capital capital/NN/nsubj is/VBZ/ROOT Rome/NNP/attr .",
        f"The/DT/det/town town/NN/nsubj lies/VBZ/ROOT {phrase('on', 'Elba')} .",
    )
    assert pair.clauses[2:] == ["its capital is <4>", "lies on <5>"]
    assert pair.target == "<1> is <2> in <3>. The capital is <4>. It lies on <5>."


@pytest.mark.parametrize(
    ("sentence", "reason"),
    [
        (f"Bo/NNP/nsubj lived/VBD/ROOT {IN_ROME}", "otherSubject"),
        (f"She/PRP/nsubj later/RB/advmod lived/VBD/ROOT {IN_ROME}", "needsContext"),
        (f"She/PRP/nsubj lived/VBD/ROOT {phrase('in', 'St')}", "malformed"),
        (f"She/PRP/nsubj played/VBD/ROOT from/IN/prep {phrase('for', 'Lazio')}", "malformed"),
        (
            f"She/PRP/nsubj met/VBD/ROOT Bo/NNP/dobj who/WP/nsubj/lived "
            f"lived/VBD/relcl/Bo {IN_ROME}",
            "subordinate",
        ),
        (
            f"She/PRP/nsubj was/VBD/auxpass born/VBN/ROOT {IN_ROME} and/CC/cc "
            f"moulded/VBD/conj {IN_1901}",
            "unclearVerb",
        ),
        (
            f"She/PRP/nsubj lived/VBD/ROOT {IN_ROME} but/CC/cc died/VBD/conj {IN_1901}",
            "claimsMore",
        ),
        (
            "In/IN/prep 1901/CD/pobj/In she/PRP/nsubj met/VBD/ROOT Bo/NNP/dobj "
            f"and/CC/cc lived/VBD/conj {IN_ROME}",
            "claimsMore",
        ),
    ],
)
def test_drops_a_later_sentence_and_keeps_the_lead(sentence, reason):
    counts = Counter()
    assert split(POET, f"{sentence} .", counts=counts).target == "<1> was <2> from <3>."
    assert counts == {reason: 1}


def test_does_not_trust_it_after_a_sentence_about_something_else():
    counts = Counter()
    other = f"Pisa/NNP/nsubj lies/VBZ/ROOT {phrase('near', 'Lucca')} ."
    split(TOWN, other, f"It/PRP/nsubj lies/VBZ/ROOT {phrase('on', 'Elba')} .", counts=counts)
    assert counts == {"otherSubject": 1, "needsContext": 1}


@pytest.mark.parametrize(
    ("sentence", "reason"),
    [
        (defined("poet"), "oneClause"),
        (defined("professor", IN_ROME), "oneClause"),
        (f"Morgan/NNP/nsubj was/VBD/auxpass built/VBN/ROOT {IN_1901} .", "noDefinition"),
        (defined("town", f"{IN_ROME} , a/DT/det/city city/NN/appos/Rome"), "subordinate"),
    ],
)
def test_drops_a_lead_by_its_first_sentence(sentence, reason):
    with pytest.raises(Dropped, match=reason):
        split(sentence)


def test_refuses_a_target_with_a_word_that_no_clause_has():
    check_claims("<name> is <2>, known for <3>", ["is <2>", "is known for <3>"])
    with pytest.raises(Dropped, match="claimsMore"):
        check_claims("<name> is <2>, best known for <3>", ["is <2>", "is known for <3>"])


def test_refuses_a_long_clause():
    with pytest.raises(Dropped, match="longClause"):
        check_clause("wrote" + " long" * 14)


@pytest.mark.parametrize(
    ("title", "abstract", "name", "text"),
    [
        (
            "Ada_Neri",
            "Ada M. Neri (b. 1870 (Lodi)) was a poet.",
            "Ada M. Neri",
            "Morgan was a poet.",
        ),
        ("Lodi_(town)", "Lodi /lodi/ is a town.", "Lodi", "Morgan is a town."),
        ("Love_is_All", "Love is All is a band.", "Love is All", "Morgan is a band."),
        ("Bo_Lee", 'Bo Lee, Jr. is "a man."', "Bo Lee, Jr.", 'Morgan is "a man".'),
        ("Bo_Lee", "This is a list.", "", ""),
    ],
)
def test_tidies_an_abstract_and_masks_its_name(title, abstract, name, text):
    assert lead_of(RESOURCE + title, abstract) == Lead(RESOURCE + title, name, text)


parsed_texts = []


@Language.component("every_lead_is_a_town")
def every_lead_is_a_town(doc):
    parsed_texts.append(doc.text)
    return parsed(TOWN, vocab=doc.vocab)


@pytest.fixture
def run(tmp_path):
    """Runs the command on five towns, and returns its pairs and its report."""
    parser = spacy.blank("en")
    parser.add_pipe("every_lead_is_a_town")
    parser.to_disk(tmp_path / "parser")
    lines = [
        f'<{RESOURCE}{town}> <x:abstract> "{town} is a town in Italy {number}."@en .'
        for number, town in enumerate(["Lodi", "Forlì", "Pisa", "Bari", "Asti"])
    ]
    lines.append(f'<{RESOURCE}Lodi> <x:abstract> "Lodi ist eine Stadt."@de .')
    abstracts = tmp_path / "abstracts.nt.gz"
    abstracts.write_bytes(gzip.compress("\n".join(lines).encode()))
    parsed_texts.clear()

    def run(*options):
        out = tmp_path / "out"
        main([str(each) for each in (abstracts, out, "--parser", tmp_path / "parser", *options)])
        pairs = [json.loads(line) for line in (out / "pairs.jsonl").read_text("utf-8").splitlines()]
        return pairs, json.loads((out / "report.json").read_text())

    return run


def test_holds_out_the_entities_of_tables_triples_and_links(run, tmp_path):
    table, triples, links = (tmp_path / name for name in ("a.tsv", "b.nt", "links.nt"))
    table.write_text(f"entity\tkind\n{RESOURCE}Forl%C3%AC\tplace\nhttp://example.org/Q1\tplace\n")
    triples.write_text(f"<{RESOURCE}Pisa> <x:near> <{RESOURCE}Lodi> .\n")
    same_as = "http://www.w3.org/2002/07/owl#sameAs"
    links.write_text(f"<{RESOURCE}Bari> <{same_as}> <http://example.org/Q1> .\n")

    pairs, report = run("--hold-out", table, triples, "--same-as", links)

    assert [pair["entity"] for pair in pairs] == [f"{RESOURCE}Lodi", f"{RESOURCE}Asti"]
    assert pairs[0] == {
        "entity": f"{RESOURCE}Lodi",
        "clauses": ["is <2>", "is in <3>"],
        "target": "<1> is <2> in <3>.",
        "slots": {"<1>": "Lodi", "<2>": "a town", "<3>": "Italy"},
    }
    assert report["version"] == 1
    assert report["leads"] == {"read": 5, "kept": 2, "dropped": {"heldOut": 3}}
    assert report["holdOut"][str(table)] == {"listed": 2, "found": 2}


def test_resumes_without_parsing_again(run, tmp_path, monkeypatch):
    monkeypatch.setattr(parses, "LEADS_PER_FILE", 2)
    whole = run()
    next((tmp_path / "out" / "parses").iterdir()).unlink()
    parsed_texts.clear()
    assert run() == whole
    assert len(parsed_texts) == 2


def test_refuses_a_list_that_would_hold_nothing_out(tmp_path):
    (tmp_path / "names.txt").write_text("Ada Neri\n")
    with pytest.raises(ValueError, match="names no entity"):
        read_list(tmp_path / "names.txt")
