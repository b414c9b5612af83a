version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - nilerr
    - unconvert
    - wastedassign
  exclusions:
    presets:
      - std-error-handling
