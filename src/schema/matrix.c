#include "schema/matrix.h"

#include "schema/value.h"

#include <string.h>

static bool check_shape(const LiftParam *param, const char *path, const LiftNode *list,
                        LiftProblems *problems) {
  if (list->kind != LIFT_NODE_LIST)
    lift_problems_error(problems, &list->place, path,
                        _("rows of numbers belong here. Write them like [[0, 5], [2, 8]]."));
  else if (list->count < param->least_count || list->count > param->most_count)
    lift_problems_error(problems, &list->place, path,
                        _("this list has %d items. Give %d to %d, with commas between them."),
                        list->count, param->least_count, param->most_count);
  else
    return true;
  return false;
}

static bool append_row(GString *text, const LiftParam *param, const char *path, const LiftNode *row,
                       LiftProblems *problems) {
  for (int i = 0; i < row->count; i++) {
    const LiftNode *cell = row->items[i];
    g_autoptr(GError) error = NULL;
    double number = 0;
    if (!lift_value_parse_number(param, cell->kind == LIFT_NODE_SCALAR ? cell->text : "[…]",
                                 &number, &error)) {
      lift_problems_error(problems, &cell->place, path, "%s", error->message);
      return false;
    }
    g_autofree char *exact = lift_unit_write(param->unit, number);
    g_string_append(g_string_append(text, i > 0 ? ", " : "["), exact);
  }
  g_string_append_c(text, ']');
  return true;
}

bool lift_matrix_read(const LiftParam *param, const char *path, const LiftNode *node,
                      LiftMatrix *matrix, LiftProblems *problems) {
  if (!check_shape(param, path, node, problems))
    return false;
  g_autoptr(GString) text = g_string_new(NULL);
  for (int i = 0; i < node->count; i++) {
    const LiftNode *row = node->items[i];
    if (!check_shape(param, path, row, problems))
      return false;
    if (row->count != node->items[0]->count) {
      lift_problems_error(problems, &row->place, path,
                          _("row %d has %d numbers, and the first has %d. Make all rows equally "
                            "long, and use decimal points."),
                          i + 1, row->count, node->items[0]->count);
      return false;
    }
    if (!append_row(g_string_append(text, i > 0 ? ", " : "["), param, path, row, problems))
      return false;
  }
  matrix->text = g_quark_from_string(g_string_append_c(text, ']')->str);
  return true;
}

const char *lift_matrix_get_text(LiftMatrix matrix) {
  return g_quark_to_string(matrix.text);
}

LiftMatrixCells *lift_matrix_dup_cells(const LiftParam *param, LiftMatrix matrix) {
  const char *text = lift_matrix_get_text(matrix);
  if (!text)
    return NULL;
  int count = 1;
  int rows = 0;
  for (const char *at = text + 1; *at; at++) {
    count += *at == ',';
    rows += *at == '[';
  }
  LiftMatrixCells *cells = g_malloc(sizeof *cells + count * sizeof *cells->values);
  *cells = (LiftMatrixCells){rows, count / MAX(rows, 1)};
  for (int i = 0; i < count; i++) {
    text += strspn(text, "[], ");
    g_autofree char *number = g_strndup(text, strcspn(text, "],"));
    lift_unit_parse(param->unit, number, &cells->values[i], NULL);
    text += strlen(number);
  }
  return cells;
}
