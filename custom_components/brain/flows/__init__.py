"""The flows of config subentries."""
