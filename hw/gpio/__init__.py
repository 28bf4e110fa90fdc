"""What is wired to the GPIO pins: the buttons, their lights and the buzzer."""
