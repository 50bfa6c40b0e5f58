"""What finds proposals, with no model. Each is a function of `Known`, and runs in a thread."""
