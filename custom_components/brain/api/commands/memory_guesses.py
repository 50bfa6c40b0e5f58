"""`brain memory`: saying yes or no, and `brain learn`."""

from ...base.texts import Message
from ...memory.model import Fact, Guess
from .asking import async_agreed
from .call import Call, Reply
from .memory import pick, short, unmasked
from .registry import argument, command

_ID = argument("id")


@command("brain memory guesses")
async def list_guesses(call: Call) -> Reply:
    """List what waits for an answer."""
    guesses = call.runtime.guesses.open
    for guess in guesses:
        call.page.gap()
        call.page.say(short(guess.id))
        call.page.say(guess.question, 2)
        call.page.say(guess.because, 4)
    call.page.say(None if guesses else Message("cmd_no_guesses"))
    rows = [
        {"id": one.id, "question": one.question, "because": one.because, "fact": one.lesson.text}
        for one in guesses
    ]
    return Reply({"guesses": rows})


@command("brain memory confirm", _ID)
async def confirm(call: Call) -> Reply:
    """Say yes to a guess, or vouch for a fact."""
    memory, guesses = call.runtime.memory, call.runtime.guesses
    among: list[Guess | Fact] = [*guesses.open, *await memory.async_facts()]
    chosen = pick(call.args.id, among, lambda one: one.id)
    text = chosen.text if isinstance(chosen, Fact) else chosen.lesson.text
    in_name = await async_agreed(call, "confirm_fact", {"fact": text})
    if isinstance(chosen, Fact):
        await memory.async_confirm(chosen.id)
    else:
        await guesses.async_answer(chosen.id, yes=True, context=in_name)
    call.page.say(Message("cmd_confirmed", {"fact": text}))
    return Reply({"id": chosen.id, "fact": text})


@command("brain memory reject", _ID, argument("reason", nargs="*"))
async def reject(call: Call) -> Reply:
    """Say no to a guess."""
    guesses, reason = call.runtime.guesses, unmasked(" ".join(call.args.reason))
    guess = pick(call.args.id, guesses.open, lambda one: one.id)
    shown = {"question": guess.question, "reason": reason}
    in_name = await async_agreed(call, "reject_guess", shown)
    await guesses.async_answer(guess.id, yes=False, reason=reason, context=in_name)
    call.page.say(Message("cmd_rejected"))
    return Reply({"id": guess.id} | shown)


@command("brain learn", argument("topic", nargs="*"))
async def learn(call: Call) -> Reply:
    """Begin a study, and do not wait for it."""
    wanted = " ".join(call.args.topic).strip() or None
    await async_agreed(call, "study", {"topic": wanted} if wanted else {})
    topic = call.runtime.learning.async_study(wanted)
    call.page.say(Message("cmd_studying", {"topic": topic}))
    return Reply({"topic": topic})
