"""The running app: it opens the window, and joins the shell, the screens and the simulator."""
