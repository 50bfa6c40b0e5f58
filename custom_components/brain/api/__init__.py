"""The doors that are not platforms. They parse, authorise and delegate."""
