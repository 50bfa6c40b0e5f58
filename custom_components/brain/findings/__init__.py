"""What brAIn has found, and what people have answered."""
