plot_support_dep = declare_dependency(
  dependencies: plot_dep,
  link_with: static_library('plot-support', 'flight.c', 'sheet.c', dependencies: plot_dep),
)
charts_view_dep = declare_dependency(
  sources: '../../src/app/charts-view.c',
  dependencies: [plot_dep, adwaita],
)

plain_tests += [
  ['plot', 'range', [plot_dep]],
  ['plot', 'stack', [plot_support_dep]],
  ['plot', 'traces', [plot_support_dep]],
]
display_tests += [['plot', 'charts-view', [charts_view_dep, plot_support_dep]]]

benchmark('charts',
  executable('bench-charts', 'bench-charts.c', dependencies: [plot_support_dep, plplot]),
  timeout: 300,
)
