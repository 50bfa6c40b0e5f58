"""Which model answers, what it is called and how much it holds, as far as the CLI has said."""

import re

from ...base.run import DEFAULT_MODEL, Offered, SessionState
from ...base.setting_kinds import MODELS
from ...base.settings import CHAT_MODEL, MODEL, Settings
from .conversation import Conversation

_VERSIONED = re.compile(r"claude-([a-z]+)-(\d{1,2})(?:-(\d{1,2}))?(?:-\d{8})?(\[1m\])?")
_CLI_DEFAULT = "default"


class Models:
    """No list of models is kept here, as it would be stale with the next CLI."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.offered = tuple(Offered(name, name.capitalize(), "") for name in MODELS)
        self.resolved: dict[str, str] = {}
        """The model that each alias stands for."""
        self.windows: dict[str, int] = {}

    @property
    def default(self) -> str:
        """Return the model that the picker's Default stands for."""
        return self._settings[MODEL] or DEFAULT_MODEL

    @property
    def chosen(self) -> str:
        """Return the model that the next message asks for."""
        return self._settings[CHAT_MODEL] or self.default

    def learn(self, state: SessionState) -> None:
        """Take in what the CLI says of its models."""
        if state.models:
            self.offered = tuple(one for one in state.models if one.name != _CLI_DEFAULT)
            self.resolved = {one.name: one.resolved for one in state.models if one.resolved}
        # For a model that it does not know, the CLI's figure is a guess.
        self.windows |= {key: size for key, size in state.windows.items() if _VERSIONED.search(key)}

    def of(self, conversation: Conversation) -> str:
        """Return the model that answers in a conversation, which `/model` may have changed."""
        if conversation.asked_model == self.chosen and conversation.model:
            return conversation.model
        return self.resolved.get(self.chosen, self.chosen)

    def name(self, model: str) -> str:
        """Return an alias or a model's id as people say it."""
        if (parts := _VERSIONED.fullmatch(model := self.resolved.get(model, model))) is None:
            return model.capitalize() if model in MODELS else model
        family, major, minor, long = parts.groups()
        version = f"{major}.{minor}" if minor else major
        return f"{family.capitalize()} {version}{' (1M)' if long else ''}"
