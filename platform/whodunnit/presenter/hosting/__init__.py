"""Tables that are played from afar: each with a code, a lobby, seats that secrets open, and its own pace."""
