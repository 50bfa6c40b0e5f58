"""What brAIn does with Claude, a package for each."""
