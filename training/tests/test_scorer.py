import gzip
import json
import os
import random
from pathlib import Path

import pytest
from sacrebleu import TER

from scorer.__main__ import main
from scorer.naming import names
from scorer.ter import edits_of
from tests.scores import WEBNLG

ENTRY = (
    '<entry category="{0}" eid="Id{0}"><mtriple>Oslo | country | Norway</mtriple>'
    "<lex>Oslo is a city in Norway.</lex>{1}</entry>"
)


def scored(capsys, *arguments):
    main([str(argument) for argument in arguments])
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(
    ("text", "entity", "expected"),
    [
        ("He met N.R. Pogson.", "N._R._Pogson", True),
        ("Łodz is in Poland", "Łódź", True),
        ("It is written in English.", "English_language", True),
        ("Dallas is in Texas.", "Dallas,_Texas", True),
        ("Dallas is large.", "Dallas,_Texas", False),
        ("He is American.", "United_States", False),
        ("on 3 May 1964", "1964-05-03", True),
        ("on 4 May 1964", '"1964-05-03"', False),
        ("1,533 metres", "1533.0 (metres)", True),
        ("about 1.8 metres", "1.8034", False),
    ],
)
def test_whether_a_text_names_an_entity(text, entity, expected):
    assert names(text, entity) == expected


def test_the_quick_ter_is_sacrebleus():
    rng, words = random.Random(0), ["the", "Cat", "sat", "on", "a", "mat,", "it", "was", "red."]
    for _ in range(30):
        output, *references = (" ".join(rng.choices(words, k=rng.randint(1, 20))) for _ in range(3))
        expected = TER(normalized=True).sentence_score(output, references)
        assert edits_of(output, *references) == (expected.num_edits, expected.ref_length)


def test_categories_set_aside_are_scored_apart(tmp_path, capsys):
    second = "<lex>Norway holds the city of Oslo.</lex>"
    (tmp_path / "x.xml").write_text(f"<x>{ENTRY.format('A', second)}{ENTRY.format('B', '')}</x>")
    (tmp_path / "out").write_text("Norway holds the city of Oslo.\nOslo is large.\n")
    scores = scored(capsys, tmp_path / "x.xml", f"s={tmp_path / 'out'}", "--aside", "B")["s"]
    assert scores["trained"] == {"entries": 1, "bleu": 100, "chrf": 100, "named": 100, "ter": 0}
    assert (scores["aside"]["named"], scores["all"]["named"]) == (0, 50)

    (tmp_path / "out").write_text("One line.\n")
    with pytest.raises(SystemExit, match="1 lines for 2 entries"):
        scored(capsys, tmp_path / "x.xml", tmp_path / "out")


def test_an_extract_of_the_challenge_gets_sacrebleus_scores(tmp_path, capsys):
    for name in ("test.xml", "output.txt"):
        (tmp_path / f"{name}.gz").write_bytes(gzip.compress((WEBNLG / name).read_bytes()))
    files = (tmp_path / "test.xml.gz", f"s={tmp_path}/output.txt.gz")
    scores = scored(capsys, *files, "--subsets", WEBNLG / "subsets.json")["s"]
    for figures in scores.values():
        del figures["named"]
    assert scores == json.loads((WEBNLG / "scores.json").read_text())


@pytest.mark.webnlg
@pytest.mark.parametrize(("team", "bleu"), [("upc", 39.00), ("forge", 40.40), ("amazon", 53.98)])
def test_the_challenges_outputs_get_their_known_scores(capsys, team, bleu):
    data = Path(os.environ["WEBNLG"])
    scores = scored(capsys, data / "test.xml.gz", f"s={data}/output-{team}.txt.gz", "--no-ter")
    assert scores["s"]["all"]["bleu"] == pytest.approx(bleu, abs=0.011)
