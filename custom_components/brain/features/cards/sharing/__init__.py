"""Cards outside the panel: on a dashboard, or as a page under /local."""
