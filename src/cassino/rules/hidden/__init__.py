"""What a view proves about the cards that it does not show."""
