"""`brain ask` and `brain login`."""

from dataclasses import replace

from homeassistant.util.ulid import ulid_now

from ...base import limits
from ...base.caller import Asks, Face, Reach
from ...base.const import DOMAIN
from ...base.errors import InvalidRequestError
from ...base.run import DEFAULT_MODEL, Failure, RunError, RunSpec
from ...base.settings import MODEL
from ...base.texts import Message
from ...claude.status import Credential
from ...features.tasks.prompt import system_prompt
from ...features.tasks.task import TIMEOUT_SECONDS
from .call import Call, Code, Reply
from .registry import UsageError, argument, command, flag


@command("brain ask", argument("question", nargs="+"), argument("--model"))
async def ask(call: Call) -> Reply:
    """Start a run that only reads, has no shell, and keeps the caller's user and limits."""
    context, question = call.context, " ".join(call.args.question).strip()
    if not 0 < len(question) <= limits.PROMPT:
        raise UsageError("cmd_bad_value", name="QUESTION")
    await context.guard.async_check_may_change(context.caller, f"{DOMAIN}.ask")
    reader = replace(
        context.caller,
        face=Face.TASK,
        reach=min(context.caller.reach, Reach.HOUSE),
        read_only=True,
        run_id=ulid_now(),
        asks=Asks.IN_DOUBT,
        conversation=None,
    )
    answer = await call.runtime.runs.async_answer(
        RunSpec(
            caller=reader,
            system=system_prompt(context.hass, acts=False, structured=False, attached=False),
            prompt=question,
            model=call.args.model or context.settings[MODEL] or DEFAULT_MODEL,
            max_turns=limits.TASK_TURNS,
            timeout=TIMEOUT_SECONDS,
        )
    )
    call.page.say(answer.text)
    return Reply({"response": answer.text})


@command("brain login", flag("--status"))
async def login(call: Call) -> Reply:
    """Hand over to the CLI's own sign-in, of which brAIn sees nothing."""
    if (link := call.runtime.link) is None:
        raise RunError(Failure.NO_SHIM)
    if call.args.status:
        credential = link.status.credential or Credential.NONE
        call.page.say(Message(f"cmd_signed_in_{credential}"))
        signed_in = credential is not Credential.NONE
        data = {"signed_in": signed_in, "credential": credential}
        return Reply(data, Code.DONE if signed_in else Code.FAILED)
    if call.context.caller.face is not Face.TERMINAL:
        raise InvalidRequestError("cmd_login_elsewhere")
    if link.status.credential is Credential.API_KEY:
        call.aside.say(Message("cmd_key_comes_first"))
    return Reply(None, become=("claude", "auth", "login"))
