"""The guesses that wait for a yes or a no."""

from collections.abc import Iterable
from typing import override

import voluptuous as vol

from ...base.listeners import Observable
from .feed import Feed, feed
from .registry import Call, command

_GUESS = {vol.Required("guess_id"): str}
_ANSWER = {vol.Required("answer"): vol.In(["yes", "no", "dismiss"]), vol.Optional("reason"): str}


@feed("guesses")
class OpenGuesses(Feed):
    """Each with the fact that a yes would teach."""

    @override
    def follows(self) -> Iterable[Observable]:
        return (self.call.runtime.guesses,)

    @override
    async def async_read(self) -> object:
        return [
            {
                "id": one.id,
                "question": one.question,
                "because": one.because,
                "fact": one.lesson.text,
            }
            for one in self.call.runtime.guesses.open
        ]


@command("guesses/answer", _GUESS | _ANSWER)
async def answer(call: Call) -> None:
    """Close a guess, or put it aside."""
    guesses, key = call.runtime.guesses, call["guess_id"]
    if call["answer"] == "dismiss":
        await guesses.async_dismiss(key)
    else:
        yes, reason = call["answer"] == "yes", call["reason"] or ""
        await guesses.async_answer(key, yes=yes, reason=reason, context=call.context)


@command("guesses/take_back", _GUESS)
async def take_back(call: Call) -> None:
    """Open it again."""
    await call.runtime.guesses.async_take_back(call["guess_id"])
