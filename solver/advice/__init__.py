"""The best play: the choices worth weighing, their estimates, and the reasons."""
