"""The morning brief and the weekly report. Code finds what to say, and Claude may word it."""
