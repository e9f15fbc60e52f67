### The worlds, and what the adventure answers.

world-journey = Journey
world-journey-about = eight lands: your value is your key
world-open-country = Open Country
world-open-country-about = roam freely between 48 rooms
