"""Stand-ins, on loopback, for the services that the tests must never contact."""
