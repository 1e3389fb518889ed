"""From many outcomes to one verdict. It sees outcomes only."""
