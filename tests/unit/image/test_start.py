"""The parts of the start-up program that need no container."""

import logging

import pytest

from brain_image.discovery import take_supervisor
from brain_image.options import OptionError, Options, read_options
from brain_image.probe import can_run

HANGS = ["/bin/sh", "-c", "exec /bin/sleep 60"]
CRASHES = ["/bin/sh", "-c", "kill -ILL $$"]
WORKS = ["/bin/sh", "-c", "echo 1.0"]


@pytest.mark.parametrize(
    ("cli", "cpu", "goes_on", "said"),
    [
        (WORKS, "flags\t: sse2", True, "Found 1.0"),
        (HANGS, "flags\t: sse2", False, "within 0.2 seconds, and this CPU has no AVX"),
        (CRASHES, "flags\t: sse2", False, "set the CPU type to 'host'"),
        (HANGS, "flags\t: sse2 avx avx2", True, "did not answer"),
        (CRASHES, "Features\t: fp asimd", True, "ended with code -4"),
    ],
)
def test_the_probe_gives_up_only_over_the_cpu(tmp_path, caplog, cli, cpu, goes_on, said):
    caplog.set_level(logging.INFO)
    (cpu_info := tmp_path / "cpuinfo").write_text(f"processor\t: 0\n{cpu}\n")

    assert can_run(cli, 0.2 if cli is HANGS else 60, cpu_info) is goes_on
    assert said in caplog.text


def test_the_file_has_the_say_where_there_is_one(tmp_path):
    file = tmp_path / "options.json"
    environment = {"BRAIN_ACCESS_BACKUP": "True", "BRAIN_LOG_LEVEL": ""}
    assert read_options(file, environment) == Options(access_backup=True)

    file.write_text('{"access_share": false, "persistent_pip_packages": [" a ", ""], "new": 1}')

    assert read_options(file, environment) == Options(
        access_share=False, persistent_pip_packages=("a",)
    )


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("{", "is not JSON"),
        ("[]", "JSON object"),
        ('{"access_share": 0}', "access_share must be one of true, false"),
        ('{"log_level": "loud"}', "log_level must be one of debug"),
        ('{"persistent_apt_packages": [1]}', "persistent_apt_packages must be a list"),
    ],
)
def test_a_wrong_option_is_named(tmp_path, text, said):
    (file := tmp_path / "options.json").write_text(text)

    with pytest.raises(OptionError, match=said):
        read_options(file, {})


def test_every_variable_of_the_supervisor_is_taken_away():
    environment = {"SUPERVISOR_TOKEN": "made-up", "HASSIO_TOKEN": "made-up", "TZ": "UTC"}

    assert take_supervisor("127.0.0.1", environment).token == "made-up"
    assert environment == {"TZ": "UTC"}
    assert take_supervisor("127.0.0.1", environment) is None
