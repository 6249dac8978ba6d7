"""What puzzles are about: scenes, maths topics and questions."""
