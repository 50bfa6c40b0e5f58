"""What brAIn knows of the household: facts, the document that shows them, and guesses."""
