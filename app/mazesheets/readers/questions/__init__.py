"""A teacher's own questions: typed, pasted from a spreadsheet, or exported by a quiz tool."""
