ui_resources = gnome.compile_resources('ui-resources', 'ui.gresource.xml',
  c_name: 'lift_ui',
  source_dir: ['.', '../data/icons'],
)
