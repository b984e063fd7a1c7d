"""Reads abstracts, and tidies each into a lead that a parser can be trusted with."""

import gzip
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from pyoxigraph import Literal, NamedNode, RdfFormat, parse

# A title such as "Gone with the Wind" derails a parser, which is shown this name in its place.
STAND_IN = "Morgan"

BRACKETS = re.compile(r"\s*(\([^()]*\)|\[[^\[\]]*\])")
PRONUNCIATION = re.compile(r"\s/[^/\s][^/]*/(?=[\s,])")
END_OF_NAME = re.compile(r",(?! (?:Jr|Sr|Inc|Ltd|LLC)\b)| (?:is|was|are|were) ")
LONGEST_NAME = 10


@dataclass(frozen=True)
class Lead:
    entity: str
    name: str
    """As the lead's first words give it. Empty if they do not name the entity."""
    text: str
    """Opens with `STAND_IN` in place of the name."""


def read_triples(path: Path) -> Iterator[tuple[str, str, NamedNode | Literal]]:
    """Those without blank nodes. Leniently, because DBpedia has IRIs that are not valid."""
    with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
        for quad in parse(file, RdfFormat.N_TRIPLES, lenient=True):  # type: ignore[arg-type]
            if isinstance(quad.subject, NamedNode) and isinstance(quad.object, NamedNode | Literal):
                yield quad.subject.value, quad.predicate.value, quad.object


def read_leads(path: Path) -> Iterator[Lead]:
    for entity, _, text in read_triples(path):
        if isinstance(text, Literal) and text.language in ("en", None):
            yield lead_of(entity, text.value)


def lead_of(entity: str, abstract: str) -> Lead:
    text = tidy(abstract)
    name = opening_name(text, title_of(entity))
    return Lead(entity, name, STAND_IN + text.removeprefix(name) if name else "")


def title_of(entity: str) -> str:
    return tidy(unquote(entity.split("/resource/")[-1]).replace("_", " "))


def tidy(text: str) -> str:
    """Removes what is in brackets: pronunciations, life dates, conversions and other asides."""
    removed = 1
    while removed:
        text, removed = BRACKETS.subn("", text)
    text = " ".join(PRONUNCIATION.sub("", text).split())
    text = text.replace("\u2019", "'").replace("\u201c", '"').replace("\u201d", '"')
    text = re.sub(r'([,.])"(?= |$)', r'"\1', text)
    return re.sub(r"(?: ?,)* ?([,.])(?= |$)", r"\1", text)


def opening_name(text: str, title: str) -> str:
    """The words before the first comma or copula, if they share a word with the title."""
    end = END_OF_NAME.search(text, len(title) if text.startswith(title) else 0)
    name = text[: end.start()] if end else ""
    shared = set(re.findall(r"\w+", name.lower())) & set(re.findall(r"\w+", title.lower()))
    return name if shared - {"the", "of"} and len(name.split()) <= LONGEST_NAME else ""
