# The window reads the same options.
cli_dep = declare_dependency(
  dependencies: [live_dep, plugin_dep, sweep_dep],
  link_with: static_library('cli',
    'analyze-options.c',
    'log-options.c',
    'options.c',
    'pane-option.c',
    'plot-options.c',
    'program.c',
    'progress.c',
    'render-options.c',
    'sources.c',
    'window-options.c',
    dependencies: [live_dep, plugin_dep, sweep_dep],
  ),
)

cli_sources = files(
  'analyze.c',
  'compare.c',
  'convert.c',
  'fit.c',
  'info.c',
  'list.c',
  'log-info.c',
  'main.c',
  'model-info.c',
  'print.c',
  'run.c',
  'sweep.c',
  'window.c',
)
