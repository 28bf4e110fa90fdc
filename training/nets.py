"""The shapes of the two nets."""

from torch import Tensor, nn
from torch.nn import functional

from hw.camera.reading.crops import CROP_HEIGHT, CROP_WIDTH
from hw.camera.reading.reader import RANKS, SUITS


def _layer(inputs: int, outputs: int, *, side: int = 3, stride: int = 1) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, side, stride, (side - 1) // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class _Residual(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(_layer(channels, channels), *_layer(channels, channels)[:2])

    def forward(self, given: Tensor) -> Tensor:
        return functional.relu(given + self.layers(given))


class Finder(nn.Module):
    """For each square of a picture: the odds of a corner, its offset, direction and log size."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(
            _layer(3, 16, side=4, stride=2),
            _layer(16, 32, stride=2),
            _layer(32, 32),
            _layer(32, 48, stride=2),
            _layer(48, 48),
        )
        self.coarse = nn.Sequential(_layer(48, 64, stride=2), _Residual(64), _layer(64, 48, side=1))
        answers = nn.Conv2d(48, 6, 1)
        assert answers.bias is not None
        answers.bias.data[0] = -4  # Few squares have a corner.
        self.head = nn.Sequential(_layer(48, 48), answers)

    def forward(self, pictures: Tensor) -> Tensor:
        fine = self.fine(pictures.permute(0, 3, 1, 2))
        answers: Tensor = self.head(
            fine + functional.interpolate(self.coarse(fine), scale_factor=2)
        )
        return answers


class Reader(nn.Module):
    """For an upright crop: the odds of each rank, and then of each suit."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            _layer(3, 32, side=4, stride=2),
            _layer(32, 32),
            _layer(32, 64, stride=2),
            _Residual(64),
            _layer(64, 96, stride=2),
            _Residual(96),
            nn.Flatten(),
            nn.Dropout(0.15),
            nn.Linear(96 * (CROP_WIDTH // 8) * (CROP_HEIGHT // 8), 160, bias=False),
            nn.BatchNorm1d(160),
            nn.ReLU(),
            nn.Linear(160, RANKS + len(SUITS)),
        )

    def forward(self, crops: Tensor) -> Tensor:
        odds: Tensor = self.layers(crops.permute(0, 3, 1, 2))
        return odds
