project('liftscope', 'c',
  version: '0.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 0.61',
  default_options: ['c_std=c17', 'warning_level=3', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'org.liftscope.Liftscope'
wheel = get_option('wheel')
gui = get_option('gui') and not wheel
python = import('python').find_installation(required: wheel)
public_include = include_directories('include')

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DGETTEXT_PACKAGE="@0@"'.format(meson.project_name()),
  '-DG_LOG_DOMAIN="Liftscope"',
  # Newer library calls are errors here and not on a user's Debian 12.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    # One build gives the same bits wherever a function is inlined.
    '-ffp-contract=off',
    '-fno-math-errno',
    # The library exports none of the functions that this would keep from being inlined.
    '-fno-semantic-interposition',
    '-Wconversion',
    '-Wno-sign-conversion',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wno-overlength-strings', # in generated resources
    '-Wno-psabi', # of lanes, which only inlined functions take
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

libm = cc.find_library('m', required: false)
gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
yaml = dependency('yaml-0.1', include_type: 'system')
png = dependency('libpng', version: '>= 1.6', include_type: 'system')
gsl = dependency('gsl', include_type: 'system')
if not wheel
  assimp = dependency('assimp', version: '>= 5.2', include_type: 'system')
  meshoptimizer = cc.find_library('meshoptimizer', has_headers: 'meshoptimizer.h')
  stb = cc.find_library('stb', has_headers: 'stb/stb_image.h')
  webp = dependency('libwebp', include_type: 'system')
endif
if gui
  adwaita = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
  gtk = dependency('gtk4', version: '>= 4.8', include_type: 'system')
  epoxy = dependency('epoxy', include_type: 'system')
  manette = dependency('manette-0.2', include_type: 'system')
  pangocairo = dependency('pangocairo', include_type: 'system')
  plplot = dependency('plplot', version: '>= 5.15', include_type: 'system')
  pulse = dependency('libpulse', include_type: 'system')
  imagequant = dependency('imagequant', include_type: 'system')
  ffmpeg = []
  foreach name : ['libavcodec', 'libavformat', 'libavutil', 'libswscale']
    ffmpeg += dependency(name, include_type: 'system')
  endforeach
endif

subdir('data')
if gui
  subdir('ui')
endif
subdir('src')
if python.found()
  subdir('python')
endif
if wheel
  subdir_done()
endif
install_headers('include/liftscope.h')
foreach folder : ['docs', 'examples', 'include']
  install_subdir(folder, install_dir: get_option('datadir') / 'doc' / meson.project_name())
endforeach
install_data('README.md', 'LICENSE', install_dir: get_option('datadir') / 'doc' / meson.project_name())
install_data('data/completion.bash', rename: 'liftscope',
             install_dir: get_option('datadir') / 'bash-completion/completions')
if meson.can_run_host_binaries()
  custom_target(output: 'liftscope.1', command: [find_program('build-aux/make-man'), liftscope],
                capture: true, install: true, install_dir: get_option('mandir') / 'man1')
endif
subdir('po')
if get_option('tests')
  subdir('tests')
endif
