"""Where the hardware meets the table: buttons, lights, sound and brightness."""
