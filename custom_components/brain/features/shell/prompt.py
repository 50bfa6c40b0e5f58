"""What a run that nobody watches is told about its shell."""

# Whether the shim has a sandbox is not known when a prompt is written, hence the first words.
UNWATCHED_SHELL = """\
If you have Bash and file tools, they work on a copy of the home's configuration, without \
secrets.yaml. What you change there is checked and then saved in Home Assistant. If you are told \
that an edit was not kept, or is held, it has not happened. The shell cannot reach Home \
Assistant's API: use the tools for devices, and prefer them wherever one fits. `ha help` and \
`brain help` list the shell's commands, which are bound by the same rules as the tools. Nobody is \
asked before a command runs, so run only what the request needs."""
