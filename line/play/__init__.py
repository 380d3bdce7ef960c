"""Playing, apart from any page: what each input does to the game and to what is kept."""
