"""The message that the bot posts as it joins a server."""
