"""Insight cards: a question about the house, its answer and a chart."""
