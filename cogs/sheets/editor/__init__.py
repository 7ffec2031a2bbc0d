"""The sheet editor: a private page whose buttons open small forms, each saved as it is sent."""
