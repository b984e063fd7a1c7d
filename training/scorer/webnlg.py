"""Reads the entries of a WebNLG file, and a system's line for each."""

import gzip
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree


@dataclass
class Entry:
    id: str
    category: str
    # Each subject and object, as WebNLG spells it.
    entities: set[str]
    references: list[str]


def read_text(path: Path) -> str:
    content = path.read_bytes()
    return (gzip.decompress(content) if path.suffix == ".gz" else content).decode("utf-8-sig")


def read_entries(path: Path) -> list[Entry]:
    entries = []
    for entry in ElementTree.fromstring(read_text(path)).iter("entry"):
        triples = [(triple.text or "").split(" | ") for triple in entry.iter("mtriple")]
        entities = {part.strip() for triple in triples for part in (triple[0], triple[-1])}
        references = [lex.text.strip() for lex in entry.iter("lex") if lex.text]
        entries.append(Entry(entry.get("eid", ""), entry.get("category", ""), entities, references))
    return entries


def read_lines(path: Path) -> list[str]:
    return [line.strip() for line in read_text(path).removesuffix("\n").split("\n")]
