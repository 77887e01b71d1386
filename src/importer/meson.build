importer_deps = [mesh_dep, assimp, meshoptimizer, stb, webp]

importer_dep = declare_dependency(
  dependencies: importer_deps,
  link_with: static_library('importer',
    'gltf-text.c',
    'harvest.c',
    'images.c',
    'levels.c',
    'materials.c',
    'mtl-text.c',
    'nodes.c',
    'obj-text.c',
    'polygon.c',
    'shading.c',
    'sources.c',
    'stl-text.c',
    dependencies: importer_deps,
  ),
)
