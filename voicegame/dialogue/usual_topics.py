"""The topics that a word game plays unless others are chosen."""

USUAL_TOPICS = (
    "pop-groups-and-singers",
    "fruits-and-vegetables",
    "things-made-of-metal",
    "animals",
    "countries",
    "jobs",
    "clothes",
    "cities",
    "food-and-drink",
)
