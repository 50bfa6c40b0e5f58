"""Has Claude look into one side of the house."""
