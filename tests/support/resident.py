"""A script for the Resident's runs in the sample house."""

from collections.abc import Callable
import json
from typing import Any

from .scripted_api import STRUCTURED_OUTPUT, Reply, Request, call_tool, structured

SAYS = "Scripted: it has been like this since October. <b>Nothing else</b> in the room has changed."
HELD_BECAUSE = "Scripted: the lanterns are taken down every winter."


def _signals(request: Request) -> Any:
    texts = [block["text"] for block in request.blocks("text")]
    texts += (one["content"] for one in request.body["messages"] if isinstance(one["content"], str))
    text = next(one for one in texts if '{"signals"' in one)
    return json.JSONDecoder().raw_decode(text, text.index('{"signals"'))[0]["signals"]


def holding(words: str) -> Callable[[Request], Reply]:
    """Investigate the finding whose title has these words. Hold all that is investigated."""

    def script(request: Request) -> Reply:
        if request.tool_names == [STRUCTURED_OUTPUT]:
            verdicts = [
                {
                    "signal": one["id"],
                    "verdict": "investigate" if words in one["title"] else "ignore",
                    "reason": "Scripted: the finding says what there is to say.",
                }
                for one in _signals(request)
            ]
            return structured({"verdicts": verdicts})
        if not request.tool_results:
            return call_tool("get_entity_state", {"entity_id": "sensor.house_power"})
        answer = {"found": SAYS, "entities": ["sensor.house_power"], "confidence": "medium"}
        was_turned_down = len(request.tool_results) > 1
        return structured(answer if was_turned_down else answer | {"hold": HELD_BECAUSE})

    return script
