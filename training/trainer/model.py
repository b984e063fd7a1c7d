"""What both families share: a feed-forward encoder of triples gives a decoder's first state."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from trainer.data import Batch
from trainer.dropout import drop
from trainer.loss import output_loss


@dataclass(frozen=True)
class Shape:
    inputs: int
    words: int
    placeholders: int
    max_triples: int
    input_width: int
    triple_width: int
    word_width: int
    state_width: int


class Triples2Text(nn.Module, ABC):
    """The encoder and the output layer. A subclass adds the recurrent cell between them."""

    family: str

    def __init__(self, shape: Shape, dropout: float = 0.0) -> None:
        super().__init__()
        self.shape = shape
        state, outputs = shape.state_width, shape.words + shape.placeholders
        self.input_embedding = nn.Embedding(shape.inputs, shape.input_width)
        self.triple = nn.Linear(3 * shape.input_width, shape.triple_width, bias=False)
        self.norm = nn.BatchNorm1d(shape.triple_width)
        # The paper's matrix has a block for each position. Learning it as one shared block plus a
        # correction for each lets what is learnt in one position serve them all.
        self.any_position = nn.Linear(shape.triple_width, state)
        self.by_position = nn.Parameter(torch.zeros(state, shape.max_triples * shape.triple_width))
        self.word_embedding = nn.Embedding(outputs, shape.word_width)
        self._add_cell()
        self.projection = nn.Linear(state, shape.word_width)
        self.output_bias = nn.Parameter(torch.zeros(outputs))
        self.dropout = dropout
        with torch.no_grad():
            # Small, so that a rare entity's neighbours are learnt, and not those of its start.
            self.input_embedding.weight.normal_(std=0.005)
            self.word_embedding.weight.normal_(std=shape.word_width**-0.5)
            self.any_position.weight.mul_(0.3)
            self._start_cell()

    @abstractmethod
    def _add_cell(self) -> None: ...

    @abstractmethod
    def _start_cell(self) -> None:
        """The first state is all that the decoder is told, so many units start slow to forget."""

    @abstractmethod
    def _scan(self, words: Tensor, first: Tensor) -> Tensor:
        """[steps, batch, word] embeddings and a [batch, state] start, to [steps, batch, state]."""

    @abstractmethod
    def _cell_weights(self) -> dict[str, Tensor]: ...

    def encode(self, triples: Tensor) -> Tensor:
        """[batch, max_triples, 3] ids, padded with 0, to [batch, state]."""
        present = triples[:, :, 1] > 0
        embedded = self.input_embedding(triples[present]).flatten(1)
        encoded = functional.relu(self.norm(self.triple(embedded)))
        padded = encoded.new_zeros(*present.shape, self.shape.triple_width)
        padded[present] = self._drop(encoded)
        state: Tensor = self.any_position(padded.sum(1))
        return state + 0.3 * functional.linear(padded.flatten(1), self.by_position)

    def states(self, triples: Tensor, previous: Tensor) -> Tensor:
        """The decoder's state after each of `previous`, [steps, batch] ids."""
        return self._scan(self.word_embedding(previous), self.encode(triples))

    def logits(self, triples: Tensor, previous: Tensor) -> Tensor:
        features = self.projection(self.states(triples, previous))
        return functional.linear(features, self.word_embedding.weight, self.output_bias)

    def forward(self, batch: Batch) -> Tensor:
        """Summed cross-entropy, over the words and the placeholders that each step can fill."""
        states = self.states(batch.triples, batch.previous).flatten(0, 1)
        features = self.projection(self._drop(states.index_select(0, batch.places)))
        table = self.word_embedding.weight
        return output_loss(features, table, self.output_bias, batch.target, batch.closed)

    def _drop(self, values: Tensor) -> Tensor:
        return drop(values, self.dropout if self.training else 0)

    def inference_weights(self) -> dict[str, Tensor]:
        """The paper's matrices, [out, in], with batch norm and the shared block folded in."""
        mean, variance = self.norm.running_mean, self.norm.running_var
        assert mean is not None and variance is not None
        gain = self.norm.weight / torch.sqrt(variance + self.norm.eps)
        shared = self.any_position.weight.repeat(1, self.shape.max_triples)
        weights = {
            "encoder.embedding": self.input_embedding.weight,
            "encoder.triple": self.triple.weight * gain[:, None],
            "encoder.triple_bias": self.norm.bias - mean * gain,
            "encoder.set": shared + 0.3 * self.by_position,
            "encoder.set_bias": self.any_position.bias,
            "decoder.embedding": self.word_embedding.weight,
            **self._cell_weights(),
            "decoder.projection": self.projection.weight,
            "decoder.projection_bias": self.projection.bias,
            "decoder.output_bias": self.output_bias,
        }
        return {name: weight.detach().cpu().contiguous() for name, weight in weights.items()}
