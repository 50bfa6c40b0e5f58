"""Tell from the CLI's messages whether a run has failed, and with which code."""

from collections.abc import Iterable

from claude_agent_sdk import (
    AssistantMessage,
    Message,
    RateLimitEvent,
    ResultMessage,
    StreamEvent,
    SystemMessage,
)

from .protocol import Code, JsonObject

LONGEST_RETRY_DELAY_SECONDS = 10

_BY_ERROR = {
    "authentication_failed": Code.AUTH,
    "billing_error": Code.BUDGET,
    "max_output_tokens": Code.PARTIAL,
}
_BY_STATUS = {401: Code.AUTH, 402: Code.BUDGET, 403: Code.AUTH, 429: Code.RATE_LIMIT}
_BY_SUBTYPE = {
    "error_max_turns": Code.PARTIAL,
    "error_max_structured_output_retries": Code.SCHEMA,
}
_BY_STOP_REASON = {
    "refusal": (Code.REFUSED, "The model declined to answer."),
    "max_tokens": (Code.PARTIAL, "The answer reached the limit of output tokens."),
    "model_context_window_exceeded": (Code.PARTIAL, "The answer filled the context window."),
}


class RunError(Exception):
    """A run cannot go on."""

    def __init__(self, code: Code, detail: str) -> None:
        super().__init__(detail)
        self.code = code


class FailureWatch:
    """Follows one run's messages, since the cause of a failure comes before its result."""

    def __init__(self, tools: Iterable[str]) -> None:
        self._tools = set(tools)
        self._error: str | None = None
        self._limit_reached = False

    def check(self, message: Message) -> None:
        """Raise RunError if the run has failed, or is not worth waiting for."""
        match message:
            case AssistantMessage():
                self._error = message.error
            case RateLimitEvent(rate_limit_info=limit):
                # A rejection that names no window is passing congestion.
                self._limit_reached = limit.status == "rejected" and bool(limit.rate_limit_type)
            case SystemMessage(subtype="init"):
                self._check_tools(message.data)
            case SystemMessage(subtype="api_retry"):
                self._check_retry(message.data)
            case StreamEvent(event={"type": "message_delta", "delta": {"stop_reason": reason}}):
                _check_stop_reason(reason)
            case ResultMessage():
                _check_stop_reason(message.stop_reason)
                self._check_result(message)

    def _check_tools(self, init: JsonObject) -> None:
        # Left to itself, the CLI would answer without them.
        if missing := ", ".join(sorted(self._tools.difference(init.get("tools", [])))):
            raise RunError(Code.ERROR, f"An input schema is invalid. Not loaded: {missing}")

    def _check_retry(self, retry: JsonObject) -> None:
        error, status = retry.get("error"), retry.get("error_status")
        code = self._api_code(error, status)
        cause = f"The API answered with status {status}" if status else "The API did not answer"
        # The first retry is the one that renews a lapsed sign-in.
        if code is Code.AUTH and retry.get("attempt", 1) > 1:
            raise RunError(code, f"{cause}: it does not accept the credential.")
        if (delay := retry.get("retry_delay_ms", 0) / 1000) > LONGEST_RETRY_DELAY_SECONDS:
            raise RunError(code, f"{cause}, and the next try would be in {delay:.0f} s.")

    def _check_result(self, result: ResultMessage) -> None:
        if not result.is_error:
            return
        status = result.api_error_status
        detail = result.result or " ".join(result.errors or [result.subtype])
        # Only its wording tells an account's spending cap from a bad request.
        if status == 400 and "API usage limits" in detail:
            raise RunError(Code.BUDGET, detail)
        raise RunError(
            _BY_SUBTYPE.get(result.subtype) or self._api_code(self._error, status), detail
        )

    def _api_code(self, error: str | None, status: int | None) -> Code:
        if status == 429 and self._limit_reached:
            return Code.BUDGET
        if code := _BY_ERROR.get(error or "") or _BY_STATUS.get(status or 0):
            return code
        if status is None:
            return Code.UNREACHABLE if error == "server_error" else Code.ERROR
        return Code.OVERLOADED if status >= 500 else Code.ERROR


def _check_stop_reason(reason: str | None) -> None:
    # After a cut-off answer the CLI would ask for the rest, and report only that as the result.
    if reason in _BY_STOP_REASON:
        raise RunError(*_BY_STOP_REASON[reason])
