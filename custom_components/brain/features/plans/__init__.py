"""Fix it with Claude: a plan is made without changing anything, and a press carries it out."""
