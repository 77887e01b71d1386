schema_dep = declare_dependency(
  dependencies: [base_dep, yaml],
  link_with: static_library('schema',
    'node.c',
    'param.c',
    'problems.c',
    'reader.c',
    'signal-spec.c',
    'value.c',
    'yaml-tree.c',
    'yaml-write.c',
    dependencies: [base_dep, yaml],
  ),
)
