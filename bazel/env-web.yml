channels: [conda-forge, nodefaults]
dependencies:
  - nodejs=22.22.3
