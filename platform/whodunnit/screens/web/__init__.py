"""The server of `host`: pages for phones and a big screen, and routes for programs."""
