"""The Resident: looks at what is new in the house, and says why it kept quiet."""
