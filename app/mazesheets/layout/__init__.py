"""Paper: boxes in mm, text, lists, worksheets and answer pages. It knows no kind of puzzle."""
