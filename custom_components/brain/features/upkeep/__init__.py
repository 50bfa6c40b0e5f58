"""Looking after the house with Claude: tidying, updates, the overnight check, the house book."""
