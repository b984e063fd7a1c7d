"""`python -m scorer WEBNLG NAME=OUTPUT…`: scores a line for each entry, and prints JSON."""

import argparse
import json
import sys
from itertools import zip_longest
from pathlib import Path
from statistics import mean

from sacrebleu import BLEU, CHRF

from scorer.naming import names
from scorer.ter import edits_of
from scorer.webnlg import Entry, read_entries, read_lines, read_text

SUBSETS = {"type1": "seen", "type2": "unseenEntities", "type3": "unseenCategories"}


def score(pairs: list[tuple[Entry, str]], with_ter: bool) -> dict[str, float]:
    outputs = [output for _, output in pairs]
    references = list(zip_longest(*(entry.references for entry, _ in pairs)))
    named = (all(names(output, name) for name in entry.entities) for entry, output in pairs)
    figures = {
        "entries": len(pairs),
        "bleu": BLEU().corpus_score(outputs, references).score,
        "chrf": CHRF(word_order=2).corpus_score(outputs, references).score,
        "named": 100 * mean(named),
    }
    if with_ter:
        edits = [edits_of(output, *entry.references) for entry, output in pairs]
        figures["ter"] = 100 * sum(count for count, _ in edits) / sum(size for _, size in edits)
    return {name: round(figure, 2) for name, figure in figures.items()}


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser("scorer", description=__doc__)
    parser.add_argument("webnlg", type=Path, help="XML with reference texts, gzipped or not")
    parser.add_argument("outputs", nargs="+", help="NAME=FILE, with a line for each entry")
    parser.add_argument("--subsets", type=Path, help="the challenge's type of each test entry")
    parser.add_argument("--aside", nargs="+", help="categories to score apart from the others")
    parser.add_argument("--no-ter", action="store_true", help="leave out the slowest measure")
    options = parser.parse_args(arguments)

    entries = read_entries(options.webnlg)
    if not entries or not all(entry.references for entry in entries):
        sys.exit(f"error: every entry of {options.webnlg} needs a reference text.")
    types = json.loads(read_text(options.subsets)) if options.subsets else {}
    groups = [SUBSETS.get(types.get(entry.id, "")) for entry in entries]
    if options.aside:
        groups = ["aside" if entry.category in options.aside else "trained" for entry in entries]

    results = {}
    for given in options.outputs:
        name, _, path = given.rpartition("=")
        lines = read_lines(Path(path))
        if len(lines) != len(entries):
            sys.exit(f"error: {path} has {len(lines)} lines for {len(entries)} entries.")
        subsets: dict[str, list[tuple[Entry, str]]] = {"all": []}
        for group, entry, line in zip(groups, entries, lines, strict=True):
            for subset in filter(None, ("all", group)):
                subsets.setdefault(subset, []).append((entry, line))
        results[name or path] = {key: score(v, not options.no_ter) for key, v in subsets.items()}
    print(json.dumps(results, indent=1))


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except (OSError, ValueError, SyntaxError) as error:
        sys.exit(f"error: {error}")
