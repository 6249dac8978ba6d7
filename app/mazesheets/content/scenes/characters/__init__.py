"""Those who stand at a scene's doors. Each is drawn from -100 to 100, across and down."""
