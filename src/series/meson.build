series_dep = declare_dependency(
  dependencies: schema_dep,
  link_with: static_library('series',
    'csv.c',
    'history.c',
    'history-query.c',
    'summary.c',
    dependencies: schema_dep,
  ),
)
