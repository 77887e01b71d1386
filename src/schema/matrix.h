/* The numbers behind a LiftMatrix. */
#pragma once

#include "schema/node.h"
#include "schema/param.h"

typedef struct {
  int rows, columns;
  double values[]; /* in SI, row by row */
} LiftMatrixCells;

/* Reads a list of equally long lists of numbers. Returns false after adding an error. */
bool lift_matrix_read(const LiftParam *param, const char *path, const LiftNode *node,
                      LiftMatrix *matrix, LiftProblems *problems);

/* As YAML on one line; NULL if it is unset. */
const char *lift_matrix_get_text(LiftMatrix matrix);

/* NULL if it is unset. */
LiftMatrixCells *lift_matrix_dup_cells(const LiftParam *param, LiftMatrix matrix);
