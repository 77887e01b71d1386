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
  install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime/packages')
  gnome.post_install(
    update_desktop_database: find_program('update-desktop-database', required: false).found())
  update_mime = find_program('update-mime-database', required: false)
  if update_mime.found()
    meson.add_install_script('sh', '-c', '[ -n "$DESTDIR" ] || "$0" "$1"', update_mime.full_path(),
                             get_option('prefix') / datadir / 'mime')
  endif
endif
