"""BLEU-1 to 4 from sacreBLEU and ROUGE-L from rouge-score, which the TypeScript must match.

`training/run tests.scores` rewrites the scores in the fixture.
"""

import json
from statistics import mean

from rouge_score.rouge_scorer import RougeScorer
from sacrebleu import BLEU

from tests.parity import FIXTURES


def of(outputs, references):
    rouge = RougeScorer(["rougeL"])
    pairs = zip(references, outputs, strict=True)
    return {
        "bleu": [
            BLEU(max_ngram_order=n).corpus_score(outputs, [references]).score for n in (1, 2, 3, 4)
        ],
        "rougeL": 100 * mean(rouge.score(*pair)["rougeL"].fmeasure for pair in pairs),
    }


if __name__ == "__main__":
    path = FIXTURES / "scores.json"
    cases = json.loads(path.read_text(encoding="utf-8"))
    scored = [{**case, **of(case["outputs"], case["references"])} for case in cases]
    path.write_text(json.dumps(scored, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
