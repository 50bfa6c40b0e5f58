import pytest

from devtools.toolchain import FRONTEND, is_supported_node


@pytest.mark.parametrize(
    ("good", "bad"),
    [("v20.19.0", "v20.18.3"), ("v22.13.0", "v22.12.0"), ("v24.0.0", "v23.11.0"), ("v26.1.0", "")],
)
def test_which_node_will_do(good, bad):
    assert is_supported_node(good)
    assert not is_supported_node(bad)


def test_the_lock_file_works_with_any_registry():
    lock = (FRONTEND / "package-lock.json").read_text()

    assert '"integrity"' in lock
    assert '"resolved"' not in lock
