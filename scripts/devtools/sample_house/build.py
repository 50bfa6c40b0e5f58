"""Write the sample house into a config folder."""

from pathlib import Path
import shutil

from homeassistant.util.yaml import parse_yaml

from ..integrations import install_integration, link_brain
from ..storage import write_store
from .faults import DASHBOARD_FILE, PLANTED

HERE = Path(__file__).parent
DASHBOARD = {
    "id": "dashboard_house",
    "url_path": "dashboard-house",
    "title": "House",
    "icon": "mdi:home-heart",
    "mode": "storage",
    "require_admin": False,
    "show_in_sidebar": True,
}


def build_sample_house(config: Path, *, faults: bool = True) -> None:
    """Fill a new or empty folder with the house and install brAIn, which is not yet set up."""
    shutil.copytree(HERE / "files", config, dirs_exist_ok=True, copy_function=shutil.copyfile)
    if faults:
        for fault in PLANTED:
            fault.plant(config)
    _store_dashboard(config)
    install_integration(config, HERE / "integration", domain="sample_house", name="Sample house")
    link_brain(config)


def _store_dashboard(config: Path) -> None:
    source = config / DASHBOARD_FILE
    views = parse_yaml(source.read_text(encoding="utf-8"))
    source.unlink()
    write_store(config, "lovelace_dashboards", {"items": [DASHBOARD]})
    write_store(config, f"lovelace.{DASHBOARD['id']}", {"config": views})
