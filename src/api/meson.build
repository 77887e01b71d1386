api_sources = files('batch.c', 'commands.c', 'ledger.c', 'readings.c', 'saving.c', 'sim.c', 'steps.c')
exports = meson.current_source_dir() / 'exports.map'
api_options = {
  'dependencies': [live_dep, plugin_dep],
  # It cannot be unloaded, since its threads outlast a call.
  'link_args': ['-Wl,--version-script=' + exports, '-Wl,-z,nodelete'],
  'link_depends': exports,
  'install': true,
}

if get_option('wheel')
  shared_module('liftscope', api_sources, kwargs: api_options,
                install_dir: python.get_install_dir(pure: false) / 'liftscope')
  subdir_done()
endif

libliftscope = shared_library('liftscope', api_sources, version: '0.0.0', kwargs: api_options)
liftscope_dep = declare_dependency(include_directories: public_include, link_with: libliftscope)

# With no libraries named but its own, users need none of our dependencies' headers.
import('pkgconfig').generate(
  name: 'Liftscope',
  filebase: 'liftscope',
  description: 'Flight dynamics of multirotors, the Mars helicopter and an airplane',
  libraries: ['-L${libdir}', '-lliftscope'],
)
