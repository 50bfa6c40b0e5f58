"""Charts that Claude declares and the recorder fills."""
