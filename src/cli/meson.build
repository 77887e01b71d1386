# The window reads the same options.
cli_dep = declare_dependency(
  dependencies: sim_dep,
  link_with: static_library('cli',
    'options.c',
    'plot-options.c',
    'program.c',
    'progress.c',
    'render-options.c',
    'window-options.c',
    dependencies: sim_dep,
  ),
)

cli_sources = files(
  'fit.c',
  'info.c',
  'list.c',
  'main.c',
  'model-info.c',
  'report.c',
  'run.c',
  'window.c',
)
