"""The environment that the CLI gets."""

from collections.abc import Mapping
import os
from pathlib import Path

from .protocol import CredentialKind
from .storage import Storage

_PREFIXES = ("ANTHROPIC_", "CLAUDE_CODE_")
_PROXIES = ("HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY")
_NAMES = {
    "PATH",
    "TZ",
    "NODE_EXTRA_CA_CERTS",
    "SSL_CERT_DIR",
    "SSL_CERT_FILE",
    *_PROXIES,
    *(name.lower() for name in _PROXIES),
}
_CREDENTIALS = ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "CLAUDE_CODE_OAUTH_TOKEN")

# The shim's own environment can override these.
_DEFAULTS = {"PATH": os.defpath, "CLAUDE_CODE_MAX_RETRIES": "3"}


def cli_environment(storage: Storage, scratch: Path) -> dict[str, str]:
    """Return every variable of one CLI process, apart from those that the SDK adds."""
    environment = _DEFAULTS | {
        name: value
        for name, value in os.environ.items()
        if name in _NAMES or name.startswith(_PREFIXES)
    }
    if (key := storage.api_key.value) is not None:
        for name in _CREDENTIALS:
            environment.pop(name, None)
        environment["ANTHROPIC_API_KEY"] = key
    return environment | {
        "PATH": f"{storage.bin}:{environment['PATH']}:{storage.home}/.local/bin",
        "SHELL": "/bin/bash",
        "HOME": str(storage.home),
        "CLAUDE_CONFIG_DIR": str(storage.claude_config),
        # These would collect a log, and now and then a half-written file, from each run.
        "XDG_CACHE_HOME": str(scratch),
        "CLAUDE_CODE_PLUGIN_CACHE_DIR": str(scratch / "plugins"),
        "TMPDIR": str(scratch),
        "LANG": "C.UTF-8",
        "CLAUDE_CODE_DISABLE_AUTO_MEMORY": "1",
        # What a command in the background writes, no hook would hear of.
        "CLAUDE_CODE_DISABLE_BACKGROUND_TASKS": "1",
        "DISABLE_AUTOUPDATER": "1",
    }


def held_credential(storage: Storage) -> CredentialKind | None:
    """Return the kind of credential that the shim hands to the CLI, if it has one."""
    held = {name for name in _CREDENTIALS if os.environ.get(name)}
    if storage.api_key.value is not None or held - {"CLAUDE_CODE_OAUTH_TOKEN"}:
        return CredentialKind.API_KEY
    return CredentialKind.SUBSCRIPTION if held else None


def mask_credentials(text: str, environment: Mapping[str, str]) -> str:
    """Return the text without the environment's credentials, which an error may quote."""
    for name in _CREDENTIALS:
        if credential := environment.get(name):
            text = text.replace(credential, "***")
    return text
