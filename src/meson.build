to_prefix = '.'
foreach folder : get_option('bindir').split('/')
  to_prefix = to_prefix / '..'
endforeach

config = configuration_data({'LIFT_HAS_WINDOW': gui.to_int()})
config.set_quoted('LIFT_APP_ID', app_id)
config.set_quoted('LIFT_VERSION', meson.project_version())
config.set_quoted('LIFT_BIN_DIR', get_option('prefix') / get_option('bindir'))
config.set_quoted('LIFT_LOCALE_DIR', to_prefix / get_option('localedir')) # from the executables
configure_file(output: 'config.h', configuration: config)

# Each folder uses only those before it.
subdir('base')
subdir('schema')
subdir('mesh')
subdir('physics')
subdir('terrain')
subdir('linear')
subdir('control')
subdir('plugin')
subdir('sim')
subdir('edit')
subdir('series')
subdir('log')
subdir('analysis')
subdir('sweep')
subdir('live')
subdir('api')
if get_option('wheel')
  subdir_done()
endif
if gui
  subdir('plot')
  subdir('render')
  subdir('video')
endif
subdir('cli')
subdir('importer')
if gui
  subdir('app')
endif

# They stand side by side, here as when installed, which is how they find each other.
liftscope = executable('liftscope', cli_sources, dependencies: cli_dep,
                       install: true)
liftscope_import = executable('liftscope-import', 'importer/main.c',
                              dependencies: [importer_dep, cli_dep], install: true)
if gui
  liftscope_window = executable('liftscope-window', 'app/main.c', dependencies: app_dep,
                                install: true)
endif
