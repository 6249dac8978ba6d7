"""What people can ask for. Each option is declared once, for the form, API and command."""
