"""How rooms lose and gain heat."""
