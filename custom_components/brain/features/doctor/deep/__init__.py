"""The deep check: a real round trip through each face."""
