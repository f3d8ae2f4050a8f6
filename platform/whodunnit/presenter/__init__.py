"""What each device is told and asked, as data, and at what pace."""
