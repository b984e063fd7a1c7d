"""sacreBLEU's TER, with each candidate shift weighed in C. As it is, a system takes ten minutes."""

from functools import cache
from statistics import mean

from rapidfuzz.distance import Levenshtein
from sacrebleu.metrics.lib_ter import _MAX_SHIFT_CANDIDATES, BeamEditDistance, _shift
from sacrebleu.tokenizers.tokenizer_ter import TercomTokenizer

tokenise = TercomTokenizer(normalized=True)


def edits(words: list[str], reference: list[str]) -> int:
    exact = BeamEditDistance(reference)

    def distance(candidate: list[str]) -> tuple[int, str]:
        """Only the text as it stands needs its alignment."""
        if candidate is words:
            return exact(words)
        return Levenshtein.distance(candidate, reference), ""

    shifts = checked = 0
    while True:
        gain, shifted, checked = _shift(words, reference, distance, checked)
        if gain <= 0 or checked >= _MAX_SHIFT_CANDIDATES:
            return shifts + int(exact(words)[0])
        shifts, words = shifts + 1, shifted


@cache
def edits_of(output: str, *references: str) -> tuple[int, float]:
    """The fewest edits to any reference, and the references' mean length."""
    words, *others = (tokenise(text).split() for text in (output, *references))
    return min(edits(words, other) for other in others), mean(map(len, others))
