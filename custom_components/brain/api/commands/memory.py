"""`brain memory`: the facts."""

from collections.abc import Callable, Sequence

from homeassistant.util import dt as dt_util

from ...base.errors import BrainError, InvalidRequestError
from ...base.redaction import MASK
from ...base.texts import Message
from ...memory.model import Confidence, Fact, Lesson, Source
from ...memory.telling import described
from .asking import async_agreed, is_typed
from .call import Call, Reply
from .findings import SHORT_ID, SHORTEST_ID
from .registry import argument, command

MOST_FOUND = 50

_FACT = argument("fact", nargs="+")


def short(key: str) -> str:
    """Return an id as it is shown. Its end is the part that differs."""
    return key[-SHORT_ID:].lower()


def pick[T](typed: str, among: Sequence[T], key: Callable[[T], str]) -> T:
    """Return the one with this id, or whose id as it is shown begins so, or raise."""
    wanted = typed.lower()
    found = [
        one for one in among if key(one).lower() == wanted or short(key(one)).startswith(wanted)
    ]
    if len(found) != 1 or len(wanted) < SHORTEST_ID:
        raise InvalidRequestError("cmd_no_such_memory", id=typed)
    return found[0]


def unmasked(text: str) -> str:
    """Return text that is to be kept, or raise if it holds the stand-in for a secret."""
    if MASK in text:
        raise InvalidRequestError("cmd_mask_given")
    return text


@command("brain memory add", _FACT)
async def add(call: Call) -> Reply:
    """Take a person at their word, and Claude as its tool would."""
    text = unmasked(" ".join(call.args.fact))
    if confirmed := is_typed(call):
        in_name = await async_agreed(call, "add_memory", {})
        await call.runtime.memory.async_teach(_by_person(text), in_name)
    else:
        confirmed = (await call.async_tool("remember_fact", {"fact": text}))["confirmed"]
    call.page.say(Message("cmd_remembered") if confirmed else Message("cmd_remembered_unconfirmed"))
    return Reply({"fact": text, "confirmed": confirmed})


@command("brain memory list", argument("words", nargs="*"))
async def list_facts(call: Call) -> Reply:
    """List every fact, or those that match."""
    memory, query = call.runtime.memory, " ".join(call.args.words)
    if query:
        return _show(call, await memory.async_recall(query, limit=MOST_FOUND))
    return _show(call, await memory.async_facts())


@command("brain memory inbox")
async def inbox(call: Call) -> Reply:
    """List the facts that are not filed yet."""
    return _show(call, [one for one in await call.runtime.memory.async_facts() if one.pending])


@command("brain memory forget", argument("id", nargs="+"))
async def forget(call: Call) -> Reply:
    """Remove facts."""
    memory = call.runtime.memory
    known = await memory.async_facts()
    facts = {one.id: one.text for one in (pick(typed, known, _id) for typed in call.args.id)}
    in_name = await async_agreed(call, "forget_facts", {"facts": list(facts.values())})
    await memory.async_forget(facts, in_name)
    for text in facts.values():
        call.page.say(Message("cmd_forgotten", {"fact": text}))
    return Reply({"forgotten": list(facts)})


@command("brain memory edit", argument("id"), _FACT)
async def edit(call: Call) -> Reply:
    """Forget the old wording first, or the new one would be taken for a repetition of it."""
    memory, text = call.runtime.memory, unmasked(" ".join(call.args.fact))
    old = pick(call.args.id, await memory.async_facts(), _id)
    in_name = await async_agreed(call, "edit_fact", {"before": old.text, "after": text})
    await memory.async_forget([old.id], in_name)
    try:
        new = await memory.async_teach(_by_person(text, old), in_name)
    except BrainError:
        await memory.async_put_back([old.id])
        raise
    return _show(call, [new])


def _id(fact: Fact) -> str:
    return fact.id


def _by_person(text: str, like: Fact | None = None) -> Lesson:
    return Lesson(
        text=text,
        source=Source.PERSON,
        confirmed=True,
        confidence=Confidence.HIGH,
        subject=like.subject.id or None if like else None,
        section=like.section if like else None,
    )


def _show(call: Call, facts: Sequence[Fact]) -> Reply:
    for fact in facts:
        marks = [str(fact.source), f"{dt_util.as_local(fact.at):%Y-%m-%d}"]
        marks += [] if fact.confirmed else [call.say(Message("cmd_mark_unconfirmed"))]
        marks += [call.say(Message("cmd_mark_pending"))] if fact.pending else []
        call.page.gap()
        call.page.say(f"{short(fact.id)}  {', '.join(marks)}")
        call.page.say(fact.text, 2)
    call.page.say(None if facts else Message("cmd_no_facts"))
    return Reply({"facts": list(map(described, facts))})
