import pytest

from .twins import Twins


@pytest.fixture
def twins(home):
    return Twins(home)
