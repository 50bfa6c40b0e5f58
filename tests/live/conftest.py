import pytest

from devtools.home_assistant import run_home_assistant
from devtools.sample_house import build_sample_house
from tests.support.extent import RELEASES
from tests.support.logs import complaints
from tests.support.warm import cold_start, warm_start  # noqa: F401


@pytest.fixture(scope="module", params=RELEASES)
def house(request, tmp_path_factory):
    """Run the sample house, with its planted faults, on each supported release."""
    config = tmp_path_factory.mktemp("house")
    build_sample_house(config)
    with run_home_assistant(config, environment=request.param) as house:
        yield house
    assert complaints(house.log) == []
