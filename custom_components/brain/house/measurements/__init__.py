"""What brAIn measures about the house, with no model."""
