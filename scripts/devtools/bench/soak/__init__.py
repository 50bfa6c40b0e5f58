"""What brAIn costs a busy house over time."""
