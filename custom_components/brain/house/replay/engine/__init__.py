"""The other process: a bare Home Assistant core on a virtual clock.

It is started as the top-level package `engine`, so it imports nothing else of brAIn's. It rests on
Core's internals, and `canary` proves in each replay that they still work as it expects.
"""
