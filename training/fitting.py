"""Fits a net to its lessons, and writes it as ONNX in whole numbers."""

import warnings
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from types import SimpleNamespace

import onnx
import torch
from onnxruntime import quantization
from torch import Tensor, nn

from training.lessons import Batch

_STEPS_A_REPORT = 1000
_BATCHES_TO_CALIBRATE = 4


def fit(
    net: nn.Module,
    batches: Iterator[Batch],
    loss_of: Callable[[Tensor, Tensor], Tensor],
    *,
    steps: int,
    rate: float,
) -> None:
    device = "cuda" if torch.cuda.is_available() else "cpu"
    net.to(device, memory_format=torch.channels_last).train()
    optimiser = torch.optim.AdamW(net.parameters(), rate, weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, rate, steps, pct_start=0.08, anneal_strategy="linear", cycle_momentum=False
    )
    total = torch.zeros((), device=device)
    for step, (given, wanted) in enumerate(islice(batches, steps), start=1):
        with torch.autocast(device, torch.bfloat16):
            answers = net(given.to(device, non_blocking=True))
        loss = loss_of(answers.float(), wanted.to(device, non_blocking=True))
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        optimiser.step()
        schedule.step()
        total += loss.detach()
        if step % _STEPS_A_REPORT == 0:
            name, mean = type(net).__name__, total.item() / _STEPS_A_REPORT
            print(f"{name}: step {step:,} of {steps:,}, loss {mean:.4f}", flush=True)
            total.zero_()
    net.cpu().eval()


def export(net: nn.Module, example: Tensor, file: Path, free: dict[int, str]) -> None:
    """`free` names the sides of the input that may be of any length."""
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        torch.onnx.export(
            net,
            (example,),
            file,
            input_names=["pictures"],
            dynamic_axes={"pictures": free},
            opset_version=17,
            dynamo=False,
        )


def quantise(exact: Path, batches: Iterator[Batch], file: Path) -> None:
    """Eight bits make the net a quarter of the size, and several times as quick."""
    samples = ({"pictures": given.numpy()} for given, _ in islice(batches, _BATCHES_TO_CALIBRATE))
    quantization.quant_pre_process(exact, file, skip_symbolic_shape=True)
    nodes = onnx.load(file).graph.node
    first = next(place for place, node in enumerate(nodes) if node.op_type == "Relu")
    quantization.quantize_static(
        file,
        file,
        SimpleNamespace(get_next=lambda: next(samples, None)),
        per_channel=True,
        # With weights of seven bits, no sum overflows on a PC that lacks the VNNI instructions.
        reduce_range=True,
        activation_type=quantization.QuantType.QUInt8,
        # The first layer is slower in whole numbers, and the last mixes odds with small offsets.
        nodes_to_exclude=[node.name for node in (*nodes[: first + 1], nodes[-1])],
    )
