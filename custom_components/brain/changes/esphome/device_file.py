"""The step that writes one of ESPHome's YAML files."""

from dataclasses import dataclass
from typing import override

from ..file import WriteFile
from .inline import without_credentials

FOLDER = "esphome"


@dataclass(frozen=True, kw_only=True)
class DeviceFile(WriteFile):
    """Its diff masks the secrets that the file had. What a model adds is shown as it is."""

    kind = "esphome_file"

    masks: dict[str, str]
    """Each line that holds one, and how it is shown, both without their indentation."""

    @override
    def diff(self) -> str:
        def shown(line: str) -> str:
            text = line[1:].removeprefix("\ufeff").strip()
            if text in self.masks:
                return line.replace(text, self.masks[text])
            # A person may have added it since the masks were made.
            return without_credentials(line) if line.startswith(" ") else line

        return "\n".join(map(shown, super().diff().split("\n")))
