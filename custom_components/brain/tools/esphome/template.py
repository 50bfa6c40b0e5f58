"""The file of a new device."""

from dataclasses import dataclass
import json

from ...changes.esphome.secrets import FreshKey

BOARDS = {
    "esp32": "esp32dev",
    "esp8266": "d1_mini",
    "rp2040": "rpipicow",
    "bk72xx": None,
    "rtl87xx": None,
    "ln882x": None,
}
"""Each platform, with its board if one is usual."""
WIFI_SECRETS = ("wifi_ssid", "wifi_password")

_TYPED_BYTES = 12
"""For the password that a person types on a phone."""
_FILE = """\
esphome:
  name: {name}
  friendly_name: {friendly_name}

{platform}:
  board: {board}

logger:

api:
  encryption:
    key: !secret {api}

ota:
  - platform: esphome
    password: !secret {ota}

wifi:
  ssid: !secret wifi_ssid
  password: !secret wifi_password
  ap:
    password: !secret {hotspot}
"""


@dataclass(frozen=True, slots=True)
class NewDevice:
    """A file's text, and the keys that it names."""

    text: str
    keys: tuple[FreshKey, ...]


def new_device(
    name: str, friendly_name: str, platform: str, board: str, taken: set[str]
) -> NewDevice:
    """Write the file. Its keys get names that no secret has, so none is used twice."""

    def unused(ending: str) -> str:
        first = key = f"{name.replace('-', '_')}_{ending}"
        number = 1
        while key in taken:
            key = f"{first}_{(number := number + 1)}"
        return key

    api, ota, hotspot = map(unused, ("api_key", "ota_password", "hotspot_password"))
    text = _FILE.format(
        name=json.dumps(name),
        friendly_name=json.dumps(friendly_name, ensure_ascii=False),
        platform=platform,
        board=json.dumps(board),
        api=api,
        ota=ota,
        hotspot=hotspot,
    )
    keys = (FreshKey(name=api), FreshKey(name=ota), FreshKey(name=hotspot, size=_TYPED_BYTES))
    # Without the portal, the hotspot is of no use. ESPHome's own wizard leaves it out here too.
    return NewDevice(text if platform == "rp2040" else f"{text}\ncaptive_portal:\n", keys)
