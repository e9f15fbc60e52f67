### The home screen, and its pages about adventures. A remark in lower case stands beside a row.

# It is spelt out in tiles.
home-logo = POWERWALK
home-tagline = You are one tile. Your value is your key.
