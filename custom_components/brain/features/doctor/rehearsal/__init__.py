"""The rehearsal: plants faults in this house, and sees who finds them."""
