series_dep = declare_dependency(
  dependencies: base_dep,
  link_with: static_library('series', 'history.c', dependencies: base_dep),
)
