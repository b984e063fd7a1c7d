"""The figures of sacreBLEU and rouge-score, which the TypeScript and `scorer` must match.

`training/run tests.scores` rewrites the scores in the fixtures.
"""

import json
from statistics import mean
from xml.etree import ElementTree

from rouge_score.rouge_scorer import RougeScorer
from sacrebleu import BLEU, CHRF, TER

from tests.parity import FIXTURES

WEBNLG = FIXTURES / "webnlg"
SUBSETS = {"all": "", "seen": "type1", "unseenEntities": "type2", "unseenCategories": "type3"}


def of(outputs, references):
    rouge = RougeScorer(["rougeL"])
    pairs = zip(references, outputs, strict=True)
    return {
        "bleu": [
            BLEU(max_ngram_order=n).corpus_score(outputs, [references]).score for n in (1, 2, 3, 4)
        ],
        "rougeL": 100 * mean(rouge.score(*pair)["rougeL"].fmeasure for pair in pairs),
    }


def of_webnlg(kind):
    """For the extract's entries of one type, or for all. It uses none of the code of `scorer`."""
    types = json.loads((WEBNLG / "subsets.json").read_text())
    lines = (WEBNLG / "output.txt").read_text(encoding="utf-8").splitlines()
    entries = ElementTree.parse(WEBNLG / "test.xml").iter("entry")
    chosen = [
        (line, [lex.text for lex in entry.iter("lex")])
        for line, entry in zip(lines, entries, strict=True)
        if kind in types[entry.get("eid")]
    ]
    outputs = [line for line, _ in chosen]
    most = max(len(texts) for _, texts in chosen)
    references = [[[*texts, *[None] * most][n] for _, texts in chosen] for n in range(most)]
    measures = {"bleu": BLEU(), "chrf": CHRF(word_order=2), "ter": TER(normalized=True)}
    scores = {name: m.corpus_score(outputs, references).score for name, m in measures.items()}
    return {"entries": len(chosen), **{name: round(score, 2) for name, score in scores.items()}}


if __name__ == "__main__":
    path = FIXTURES / "scores.json"
    cases = json.loads(path.read_text(encoding="utf-8"))
    scored = [{**case, **of(case["outputs"], case["references"])} for case in cases]
    path.write_text(json.dumps(scored, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
    figures = {subset: of_webnlg(kind) for subset, kind in SUBSETS.items()}
    (WEBNLG / "scores.json").write_text(json.dumps(figures, indent=2) + "\n")
