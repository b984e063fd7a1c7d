"""The training loop. A run is a function of its recipe and corpus, however often it is resumed."""

import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Generic, TypeVar

import torch
from torch import Tensor, nn

CHECKPOINT_SECONDS = 120
REPORT_STEPS = 100

Example = TypeVar("Example")


class Resumable(ABC, Generic[Example]):
    """A subclass sets `model` and `optimiser`, and then calls `_resume`."""

    model: nn.Module
    optimiser: torch.optim.Optimizer
    # For the parameters that `optimiser` leaves to another.
    helpers: Sequence[torch.optim.Optimizer] = ()

    def __init__(self, folder: Path, seed: int, device: str, bf16: bool) -> None:
        self.seed, self.device, self.bf16 = seed, torch.device(device), bf16
        if bf16 and not torch.ops.mkldnn._is_mkldnn_bf16_supported():
            # oneDNN refuses a bfloat16 LSTM on such a CPU, and PyTorch's own kernel runs it.
            torch.backends.mkldnn.set_flags(False)  # type: ignore[no-untyped-call]
        self.checkpoint = folder / "checkpoint.pt"
        self.step = 0
        torch.manual_seed(seed)

    @property
    @abstractmethod
    def total_steps(self) -> int: ...

    @abstractmethod
    def _batches(self, epoch: int) -> Sequence[list[Example]]: ...

    @abstractmethod
    def _valid_batches(self) -> Sequence[list[Example]]: ...

    @abstractmethod
    def _loss(self, examples: list[Example]) -> tuple[Tensor, int]:
        """Summed over the target tokens, and their number."""

    @abstractmethod
    def _rate(self) -> float: ...

    @abstractmethod
    def _identity(self) -> dict[str, object]:
        """What must not change between a checkpoint and its resumption."""

    def train(self, max_steps: int | None = None) -> None:
        """Trains to the end of the recipe, or until `max_steps` have been taken in all."""
        total = self.total_steps
        stop = total if max_steps is None else min(total, max_steps)
        saved = reported = time.monotonic()
        seen = 0
        for epoch, batches in self._rest(stop):
            for examples in batches:
                loss = self._learn(examples)
                seen += len(examples)
                if self.step % REPORT_STEPS == 0:
                    speed = seen / (time.monotonic() - reported)
                    log(f"step {self.step}/{total}  loss {loss:.3f}  {speed:.0f} examples/s")
                    reported, seen = time.monotonic(), 0
                if time.monotonic() - saved > CHECKPOINT_SECONDS:
                    self._save()
                    saved = time.monotonic()
            self._save()
            log(f"epoch {epoch + 1}  validation perplexity {self.perplexity():.3f}")

    @torch.no_grad()
    def perplexity(self) -> float:
        self.model.eval()
        precision = torch.autocast(self.device.type, torch.bfloat16, enabled=self.bf16)
        with precision, torch.compiler.set_stance("force_eager"):
            losses = [self._loss(examples) for examples in self._valid_batches()]
        total = torch.tensor([float(loss) for loss, _ in losses], dtype=torch.float64).sum()
        return float(torch.exp(total / sum(tokens for _, tokens in losses)))

    def _rest(self, stop: int) -> Iterator[tuple[int, Sequence[list[Example]]]]:
        """What is left of each epoch, from the present step to `stop`."""
        epoch = first = 0
        while self.step < stop:
            batches = self._batches(epoch)
            if first + len(batches) > self.step:
                yield epoch, batches[self.step - first : stop - first]
            epoch, first = epoch + 1, first + len(batches)

    def _learn(self, examples: list[Example]) -> float:
        self.model.train()
        torch.manual_seed(self.seed * 1_000_003 + self.step)
        optimisers = [self.optimiser, *self.helpers]
        for group in (group for optimiser in optimisers for group in optimiser.param_groups):
            group["lr"] = self._rate() * group.get("scale", 1.0)
        with torch.autocast(self.device.type, torch.bfloat16, enabled=self.bf16):
            total, tokens = self._loss(examples)
        loss = total / tokens
        self.model.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(self.model.parameters(), 1.0)
        for optimiser in optimisers:
            optimiser.step()
        self.step += 1
        return float(loss.detach())

    def _save(self) -> None:
        state = {
            "identity": self._identity(),
            "step": self.step,
            "model": self.model.state_dict(),
            "optimiser": self.optimiser.state_dict(),
            "helpers": [helper.state_dict() for helper in self.helpers],
        }
        partial = self.checkpoint.with_suffix(".partial")
        torch.save(state, partial)
        partial.replace(self.checkpoint)

    def _resume(self, defaults: dict[str, object]) -> None:
        """`defaults` stand for the settings that an older checkpoint does not name."""
        self.checkpoint.parent.mkdir(parents=True, exist_ok=True)
        if not self.checkpoint.exists():
            return
        state = torch.load(self.checkpoint, map_location=self.device)
        before = {**defaults, **state["identity"]}
        changed = [key for key, now in self._identity().items() if before.get(key) != now]
        if changed:
            raise ValueError(
                f"{self.checkpoint} was made with another {', '.join(changed)}. "
                "Give the same options, or a new run folder."
            )
        self.model.load_state_dict(state["model"])
        self.optimiser.load_state_dict(state["optimiser"])
        for helper, saved in zip(self.helpers, state.get("helpers", []), strict=True):
            helper.load_state_dict(saved)
        self.step = state["step"]
        log(f"resumed at step {self.step}")


def log(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
