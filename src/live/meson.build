live_dep = declare_dependency(
  dependencies: [sim_dep, dependency('threads')],
  link_with: static_library('live',
    'live.c',
    'pace.c',
    dependencies: [sim_dep, dependency('threads')],
  ),
)
