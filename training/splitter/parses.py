"""Parses leads and keeps the parses, so that a run resumes and a change of rules is cheap."""

import hashlib
import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc, DocBin

from splitter.leads import Lead

LEADS_PER_FILE = 1000


def parse_all(leads: Sequence[Lead], parser: Language, cache: Path) -> Iterator[tuple[Lead, Doc]]:
    """Each file of `cache` is named by its texts and its parser, so none is ever stale."""
    cache.mkdir(parents=True, exist_ok=True)
    for start in range(0, len(leads), LEADS_PER_FILE):
        batch = leads[start : start + LEADS_PER_FILE]
        texts = [lead.text for lead in batch]
        identity = json.dumps([parser.meta["name"], parser.meta["version"], texts])
        file = cache / f"{hashlib.sha256(identity.encode()).hexdigest()[:16]}.spacy"
        if not file.exists():
            partial = file.with_suffix(".partial")
            DocBin(docs=parser.pipe(texts, batch_size=64)).to_disk(partial)
            partial.replace(file)
            print(f"parsed {start + len(batch)}/{len(leads)}", file=sys.stderr)
        yield from zip(batch, DocBin().from_disk(file).get_docs(parser.vocab), strict=True)
