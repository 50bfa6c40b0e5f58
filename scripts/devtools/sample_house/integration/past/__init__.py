"""`sample_house.remember`: five weeks of life in the house, written into the recorder."""
