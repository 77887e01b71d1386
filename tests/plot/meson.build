plot_support_dep = declare_dependency(
  dependencies: plot_dep,
  link_with: static_library('plot-support', 'flight.c', 'drawing.c', dependencies: plot_dep),
)
