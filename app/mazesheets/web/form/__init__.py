"""The settings form: from a link to its fields, and from a submission to a new link."""
