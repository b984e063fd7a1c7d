import torch
from torch.nn import functional

from trainer.export import quantise, shard
from trainer.gru import gru_scan
from trainer.loss import CHUNK, output_loss


def random(*shape):
    return torch.randn(*shape, dtype=torch.float64, requires_grad=True)


def test_the_gru_resets_the_state_before_the_product():
    torch.manual_seed(0)
    inputs, state, gates, candidate = random(1, 2, 9), random(2, 3), random(6, 3), random(3, 3)
    reset, update = torch.sigmoid(inputs[0, :, :6] + state @ gates.T).chunk(2, dim=1)
    proposed = torch.tanh(inputs[0, :, 6:] + (reset * state) @ candidate.T)
    expected = (1 - update) * state + update * proposed
    torch.testing.assert_close(gru_scan(inputs, state, gates, candidate)[0], expected)


def test_the_grus_gradients_match_finite_differences():
    torch.manual_seed(0)
    arguments = (random(4, 2, 9), random(2, 3), random(6, 3), random(3, 3))
    assert torch.autograd.gradcheck(gru_scan, arguments)


def test_the_chunked_loss_is_cross_entropy_without_the_closed_placeholders():
    torch.manual_seed(0)
    rows = CHUNK + 9
    tensors = [torch.randn(*shape, requires_grad=True) for shape in ((rows, 4), (7, 4), (7,))]
    target, closed = torch.randint(5, (rows,)), torch.rand(rows, 2) < 0.5
    logits = functional.linear(*tensors).masked_fill(functional.pad(closed, (5, 0)), -torch.inf)
    expected = functional.cross_entropy(logits, target, reduction="sum")
    actual = output_loss(*tensors, target, closed)
    torch.testing.assert_close(actual, expected)
    torch.testing.assert_close(
        torch.autograd.grad(actual / 3, tensors), torch.autograd.grad(expected / 3, tensors)
    )


def test_each_row_is_quantised_to_within_half_of_its_own_step():
    torch.manual_seed(0)
    weight = torch.randn(3, 50) * torch.tensor([[100.0], [0.01], [0.0]])
    packed = quantise({"w": weight})
    error = (packed["w"] * packed["w.scale"][:, None] - weight).abs().amax(dim=1)
    assert packed["w"].dtype == torch.int8
    assert (error <= weight.abs().amax(dim=1) / 250).all()


def test_weights_are_split_into_files_under_the_limit():
    tensors = {name: torch.zeros(10, dtype=torch.int8) for name in "abc"}
    assert [list(part) for part in shard(tensors, 25)] == [["a", "b"], ["c"]]
