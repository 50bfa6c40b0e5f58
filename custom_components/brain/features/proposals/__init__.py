"""Changes that brAIn would make, each with its evidence. Only a press writes one."""
