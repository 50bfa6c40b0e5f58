"""The verdict on whether brAIn itself is working."""
