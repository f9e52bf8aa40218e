site_name: reins
site_dir: .cache/site
strict: true
hooks: [scripts/site.py]
validation: {anchors: warn, omitted_files: warn, unrecognized_links: warn}
theme:
  name: material
  font: false
  features: [navigation.sections, content.code.copy]
markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {permalink: true}
plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [packages/*/src]
          options:
            docstring_style: null
            inherited_members: true
            separate_signature: true
            show_signature_annotations: true
            show_source: false

nav:
  - index.md
  - quickstart.md
  - glossary.md
  - Set up:
      - install.md
      - backends.md
      - models.md
      - provider-notes.md
  - Make requests:
      - options.md
      - tools.md
      - schemas.md
      - replies.md
      - landings.md
      - caching.md
      - long-sessions.md
  - Keep an existing program:
      - bridge.md
      - importing.md
  - Build an agent:
      - agent.md
      - stores.md
      - services.md
      - tracing.md
      - testing.md
  - Extend reins:
      - adding-a-protocol.md
      - architecture.md
  - Reference:
      - cli.md
      - errors-and-limits.md
      - timeline-format.md
      - hosts.md
      - profile-fields.md
      - loss-matrix.md
      - performance.md
      - runtimes.md
      - how-it-is-tested.md
      - typescript.md
