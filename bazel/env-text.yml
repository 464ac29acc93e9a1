# The last ICU with static archives. The compiler needs a later one, so this has its own environment.
dependencies:
  - icu=58.2
