"""What each command and button does. `registration` imports every module here."""
