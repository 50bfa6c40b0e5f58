"""What a pass of the house checks costs."""
