builtin_resources = gnome.compile_resources('builtin-resources', 'builtin.gresource.xml',
  c_name: 'lift_builtin',
)

if gui
  subdir('shaders')
endif
