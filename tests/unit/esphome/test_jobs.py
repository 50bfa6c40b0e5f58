"""Jobs, against the stand-in."""

import asyncio
from datetime import timedelta

from aiohttp import web
import pytest

from custom_components.brain.tools.esphome import jobs
from devtools.ports import free_port

from .bench import GATE, KITCHEN, WIFI

FILE = {"configuration": "kitchen.yaml"}


@pytest.mark.parametrize("kind", ["compile", "clean"])
async def test_a_job_is_queued_followed_and_in_the_ledger(bench, dashboard, kind):
    dashboard.output[kind] = ["\\033[32mINFO Working\\033[0m\n", "\x1b[1mDone\x1b[0m\r", ""]

    result = await bench.use(kind, **FILE)

    assert (result["state"], result["output"]) == ("succeeded", ["INFO Working", "Done"])
    assert dashboard.asked("firmware") == [
        (f"firmware/{kind}", FILE),
        ("firmware/follow_job", {"job_id": kind}),
    ]
    [call] = bench.home.runtime.guard.ledger.of_run("run")
    assert (call.action, call.data) == (f"brain.esphome_{kind}", FILE)


async def test_a_long_build_is_followed_in_bounded_pages(bench, dashboard):
    dashboard.output["compile"] = [f"Compiling {n} {'.' * 60}" for n in range(1200)] + ["x" * 5000]
    dashboard.holds["compile"] = asyncio.Event()
    started = await bench.use("compile", **FILE, wait_seconds=0)
    job = {"job_id": started["job_id"]}
    assert started["state"] == "running"
    assert job["job_id"] in await bench.use("clean", **FILE)

    dashboard.holds["compile"].set()
    last = await bench.use("job", **job)
    pages = [await bench.use("job", **job, since=0)]
    while pages[-1].get("output"):
        pages.append(await bench.use("job", **job, since=pages[-1]["next_since"]))

    assert (last["state"], last["output"][-1]) == ("succeeded", "(a line of 5000 characters)")
    assert pages[0]["first_line"] == 201
    lines = [line for page in pages for line in page.get("output", ())]
    assert lines[:-1] == dashboard.output["compile"][201:-1]


async def test_jobs_are_few_and_are_forgotten(bench, dashboard, monkeypatch):
    monkeypatch.setattr(jobs, "MAX_KEPT", 5)
    dashboard.holds["validate"] = asyncio.Event()
    first = [await bench.use("validate", **FILE, wait_seconds=0) for _ in range(4)]
    assert "4 jobs are running" in await bench.use("validate", **FILE)

    dashboard.holds["validate"].set()
    for job in first:
        await bench.use("job", job_id=job["job_id"])
    for _ in range(2):
        last = await bench.use("validate", **FILE)

    assert len((await bench.use("list_devices"))["jobs"]) == 5
    assert "no such job" in await bench.use("job", job_id=first[0]["job_id"])
    monkeypatch.setattr(jobs, "KEPT_FOR", timedelta(0))
    assert "no such job" in await bench.use("job", job_id=last["job_id"])


async def test_a_job_that_never_ends_is_stopped(bench, dashboard, monkeypatch):
    monkeypatch.setattr(jobs, "LONGEST_RUN", timedelta(milliseconds=50))
    dashboard.holds["validate"] = asyncio.Event()

    result = await bench.use("validate", **FILE)

    assert (result["state"], "too long" in result["note"]) == ("stopped", True)


async def test_unloading_cancels_a_build_and_lets_an_upload_finish(bench, dashboard):
    bench.write("gate.yaml", GATE)
    dashboard.holds["upload"] = asyncio.Event()
    await bench.use("install", **FILE, wait_seconds=0)
    await dashboard.until(lambda: len(dashboard.asked("firmware/follow_job")) == 2)
    dashboard.holds["compile"] = asyncio.Event()
    await bench.use("compile", configuration="gate", wait_seconds=0)
    await dashboard.until(lambda: len(dashboard.asked("firmware/follow_job")) == 3)

    await bench.home.restart()

    await dashboard.until(lambda: not dashboard.sockets)
    assert dashboard.asked("firmware/cancel") == [("firmware/cancel", {"job_id": "compile"})]
    assert "jobs" not in await bench.use("list_devices")


async def test_a_lost_connection_and_a_refusal_are_failures(bench, dashboard):
    dashboard.holds["compile"] = asyncio.Event()
    started = await bench.use("compile", **FILE, wait_seconds=0)
    await dashboard.until(lambda: dashboard.asked("firmware/follow_job"))
    await dashboard.sockets[-1].close()
    lost = await bench.use("job", job_id=started["job_id"])
    dashboard.refusals["firmware/compile"] = f"No room for {WIFI}"
    refused = await bench.use("compile", **FILE)

    assert (lost["state"], "was lost" in lost["note"]) == ("failed", True)
    assert (refused["state"], refused["output"]) == ("failed", ["No room for [secret]"])


async def test_a_log_sample_ends_by_itself_and_is_masked(bench, dashboard):
    bench.write("common/secrets.yaml", "broker: only-in-a-package\n")
    bench.write("kitchen.yaml", f"{KITCHEN}mqtt:\n  password: written-inline\n")
    dashboard.holds["logs"] = asyncio.Event()
    dashboard.output["logs"] = [
        "SSID: 'Birdhouse 5G'",
        "Saw only-in-a-package and written-inline",
        "Key: \\033[5m\\033[8mconcealed\\033[28m.",
    ]

    result = await bench.use("logs", **FILE, seconds=3)

    assert result["state"] == "succeeded"
    assert result["output"] == ["SSID: '[secret]'", "Saw [secret] and [secret]", "Key: [secret]."]
    assert dashboard.asked("devices/logs") == [("devices/logs", FILE | {"port": "OTA"})]
    await dashboard.until(lambda: not dashboard.sockets)


async def test_only_saved_device_files_are_validated(bench, dashboard):
    bench.write("archive/old.yaml", KITCHEN)
    await bench.use("write_config", configuration="new", content=KITCHEN, create=True)

    for name in ("new", "archive/old.yaml", "secrets.yaml", "../configuration.yaml"):
        assert isinstance(await bench.use("validate", configuration=name), str), name
    assert "Invalid" in await bench.use("validate", **FILE, content="external_components:")
    assert dashboard.asked("devices/validate") == []

    await bench.use("get_config", **FILE)
    await bench.use("write_config", **FILE, content=f"{KITCHEN}api:\n")
    assert "still waits" in (await bench.use("validate", **FILE))["note"]
    assert dashboard.asked("devices/validate") == [("devices/validate", FILE)]


async def test_a_dashboard_with_other_files(bench, dashboard, tmp_path):
    dashboard.folder = tmp_path
    (tmp_path / "kitchen.yaml").write_text(GATE)
    (tmp_path / "secrets.yaml").write_text("wifi_ssid: Far Away Net\n")
    dashboard.output["compile"] = ["Joining Far Away Net"]

    built = await bench.use("compile", **FILE)
    assert (built["output"], "differs" in built["note"]) == (["Joining [secret]"], True)
    assert "Nothing was flashed" in await bench.use("install", **FILE)

    for unknown in ("<<: !include ../secrets.yaml\n", "wifi_ssid: [Far Away Net\n"):
        (tmp_path / "secrets.yaml").write_text(unknown)
        built = await bench.use("compile", **FILE)
        assert (built["state"], "withheld" in built["note"]) == ("succeeded", True)
    assert "Far Away" not in bench.everything_kept()


async def test_secrets_that_include_home_assistants_are_known_in_a_shared_folder(bench, dashboard):
    bench.home.write("secrets.yaml", "wifi_ssid: Main Net One\n")
    bench.write("secrets.yaml", "<<: !include ../secrets.yaml\n")
    dashboard.output["compile"] = ["Joining Main Net One"]

    assert (await bench.use("list_devices"))["secret_names"] == ["wifi_ssid"]
    assert (await bench.use("compile", **FILE))["output"] == ["Joining [secret]"]


async def test_a_password_written_out_in_a_package_is_masked(bench, dashboard):
    bench.write("common/base.yaml", "substitutions:\n  wifi_pass: purple zebra\n")
    dashboard.output["compile"] = ['set_key("purple zebra");']

    assert (await bench.use("compile", **FILE))["output"] == ['set_key("[secret]");']


async def test_neither_the_token_nor_an_unasked_login_is_sent(bench, dashboard):
    address = dashboard.url.replace("//", "//admin:door-code@")
    bench.configure(esphome_ha_token="a-long-lived-token", esphome_dashboard_url=address)

    assert (await bench.use("install", **FILE))["state"] == "succeeded"

    sent = str(dashboard.received)
    assert [one for one in ("a-long-lived", "door-code", "Authorization") if one in sent] == []


async def test_an_address_with_no_dashboard_or_an_old_one(bench, aiohttp_server, socket_enabled):
    old = await aiohttp_server(web.Application(), host="127.0.0.1")
    await bench.start(esphome_dashboard_url=f"http://127.0.0.1:{old.port}")
    assert "update ESPHome" in await bench.use("validate", **FILE)

    bench.configure(esphome_dashboard_url=f"http://admin:door-code@127.0.0.1:{free_port()}")
    listed = await bench.use("list_devices")

    assert "No ESPHome dashboard answers at http://127.0.0.1:" in listed["dashboard"]
    assert listed["total"] == 1
