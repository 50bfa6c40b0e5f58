"""Write the sample house into a config folder."""

from datetime import UTC, datetime
from io import BytesIO
import json
from pathlib import Path
import shutil
import tarfile

from homeassistant.const import __version__
from homeassistant.util.yaml import parse_yaml

from ..integrations import install_integration, link_brain
from ..storage import store_path, write_store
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
    _back_up(config)
    install_integration(config, HERE / "integration", domain="sample_house", name="Sample house")
    link_brain(config)


def write_example_memory(config: Path) -> None:
    """Give brAIn's memory a few lines, as a resident might have written them."""
    path = config / ".brain/memory/memory.md"
    path.parent.mkdir(parents=True)
    shutil.copyfile(HERE / "memory.md", path)


def _store_dashboard(config: Path) -> None:
    source = config / DASHBOARD_FILE
    views = parse_yaml(source.read_text(encoding="utf-8"))
    source.unlink()
    write_store(config, "lovelace_dashboards", {"items": [DASHBOARD]})
    write_store(config, f"lovelace.{DASHBOARD['id']}", {"config": views})


def _back_up(config: Path) -> None:
    """Make a backup of the house's own files, as Home Assistant would."""
    files = BytesIO()
    with tarfile.open(fileobj=files, mode="w:gz") as archive:
        for path in sorted((HERE / "files").iterdir()):
            if (config / path.name).exists():
                archive.add(config / path.name, f"data/{path.name}")
        archive.add(store_path(config, "lovelace_dashboards"), "data/.storage/lovelace_dashboards")
        dashboard = f"lovelace.{DASHBOARD['id']}"
        archive.add(store_path(config, dashboard), f"data/.storage/{dashboard}")
    about = {
        "slug": "5a3b1e00",
        "name": "Sample house",
        "date": datetime.now(UTC).isoformat(),
        "type": "partial",
        "version": 2,
        "compressed": True,
        "protected": False,
        "homeassistant": {"version": __version__, "exclude_database": True},
    }
    parts = {"./backup.json": json.dumps(about).encode(), "homeassistant.tar.gz": files.getvalue()}
    (config / "backups").mkdir(exist_ok=True)
    with tarfile.open(config / "backups" / "sample_house.tar", "w") as archive:
        for name, content in parts.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, BytesIO(content))
