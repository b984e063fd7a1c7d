"""`python -m scorer.entailment MODEL IN OUT`: asks an NLI model whether facts entail a sentence.

Each line of IN is a JSON object with a `premise` and a `hypothesis`. OUT gets the same with
`entailment`, the probability, and `entailed`, whether that is the likeliest of the three labels.
"""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

BATCH = 24


@torch.no_grad()
def judge(name: str, pairs: Sequence[tuple[str, str]]) -> dict[tuple[str, str], tuple[float, bool]]:
    tokenizer = AutoTokenizer.from_pretrained(name)
    model = AutoModelForSequenceClassification.from_pretrained(name).eval()
    labels = {label.lower(): at for at, label in model.config.id2label.items()}
    entailment = labels["entailment"]
    by_length = sorted(set(pairs), key=lambda pair: (len(pair[0]) + len(pair[1]), pair))
    verdicts: dict[tuple[str, str], tuple[float, bool]] = {}
    for start in range(0, len(by_length), BATCH):
        batch = by_length[start : start + BATCH]
        sides = [list(side) for side in zip(*batch, strict=True)]
        inputs = tokenizer(*sides, padding=True, truncation=True, return_tensors="pt")
        for pair, row in zip(batch, model(**inputs).logits.float().softmax(1), strict=True):
            verdicts[pair] = (round(float(row[entailment]), 4), int(row.argmax()) == entailment)
        if start % (BATCH * 40) == 0:
            print(f"pair {start} of {len(by_length)}", file=sys.stderr, flush=True)
    return verdicts


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser("scorer.entailment", description=__doc__)
    parser.add_argument("model", help="a Hugging Face name or folder")
    parser.add_argument("source", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--bf16", action="store_true", help="faster where the hardware has it")
    options = parser.parse_args(arguments)
    try:
        with options.source.open(encoding="utf-8") as file:
            lines = [json.loads(line) for line in file if line.strip()]
        pairs = [(line["premise"], line["hypothesis"]) for line in lines]
        with torch.autocast("cpu", torch.bfloat16, enabled=options.bf16):
            verdicts = judge(options.model, pairs)
        with options.out.open("w", encoding="utf-8") as out:
            for line, pair in zip(lines, pairs, strict=True):
                entailment, entailed = verdicts[pair]
                out.write(
                    json.dumps({**line, "entailment": entailment, "entailed": entailed}) + "\n"
                )
    except KeyError as error:
        sys.exit(f"error: {error} is missing from a line, or from the model's labels")
    except (OSError, ValueError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main(sys.argv[1:])
