analysis_dep = declare_dependency(
  dependencies: physics_dep,
  link_with: static_library('analysis',
    'inertia.c',
    'measures.c',
    'propeller.c',
    'spectrum.c',
    'square-law.c',
    'stand-columns.c',
    'stand-report.c',
    'stand.c',
    dependencies: [physics_dep, gsl],
  ),
)
