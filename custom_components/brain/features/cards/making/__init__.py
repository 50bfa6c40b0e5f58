"""Has Claude make one version of a card."""
