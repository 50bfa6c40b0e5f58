"""Passwords and codes that are written out."""

import pytest

from custom_components.brain.base.redaction import Redactor
from custom_components.brain.features.upkeep.secrecy import masked_lines, without_printed_secrets


@pytest.mark.parametrize(
    "yaml",
    [
        "password: sesame",
        "  - Alarm_Code: 4711",
        "data: {pin: 4711, volume: 3}",
        '"api-key": sesame',
        "private_key: |\n  sesame\n\n  sesame",
        "codes:\n- 4711\n- sesame",
        "- token:\n    sesame",
        "to: '4711'",
        "value_template: \"{{ states('input_text.code') | int == 4711 }}\"",
        "url: http://hub/login?pass=sesame",
        "url: http://me:sesame@hub",
        "# sesame",
        "host: hub # sesame\r",
    ],
)
def test_a_secret_is_masked_and_what_follows_is_not(yaml):
    *lines, last = masked_lines(f"{yaml}\nport: 8123\n", Redactor(()))

    assert not [line for _, line in lines if "sesame" in line or "4711" in line]
    assert last == (yaml.count("\n") + 2, "port: 8123")


def test_ordinary_lines_stay():
    lines = ["- code: 1", "  entity_id: light.spinner", "  keyword: monkey", "  color: '#ff0000'"]

    masked = [line for _, line in masked_lines("\n".join(lines), Redactor(()))]

    assert masked == ["- code: [secret]", *lines[1:]]


@pytest.mark.parametrize(
    ("logged", "masked"),
    [
        ("Login(pin=471, passwd=sesame)", "Login(pin=[secret], passwd=[secret])"),
        ("GET /x?pwd=sesame&key=[secret]&page=2", "GET /x?pwd=[secret]&key=[secret]&page=2"),
        ("{'code': '4711', 'local_key': 'a b'}", "{'code': [secret], 'local_key': [secret]}"),
        ('{"usercodes": [4711, 4712]}', '{"usercodes": [secret]}'),
        ("Authorization: Basic c2VzYW1l sent", "Authorization: Basic [secret] sent"),
        ("code=401 error_code=10004 Invalid key: colour", None),
    ],
)
def test_what_the_log_prints_under_a_secrets_key_is_masked(logged, masked):
    assert without_printed_secrets(logged) == (masked or logged)
