"""What brAIn tells of itself to whoever looks for a fault, and what it keeps back."""
