"""Overnight self-healing: the only repairs that brAIn makes with no press behind them."""
