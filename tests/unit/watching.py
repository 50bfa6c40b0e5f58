"""Notes the runs that features ask for and the notifications that they leave, changing neither."""

from homeassistant.components import persistent_notification
from homeassistant.core import callback

from custom_components.brain.guard.contexts import async_get_contexts


def watch_specs(home, method="async_answer"):
    specs, runs = [], home.runtime.runs
    real = getattr(runs, method)

    def noted(spec):
        specs.append(spec)
        return real(spec)

    setattr(runs, method, noted)
    return specs


def context_of_a_run(hass, spec):
    """Return a context such as that run's tool calls carry."""
    return async_get_contexts(hass).async_new(spec.caller)


def watch_notices(hass):
    """Return a live view of the persistent notifications."""
    shown = {}

    @callback
    def changed(update, notifications):
        for key, notification in notifications.items():
            shown[key] = notification
            if update is persistent_notification.UpdateType.REMOVED:
                del shown[key]

    persistent_notification.async_register_callback(hass, changed)
    return shown.values()
