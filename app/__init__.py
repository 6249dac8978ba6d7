"""Maze Sheets. Private, but for `app.main:app`; programs use `import mazesheets`."""
