"""Claude as a conversation agent of Assist."""
