"""Files the inbox into the document."""
