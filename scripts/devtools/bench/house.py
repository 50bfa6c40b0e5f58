"""A generated house of any size."""

from pathlib import Path

from ..integrations import install_integration, link_brain


def build_house(config: Path, entities: int) -> None:
    """Write a config folder with this many entities, and brAIn installed."""
    install_integration(
        config, Path(__file__).parent / "integration", domain="bench_house", name="Bench house"
    )
    link_brain(config)
    loaded = ("config", "frontend", "history", "logbook", "recorder", "assist_pipeline")
    sections = [*(f"{domain}:" for domain in loaded), f"bench_house: {{entities: {entities}}}"]
    (config / "configuration.yaml").write_text("\n".join([*sections, ""]), encoding="utf-8")
