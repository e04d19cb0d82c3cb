"""Running the bot as a service, and finding out why it will not run."""
