"""The image's start-up program: it prepares the container as root, then becomes the shim."""
