"""Points everything that names one entity at another."""
