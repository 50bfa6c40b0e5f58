"""The sensors and buttons, a module for each subject."""
