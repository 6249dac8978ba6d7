"""Users' files: class lists, questions and pictures, and the tables under the first two."""
