linear_dep = declare_dependency(
  dependencies: [base_dep, gsl],
  link_with: static_library('linear',
    'algebra.c',
    'delay.c',
    'eigen.c',
    'jacobian.c',
    'riccati.c',
    dependencies: [base_dep, gsl],
  ),
)
