"""Buttons, lights, buzzer and card readers. Internal: it may change in any release."""
