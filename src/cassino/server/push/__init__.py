"""Web Push: taking browsers' subscriptions, and sending them the alerts that fall due."""
