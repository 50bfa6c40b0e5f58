"""The free doctor: is everything connected? It never runs Claude."""
