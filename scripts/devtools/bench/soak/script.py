"""What Anthropic's API answers during the soak."""

import re
import threading

from tests.support.resident import holding
from tests.support.scripted_api import Reply, Request, call_tool, say

SWITCH_ON = "It is gloomy, see to {}"
WAIT = "Take your time"
ANSWER = "There you are, the light is on."


class Script:
    """Switches on the light that a sentence names. The Resident finds nothing worth a look."""

    def __init__(self) -> None:
        self.release = threading.Event()
        """Ends the runs that were told to wait."""
        self.waiting: list[Request] = []
        self.switched_on = 0

    def __call__(self, request: Request) -> Reply:
        """Answer."""
        text = request.text
        if '{\\"signals\\"' in text:
            return holding("No title has these words")(request)
        if WAIT in text:
            self.waiting.append(request)
            return say(ANSWER).until(self.release)
        named = re.search(SWITCH_ON.format(r"(light\.\w+)"), text)
        if named and not request.tool_results:
            return call_tool("control_light", {"entity_id": named[1], "action": "turn_on"})
        self.switched_on += any('"state":"on"' in result for result in request.tool_results)
        return say(ANSWER)
