live_dep = declare_dependency(
  dependencies: [series_dep, sim_dep, dependency('threads')],
  link_with: static_library('live',
    'curves.c',
    'difference.c',
    'excerpt.c',
    'keyframe.c',
    'live.c',
    'pace.c',
    'reel.c',
    'run.c',
    dependencies: [series_dep, sim_dep, dependency('threads')],
  ),
)
