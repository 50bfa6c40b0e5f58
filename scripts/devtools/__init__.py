"""What the scripts and the live tests share. None of it ships."""
