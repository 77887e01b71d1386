# A static library would lose the constructor that registers a resource, so its user does that.
shader_resources = gnome.compile_resources('shaders', 'shaders.gresource.xml',
  c_name: 'lift_shaders',
  extra_args: '--manual-register',
)
