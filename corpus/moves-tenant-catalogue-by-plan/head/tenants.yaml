- slug: harbour
  number: t-104
  plan: growth
- slug: lantern
  number: t-130
  plan: enterprise
- slug: meridian
  number: t-117
  plan: enterprise
- slug: tundra
  number: t-121
  plan: growth
