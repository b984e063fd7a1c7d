"""The paper's two decoders."""

import torch
from torch import Tensor, nn

from trainer.gru import gru_scan
from trainer.model import Triples2Text


class Triples2GRU(Triples2Text):
    family = "triples2gru"

    def _add_cell(self) -> None:
        state = self.shape.state_width
        self.gru_input = nn.Linear(self.shape.word_width, 3 * state)
        self.gru_gates = nn.Parameter(torch.randn(2 * state, state) * 0.5 * state**-0.5)
        self.gru_candidate = nn.Parameter(torch.randn(state, state) * 0.5 * state**-0.5)

    def _start_cell(self) -> None:
        state = self.shape.state_width
        self.gru_input.weight.normal_(std=0.5)
        self.gru_input.bias[state : 2 * state] = torch.linspace(1, -5, state)

    def _scan(self, words: Tensor, first: Tensor) -> Tensor:
        return gru_scan(self.gru_input(words), first, self.gru_gates, self.gru_candidate)

    def _cell_weights(self) -> dict[str, Tensor]:
        return {
            "decoder.input": self.gru_input.weight,
            "decoder.input_bias": self.gru_input.bias,
            "decoder.gates": self.gru_gates,
            "decoder.candidate": self.gru_candidate,
        }


class Triples2LSTM(Triples2Text):
    """The gates are in PyTorch's order: input, forget, candidate, output."""

    family = "triples2lstm"

    def _add_cell(self) -> None:
        self.lstm = nn.LSTM(self.shape.word_width, self.shape.state_width)

    def _start_cell(self) -> None:
        state = self.shape.state_width
        self._weight("weight_ih").normal_(std=0.5)
        self._weight("bias_ih")[state : 2 * state] = torch.linspace(-1, 5, state)
        self._weight("bias_ih")[:state] = torch.linspace(1, -3, state)

    def _scan(self, words: Tensor, first: Tensor) -> Tensor:
        # The cell's memory is what lasts, so it starts from the encoder's vector too.
        memory = first[None].to(words.dtype)
        states: Tensor = self.lstm(words, (torch.tanh(memory), memory))[0]
        return states

    def _cell_weights(self) -> dict[str, Tensor]:
        return {
            "decoder.input": self._weight("weight_ih"),
            "decoder.input_bias": self._weight("bias_ih") + self._weight("bias_hh"),
            "decoder.gates": self._weight("weight_hh"),
        }

    def _weight(self, name: str) -> Tensor:
        return self.lstm.get_parameter(f"{name}_l0")


CELLS: dict[str, type[Triples2Text]] = {"gru": Triples2GRU, "lstm": Triples2LSTM}
