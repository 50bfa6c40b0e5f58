"""The safety lane: a leak, smoke, gas or carbon monoxide is reported at once, with no model."""
