"""The scoring of `scripts/eval`, and what it refuses."""

from dataclasses import replace
import io
import json

import pytest

from custom_components.brain.features.capture import document
from custom_components.brain.features.capture.model import Capture, Label, Raised, Run, Subject
from devtools.eval import __main__ as program, report
from devtools.eval.cases import FAULTS, Generated
from devtools.eval.integration.outcome import Outcome
from devtools.eval.running import Result
from devtools.eval.scoring import Score, Truth, score, total
from devtools.sample_house.integration.neglect import PLANTS

AT = "2027-01-04T18:00:00+00:00"
RUN = Run(
    **dict.fromkeys(("model", "system", "circumstances", "remembered"), "Küche"),
    seconds=60,
    input_tokens=12_000,
    output_tokens=900,
    cost_usd=0.25,
    request={"question": "Warm?", "wishes": []},
    schema={},
    tools=(),
    with_charts=False,
    calls=(),
    answer=None,
    error=None,
)
CAPTURE = Capture(
    id="one",
    at=AT,
    card=Subject(id="card", title="Warm", category=None, explains=False),
    error=None,
    findings=tuple(
        Raised(id=name, filed_at=AT, entity_id=name, title=name, label=label)
        for name, label in (("real", Label.REAL), ("wrong", Label.WRONG), ("open", None))
    ),
    runs=(RUN,),
)
GOOD = document.dump(CAPTURE)
PLANTED = Truth({"hub": frozenset({"valve", "probe"}), "cell": frozenset({"battery"})}, None)


def edited(**fields):
    return json.dumps(json.loads(GOOD) | fields).encode()


@pytest.fixture(autouse=True)
def no_key(monkeypatch):
    monkeypatch.delenv("ANTHROPIC_API_KEY", raising=False)


@pytest.mark.parametrize(
    ("truth", "reported", "counts", "ratios"),
    [
        (Truth.of(CAPTURE), ["real", "real"], Score(found=1), (1.0, 1.0)),
        (Truth.of(CAPTURE), ["real", "wrong", "new"], Score(1, 0, 1, 1), (0.5, 1.0)),
        (Truth.of(CAPTURE), ["open", "new"], Score(missed=1, unlabelled=2), (0.0, 0.0)),
        (Truth.of(replace(CAPTURE, findings=())), [], Score(), (0.0, 0.0)),
        (PLANTED, ["valve", "probe"], Score(found=1, missed=1), (1.0, 0.5)),
        (PLANTED, ["probe", "battery", "lamp"], Score(found=2, false=1), (2 / 3, 1.0)),
    ],
)
def test_scoring(truth, reported, counts, ratios):
    scored = score(truth, reported)

    assert (scored, (scored.precision, scored.recall)) == (counts, ratios)


def test_the_table_names_what_is_not_scored():
    good = Outcome(
        findings=[{"entity_id": "valve"}], unrecorded=[{"name": "get_history"}], input_tokens=1500
    )
    bad = Outcome(error="Too slow", input_tokens=500, cost_usd=0.5)
    results = [Result("a", PLANTED, good), Result("b", PLANTED, bad)]

    assert report.as_table(report.as_data(results, "opus", 3)).splitlines() == [
        "       found  missed  false  unlabelled  precision  recall     in  out   USD",
        "a          1       1      0           0       1.00    0.50  1,500    0  0.00",
        "b          -       -      -           -          -       -    500    0  0.50",
        "Total      1       1      0           0       1.00    0.50  2,000    0  0.50",
        "a: calls that were not recorded: 1 (get_history)",
        "b FAILED and is not scored: Too slow",
        "Scored 1 of 3 cases, with opus.",
    ]
    assert total([]) == Score()


def test_a_seed_always_gives_the_same_faults_and_the_house_has_them():
    assert Generated(0).faults == ["auto.trigger_unavailable", "dev.battery_low"]
    assert len({tuple(Generated(seed).faults) for seed in range(30)}) > 2 * len(FAULTS)
    assert {check for checks in FAULTS.values() for check in checks} <= PLANTS.keys()


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"", "not JSON"),
        (GOOD[:-20], "not JSON"),
        (GOOD.decode().encode("cp1252"), "not JSON in UTF-8"),
        (b"[1]", "no capture"),
        (b'{"home_assistant": {}}', "no capture"),
        (edited(version=2), "version 2"),
        (edited(runs=[]), "runs"),
        (edited(at="yesterday"), "damaged"),
        (GOOD.replace(b'"label": "real"', b'"label": "maybe"'), "label"),
        (GOOD.replace(b'"wishes": []', b'"wishes": null'), "wishes"),
        (GOOD, "the same run as"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_before_anything_is_spent(tmp_path, capsys, content, why):
    (tmp_path / "a.json").write_bytes(GOOD)
    (tmp_path / "b.json").write_bytes(content)

    assert program.main([str(tmp_path), "--dry-run"]) == program.REFUSED
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith(f"{tmp_path / 'b.json'}: ")
    assert why in line.removeprefix(str(tmp_path))


def test_a_path_with_no_capture_is_refused(tmp_path, capsys):
    assert program.main([str(tmp_path), str(tmp_path / "gone.json")]) == program.REFUSED
    empty, gone = capsys.readouterr().err.splitlines()
    assert "holds no .json file" in empty
    assert "No such file" in gone


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_dry_run_says_what_would_be_spent(tmp_path, capsys, encoding):
    (tmp_path / "a.JSON").write_text(GOOD.decode(), encoding, newline="\r\n")
    (tmp_path / "._a.json").write_bytes(b"\0\5")
    (tmp_path / "notes.txt").write_text("Mine")

    assert program.main([str(tmp_path), "--dry-run", "--generated", "2"]) == 0
    said = capsys.readouterr().out
    assert "billed to your key: 3" in said
    assert "Labelled findings: 2. As recorded they took 12,000 tokens in and 900 out" in said


def test_a_capture_that_cannot_score_is_named_beforehand(tmp_path, capsys):
    (tmp_path / "a.json").write_bytes(GOOD)
    (tmp_path / "b.json").write_bytes(edited(id="two", findings=[]))

    assert program.main([str(tmp_path), "--dry-run"]) == 0
    assert capsys.readouterr().out.endswith("cannot move the score: b.json\n")


def test_a_refused_key_stops_the_set_and_what_was_paid_for_is_shown(capsys, monkeypatch):
    outcomes = [*(Outcome(error=key, error_key=key) for key in ("timeout", "auth")), Outcome()]
    monkeypatch.setattr(program, "run_generated", lambda *_: Result("a", PLANTED, outcomes.pop(0)))
    monkeypatch.setattr(program, "stop_on_signals", lambda: None)
    monkeypatch.setattr("sys.stdin", io.StringIO())
    monkeypatch.setenv("ANTHROPIC_API_KEY", "made-up")

    assert program.main(["--json"]) == program.FAILED

    said = capsys.readouterr()
    assert "Stopped after 1 of 3: the key was refused. Check ANTHROPIC_API_KEY." in said.err
    assert (json.loads(said.out)["total"]["not_run"], outcomes) == (2, [Outcome()])


def test_it_needs_a_key_and_at_a_terminal_a_yes(capsys, monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    began = []
    monkeypatch.setattr(program, "_run", lambda *arguments, raw: began.append(arguments) or 0)
    monkeypatch.delenv("ANTHROPIC_BASE_URL", raising=False)
    monkeypatch.setenv("CLAUDE_CODE_OAUTH_TOKEN", "made-up")
    monkeypatch.setattr("sys.stdin", Terminal("\ny\n"))
    assert program.main([]) == program.REFUSED
    assert "set ANTHROPIC_API_KEY" in capsys.readouterr().err

    monkeypatch.setenv("ANTHROPIC_API_KEY", "made-up")
    assert (program.main([]), began) == (program.REFUSED, [])
    assert program.main([]) == 0
    ((_, generated, claude),) = began
    assert {one.category for one in generated} == set(FAULTS)
    assert claude.variables == {"ANTHROPIC_API_KEY": "made-up"}
