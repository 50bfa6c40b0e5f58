"""Reports that Claude writes on a schedule."""
