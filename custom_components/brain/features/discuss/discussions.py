"""A finding's conversation, and the endings that Claude offers in it."""

from collections.abc import Mapping
from typing import Any

from homeassistant.core import Context
import voluptuous as vol

from ...base.caller import Asks, Reach
from ...base.errors import InvalidRequestError
from ...base.texts import Message, Texts
from ...base.tool import Effect, Tool, ToolError
from ...claude.tally import one_line
from ...findings.corrections import Terms
from ...findings.model import PROBLEM_ANSWERS, Answer, Finding
from ...findings.store import FindingsStore
from ...tools.registry import ToolContext
from ..chat.chats import Chats
from ..chat.conversation import Conversation
from ..chat.items import Choice
from ..plans.plans import Plans
from .prompt import opening

MAX_RESOLUTIONS = 4
LONGEST_LABEL = 80
LONGEST_CHANGE = 2000
PLAN = "plan"

_DESCRIPTION = (
    "Show buttons under your answer for the ways this finding could end. It changes nothing: the "
    "person presses one, or none. `label` says in their language and voice what is so, such as "
    '"I replaced the battery". `answer` is what the press does: fixed; add_to_list (their to-do '
    "list); dismiss (for a few days); not_a_problem (for good, with the label as the reason); "
    "plan (has a change that you have agreed on planned, which `change` then describes in full)."
)
_RESOLUTION = {
    vol.Required("label"): vol.All(str, vol.Length(min=1, max=LONGEST_LABEL)),
    vol.Required("answer"): vol.In([*(one.value for one in PROBLEM_ANSWERS), PLAN]),
    vol.Optional("change"): vol.All(str, vol.Length(min=1, max=LONGEST_CHANGE)),
}
_FIELDS = {
    vol.Required("resolutions"): vol.All([_RESOLUTION], vol.Length(min=1, max=MAX_RESOLUTIONS))
}


class Discussions:
    """There is one for each time that a finding is filed."""

    def __init__(self, texts: Texts, findings: FindingsStore, chats: Chats, plans: Plans) -> None:
        self._plans = plans
        self._texts = texts
        self._findings = findings
        self._chats = chats
        self.tool = Tool(
            name="offer_resolutions",
            description=_DESCRIPTION,
            schema=vol.Schema(_FIELDS),
            effect=Effect.READ,
            reach=Reach.FULL,
            handler=self._async_offer,
            core=True,
            offered_to=lambda caller: caller.asks is Asks.ALWAYS and not caller.read_only,
        )

    @property
    def possible(self) -> bool:
        """Tell whether Claude could answer now."""
        return self._chats.unavailable is None

    def of(self, finding: Finding) -> Conversation:
        """Return a finding's discussion, which is opened if need be."""
        known = self._chats.about_finding(finding.id)
        if known and known.updated_at >= finding.filed_at:
            return known
        if not self.possible:
            raise InvalidRequestError("discuss_unavailable")
        title, note = self._texts.say(finding.report.title), opening(finding, self._texts)
        return self._chats.async_create(title=title, finding=finding.id, opening=note)

    async def async_open(self, finding_id: str, texts: Texts, user_id: str | None) -> str:
        """Return the id of a finding's discussion. In a new one, Claude speaks first."""
        conversation = self.of(self._findings.require(finding_id))
        if not conversation.begun and not self._chats.turns.of(conversation):
            # Not the title: this counts as the person's words, and a title quotes the house.
            await self._chats.async_send(
                conversation.id, texts.say(Message("discuss_ask")), user_id
            )
        return conversation.id

    async def async_choose(
        self, key: str, item: int, index: int, context: Context
    ) -> tuple[str, str]:
        """Give the answer of a button that was pressed. Return the finding's id, and the answer."""
        value = (await self._chats.offers.async_choice(key, item, index)).value
        finding, answer = self._findings.require(value["finding"]), value["answer"]
        if finding.filed_at.isoformat() != value["filed_at"]:
            raise InvalidRequestError("chat_choice_gone")
        if answer == PLAN:
            await self._plans.async_begin(finding.id, context, value["change"])
        else:
            terms = Terms(reason=value["label"], own_words=False)
            await self._findings.async_answer(
                finding.id, Answer(answer), terms=terms, context=context
            )
        await self._chats.offers.async_mark_chosen(key, item, index)
        return finding.id, answer

    async def _async_offer(self, context: ToolContext, arguments: Mapping[str, Any]) -> object:
        conversation = self._chats.index.get(context.caller.conversation or "")
        if (finding := self._findings.get(conversation.finding or "")) is None:
            raise ToolError("The finding has ended already. Say so.")
        offered = arguments["resolutions"]
        fitting: list[str] = [one for one in finding.answers if one in PROBLEM_ANSWERS]
        fitting += [PLAN] if finding.can_be_planned else []
        if not {one["answer"] for one in offered} <= set(fitting):
            named = ", ".join(fitting) or "nothing"
            raise ToolError(f"As the finding stands, it takes only: {named}.")
        choices = [self._choice(finding, one) for one in offered]
        await self._chats.offers.async_offer(conversation.id, choices)
        return {"outcome": "The buttons are shown. Nothing happens until one is pressed."}

    def _choice(self, finding: Finding, offered: Mapping[str, str]) -> Choice:
        """Name the answer in our own words too, so that no label can disguise it."""
        label, answer = one_line(offered["label"]), offered["answer"]
        does = self._texts.say(Message(f"notify_{answer}"))
        about = {"finding": finding.id, "filed_at": finding.filed_at.isoformat()}
        if answer == PLAN:
            about["change"] = offered.get("change", label)
        return Choice(f"{does}: {label}", about | {"answer": answer, "label": label})
