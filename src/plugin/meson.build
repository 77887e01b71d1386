plugin_dep = declare_dependency(
  include_directories: public_include,
  dependencies: [control_dep, dependency('dl')],
  link_with: static_library('plugin',
    'declaration.c',
    'plugin.c',
    'plugin-law.c',
    include_directories: public_include,
    dependencies: [control_dep, dependency('dl')],
  ),
)
