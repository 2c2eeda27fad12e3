"""The host of CHAOS!: what it says, shows and listens for."""
