builtin_resources = gnome.compile_resources('builtin-resources', 'builtin.gresource.xml',
  c_name: 'lift_builtin',
)
model_resources = gnome.compile_resources('model-resources', 'models.gresource.xml',
  c_name: 'lift_models',
)

if gui
  subdir('shaders')

  datadir = get_option('datadir')
  desktop_file = i18n.merge_file(
    input: app_id + '.desktop.in',
    output: app_id + '.desktop',
    type: 'desktop',
    po_dir: '../po',
    install: true,
    install_dir: datadir / 'applications',
  )
  metainfo_file = i18n.merge_file(
    input: app_id + '.metainfo.xml.in',
    output: app_id + '.metainfo.xml',
    po_dir: '../po',
    install: true,
    install_dir: datadir / 'metainfo',
  )
  install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
endif
