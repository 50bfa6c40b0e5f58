"""Moves and a small house for the tests of this folder."""

from datetime import timedelta

from homeassistant.core import Context
from homeassistant.util import dt as dt_util

from custom_components.brain.house.activity.model import Cause, Move

LAMP = "input_boolean.lamp"
HELPERS = """
input_boolean: {lamp: {name: Lamp}, bell: {}}
"""
AUTOMATIONS = """
- id: ring
  alias: Ring
  triggers: {trigger: state, entity_id: input_boolean.bell, to: "on"}
  actions: {action: script.glow}
"""


async def start(home):
    """Start a house whose bell runs a script, whose script runs a scene, whose scene lights up."""
    home.write("scripts.yaml", "glow: {sequence: {action: scene.turn_on, entity_id: scene.cosy}}")
    home.write("scenes.yaml", f"- {{id: cosy, name: Cosy, entities: {{{LAMP}: 'on'}}}}")
    await home.start(AUTOMATIONS, extra=HELPERS, load=["input_boolean"])
    return home


def moves(home, entity_id=LAMP):
    return [move for move in home.runtime.house.activity.moves() if move.entity_id == entity_id]


def told(found):
    return [(move.state, move.cause, move.by) for move in found]


def move(at, state="on", cause=Cause.PERSON, by=None, entity_id="light.a"):
    return Move(at, entity_id, "off" if state == "on" else "on", state, cause, by)


def ago(**delta):
    return dt_util.utcnow() - timedelta(**delta)


def press(user):
    return Context(user_id=user.id)
