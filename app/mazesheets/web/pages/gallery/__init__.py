"""The gallery of ready sheets, and the pictures that it shares with the menus."""
