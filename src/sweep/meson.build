sweep_dep = declare_dependency(
  dependencies: [analysis_dep, series_dep],
  link_with: static_library('sweep',
    'report.c',
    'results.c',
    'sweep.c',
    'trial.c',
    'variation.c',
    dependencies: [analysis_dep, series_dep],
  ),
)
