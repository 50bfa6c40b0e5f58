"""The measurements in words and plots, for people."""
