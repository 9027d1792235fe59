"""Random tables as GMs keep them: in Markdown, spreadsheets and plain text."""
