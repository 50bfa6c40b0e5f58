"""The link to the shim, and runs of Claude. Nothing else knows that there is a shim."""
