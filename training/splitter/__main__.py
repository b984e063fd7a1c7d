"""`python -m splitter ABSTRACTS OUT`: splits leads into clauses, as pairs to train a Writer on."""

import argparse
import json
import sys
from collections import Counter
from dataclasses import asdict
from pathlib import Path

import spacy

from splitter.doubts import doubts
from splitter.dropped import Dropped, Reason
from splitter.holdout import key_of, read_links, read_list, with_aliases
from splitter.leads import read_leads
from splitter.pairs import Pair, pair_of
from splitter.parses import parse_all

FORMAT_VERSION = 1


def options_of(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser("splitter", description=__doc__)
    parser.add_argument("abstracts", type=Path, help="N-Triples of abstracts, gzipped or not")
    parser.add_argument("out", type=Path, help="a folder; give the same one to resume")
    for flag, name, meaning in [
        ("--hold-out", "LIST", "files of the entities to leave out"),
        ("--same-as", "LINKS", "N-Triples that link those entities to their other IRIs"),
    ]:
        parser.add_argument(
            flag, type=Path, nargs="+", action="extend", default=[], metavar=name, help=meaning
        )
    parser.add_argument("--parser", default="en_core_web_sm", help="a spaCy model, or its folder")
    return parser.parse_args(arguments)


def main(arguments: list[str]) -> None:
    options = options_of(arguments)
    links = read_links(options.same_as)
    lists = {str(path): read_list(path) for path in options.hold_out}
    aliased = {path: with_aliases(entities, links) for path, entities in lists.items()}
    held_out = set[str]().union(*aliased.values())
    leads = list(read_leads(options.abstracts))
    if not leads:
        raise ValueError(f"{options.abstracts} has no English abstracts.")
    parser = spacy.load(options.parser, exclude=["ner"])

    dropped = Counter[str]()
    later_sentences = Counter[str]()
    split: list[Pair] = []
    for lead, doc in parse_all(leads, parser, options.out / "parses"):
        try:
            if key_of(lead.entity) in held_out:
                raise Dropped(Reason.HELD_OUT)
            split.append(pair_of(lead, doc, later_sentences))
        except Dropped as refusal:
            dropped[refusal.reason] += 1

    sizes = Counter[int]()
    options.out.mkdir(parents=True, exist_ok=True)
    partial = options.out / "pairs.partial"
    with partial.open("w", encoding="utf-8") as file:
        for pair, doubt in zip(split, doubts(split), strict=True):
            if doubt:
                dropped[doubt] += 1
            else:
                sizes[len(pair.clauses)] += 1
                print(json.dumps(asdict(pair), ensure_ascii=False), file=file)
    partial.replace(options.out / "pairs.jsonl")

    entities = {key_of(lead.entity) for lead in leads}
    report = {
        "version": FORMAT_VERSION,
        "parser": f"{parser.lang}_{parser.meta['name']} {parser.meta['version']}",
        "leads": {
            "read": len(leads),
            "kept": sizes.total(),
            "dropped": dict(dropped.most_common()),
        },
        "laterSentences": {
            "kept": later_sentences.pop("kept", 0),
            "dropped": dict(later_sentences.most_common()),
        },
        "pairsByClauses": dict(sorted(sizes.items())),
        "holdOut": {
            path: {"listed": len(lists[path]), "found": len(aliased[path] & entities)}
            for path in lists
        },
    }
    text = json.dumps(report, indent=1)
    (options.out / "report.json").write_text(f"{text}\n")
    print(text)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except (OSError, EOFError, ValueError, SyntaxError) as error:
        sys.exit(f"error: {error}")
