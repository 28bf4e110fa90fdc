"""The layout test, for About, the clock and backups. Their tours are slow, so it is the smallest
display only, where the room is tightest.
"""

import sys

import pytest

from tests.ui.device_tours import DEVICE_TOURS
from tests.ui.gallery import LONG
from tests.ui.harness import App
from tests.ui.screens.test_layout import CONTRAST, HIGH_CONTRAST, faults_of


@pytest.mark.skipif(sys.platform != "linux", reason="the stand-ins imitate Linux")
@pytest.mark.parametrize("tour", DEVICE_TOURS, ids=lambda tour: tour.__name__)
@pytest.mark.parametrize(("large", "least"), [(False, CONTRAST), (True, HIGH_CONTRAST)])
def test_every_screen_can_be_read_and_touched(tour, large, least):
    with App(buttons=True) as app:
        stops = tour(app.set(large_text=large), LONG)
        found = [f"{name}: {fault}" for name in stops for fault in faults_of(app, least)]
    assert not found, "\n".join(found)
