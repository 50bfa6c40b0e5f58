"""Whether the CLI starts on this CPU. Without AVX it crashes, or hangs even on `--version`."""

from collections.abc import Sequence
from contextlib import suppress
import logging
from pathlib import Path
import subprocess

_LOGGER = logging.getLogger(__name__)

PROBE_SECONDS = 30
CPU_INFO = Path("/proc/cpuinfo")

NO_AVX = (
    "Claude Code %s, and this CPU has no AVX, which it needs. On a virtual machine, set the CPU "
    "type to 'host' (in Proxmox: Hardware, Processors, Type), then shut the machine down and start "
    "it again. On older hardware, run the shim on another computer. brAIn's checks and fixes work "
    "without it."
)


def can_run(cli: Sequence[str], seconds: float = PROBE_SECONDS, cpu_info: Path = CPU_INFO) -> bool:
    """Try the CLI. Only the CPU is a reason to give up, since a busy machine is slow too."""
    try:
        tried = subprocess.run(
            [*cli, "--version"], env={}, capture_output=True, check=False, timeout=seconds
        )
    except subprocess.TimeoutExpired:
        fault = f"did not answer within {seconds:g} seconds"
    except OSError as error:
        fault = f"cannot be started ({error.strerror})"
    else:
        if tried.returncode == 0:
            _LOGGER.info("Found %s", tried.stdout.decode(errors="replace").strip())
            return True
        fault = f"ended with code {tried.returncode}"
    if _lacks_avx(cpu_info):
        _LOGGER.error(NO_AVX, fault)
        return False
    _LOGGER.warning("Claude Code %s. If runs fail too, check that there is free memory.", fault)
    return True


def _lacks_avx(cpu_info: Path) -> bool:
    with suppress(OSError):
        for line in cpu_info.read_text(errors="replace").splitlines():
            # ARM calls its line "Features".
            if line.startswith("flags"):
                return "avx" not in line.split()
    return False
