"""Each turns one kind of happening into sightings, and says which are plainly usual."""
