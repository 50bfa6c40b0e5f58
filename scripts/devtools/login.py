"""The owner's account in a Home Assistant that these tools run."""

from pathlib import Path
import secrets

from .client import Client
from .storage import read_store, write_store

USERNAME = "demo"
PASSWORD_STORE = "devtools.password"
TOKEN_DAYS = 30


def prepare_login(config: Path) -> str:
    """Return the folder's password. Before its first boot, make one up and shorten onboarding."""
    if (password := read_store(config, PASSWORD_STORE)) is None:
        password = secrets.token_hex(6)
        write_store(config, PASSWORD_STORE, password)
        # Only the user's step is left: the others set up integrations that need the internet.
        done = ["core_config", "analytics", "integration"]
        write_store(config, "onboarding", {"done": done}, version=4)
    return str(password)


def sign_in(client: Client, config: Path, password: str) -> None:
    """Give the client a long-lived token, creating the owner if there is none yet."""
    client_id = f"{client.url}/"
    login = {"client_id": client_id, "username": USERNAME, "password": password}
    if "user" in read_store(config, "onboarding")["done"]:
        start = {"client_id": client_id, "redirect_uri": client_id}
        flow = client.post("/auth/login_flow", start | {"handler": ["homeassistant", None]})
        code = client.post(f"/auth/login_flow/{flow['flow_id']}", login)["result"]
    else:
        owner = login | {"name": "Demo", "language": "en"}
        code = client.post("/api/onboarding/users", owner)["auth_code"]
    grant = {"client_id": client_id, "grant_type": "authorization_code", "code": code}
    client.token = client.request("POST", "/auth/token", data=grant)["access_token"]
    # That token lasts half an hour, and a demo may be left running.
    name = f"devtools {secrets.token_hex(4)}"
    client.token = client.ws("auth/long_lived_access_token", client_name=name, lifespan=TOKEN_DAYS)
