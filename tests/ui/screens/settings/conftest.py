import pytest

from tests.hw.fake_system import FakeSystem


@pytest.fixture
def pi(tmp_path):
    with FakeSystem(tmp_path / "system") as system:
        yield system
