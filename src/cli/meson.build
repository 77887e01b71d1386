# The window reads the same options.
cli_dep = declare_dependency(
  dependencies: analysis_dep,
  link_with: static_library('cli',
    'analyze-options.c',
    'options.c',
    'pane-option.c',
    'plot-options.c',
    'program.c',
    'progress.c',
    'render-options.c',
    'window-options.c',
    dependencies: analysis_dep,
  ),
)

cli_sources = files(
  'analyze.c',
  'fit.c',
  'info.c',
  'list.c',
  'main.c',
  'model-info.c',
  'report.c',
  'run.c',
  'window.c',
)
