"""Shapes for mazes. Each becomes a bitmap, which cuts a grid down to a smaller one."""
