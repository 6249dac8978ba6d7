"""An algorithm's steps as a lesson: what each one shows, what it says, and which ones tell most."""
