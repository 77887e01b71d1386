#include "analysis/modes.h"

#include "base/number.h"
#include "linear/delay.h"
#include "physics/body-state.h"

/* What is left of a motion after one period, below which it is over. */
static const double least_remainder = 0.02;
/* In rad/s; a chain of integrators is found no more exactly. */
static const double resolution = 2e-3;
static const double nearness = 1e-3;

enum {
  POSITION,
  HEIGHT,
  ROLL,
  PITCH,
  YAW,
  BODY_FAMILIES
};

static const char *const body_families[] = {N_("Position"), N_("Height"), N_("Roll"), N_("Pitch"),
                                            N_("Yaw")};

const char *lift_modes_name_body(int state) {
  int axis = state % 3;
  return body_families[state >= LIFT_BODY_EULER ? ROLL + axis : axis == 2 ? HEIGHT : POSITION];
}

static double add_parts(const gsl_matrix *parts, int pole, const char *const *families,
                        const char *family) {
  double sum = 0;
  for (int state = 0; state < lift_count_columns(parts); state++)
    sum += g_str_equal(families[state], family) ? *lift_at(parts, pole, state) : 0;
  return sum;
}

static void name_mode(LiftPole *pole, const gsl_matrix *parts, int index,
                      const char *const *families) {
  double shares[BODY_FAMILIES];
  double of_body = 0;
  for (int i = 0; i < BODY_FAMILIES; i++)
    of_body += shares[i] = add_parts(parts, index, families, body_families[i]);
  int best = 0;
  for (int i = 1; i < BODY_FAMILIES; i++)
    best = shares[i] > shares[best] ? i : best;
  const char *family = body_families[best];

  pole->moves_body = of_body >= 0.3;
  double most = 0;
  for (int state = 0; !pole->moves_body && state < lift_count_columns(parts); state++) {
    double share = add_parts(parts, index, families, families[state]);
    family = share > most ? families[state] : family;
    most = fmax(most, share);
  }
  lift_name_set(&pole->name, _(family));
}

static bool are_equal(const LiftPole *a, const LiftPole *b) {
  return cabs(a->value - b->value) <= nearness * cabs(a->value);
}

static bool tilts(const LiftPole *pole) {
  return g_str_equal(pole->name.text, _(body_families[ROLL])) ||
         g_str_equal(pole->name.text, _(body_families[PITCH]));
}

/* A symmetric vehicle has each such pole twice, and then any mix of the two is a mode. */
static void name_twins(GArray *poles, const char *const *families, int state_count) {
  bool has_roll = false;
  bool has_pitch = false;
  for (int i = 0; i < state_count; i++) {
    has_roll |= families[i] == body_families[ROLL];
    has_pitch |= families[i] == body_families[PITCH];
  }
  g_autoptr(GArray) before = g_array_copy(poles);
  for (guint i = 0; has_roll && has_pitch && i < poles->len; i++)
    for (guint j = 0; j < poles->len; j++)
      if (i != j && tilts(lift_modes_get(before, i)) && tilts(lift_modes_get(before, j)) &&
          are_equal(lift_modes_get(before, i), lift_modes_get(before, j)))
        lift_name_set(&g_array_index(poles, LiftPole, i).name, _("Roll and pitch"));
}

static int compare_poles(const void *first, const void *second) {
  double complex a = ((const LiftPole *)first)->value;
  double complex b = ((const LiftPole *)second)->value;
  double difference = cabs(a) != cabs(b) ? cabs(a) - cabs(b) : cimag(b) - cimag(a);
  return (difference > 0) - (difference < 0);
}

/* Rounding splits a repeated real pole into a complex pair. */
static double complex tidy(double complex pole) {
  return fabs(cimag(pole)) < nearness * fabs(creal(pole)) ? creal(pole) : pole;
}

GArray *lift_modes_find(const gsl_matrix *a, double period, const char *const *families) {
  g_autofree double complex *values = g_new0(double complex, a->size1);
  g_autoptr(gsl_matrix) parts = families ? lift_eigen_find_modes(a, values) : NULL;
  if (families ? !parts : !lift_eigen_find_values(a, values))
    return NULL;
  GArray *poles = g_array_new(FALSE, FALSE, sizeof(LiftPole));
  for (int i = 0; i < lift_count_rows(a); i++) {
    LiftPole pole = {tidy(period > 0 ? lift_delta_to_pole(values[i], period) : values[i]),
                     .count = 1};
    if (cabs(1 + period * values[i]) < least_remainder)
      continue;
    if (families)
      name_mode(&pole, parts, i, families);
    g_array_append_val(poles, pole);
  }
  if (families)
    name_twins(poles, families, lift_count_rows(a));
  g_array_sort(poles, compare_poles);
  return poles;
}

GArray *lift_modes_condense(const GArray *poles) {
  GArray *rows = g_array_new(FALSE, FALSE, sizeof(LiftPole));
  for (guint i = 0; i < poles->len; i++) {
    const LiftPole *pole = lift_modes_get(poles, i);
    guint row = 0;
    while (row < rows->len && !(are_equal(lift_modes_get(rows, row), pole) &&
                                g_str_equal(lift_modes_get(rows, row)->name.text, pole->name.text)))
      row++;
    if (row < rows->len)
      g_array_index(rows, LiftPole, row).count++;
    else if (cimag(pole->value) >= 0)
      g_array_append_vals(rows, pole, 1);
  }
  return rows;
}

LiftVerdict lift_modes_judge(const GArray *poles) {
  double rightmost = -HUGE_VAL;
  for (guint i = 0; i < poles->len; i++)
    rightmost = fmax(rightmost, creal(lift_modes_get(poles, i)->value));
  return rightmost > resolution    ? LIFT_DIVERGES
         : rightmost > -resolution ? LIFT_DRIFTS
                                   : LIFT_SETTLES;
}

double lift_pole_get_frequency(const LiftPole *pole) {
  return cabs(pole->value) / (2 * G_PI);
}

double lift_pole_get_damping(const LiftPole *pole) {
  return cabs(pole->value) > resolution ? -creal(pole->value) / cabs(pole->value) : (double)NAN;
}

static LiftDigits format_part(double part, double size) {
  return size < 1e-9 ? lift_number_fixed(0, 0)
                     : lift_number_fixed(part, (int)CLAMP(2 - floor(log10(size)), 0, 4));
}

char **lift_pole_list_cells(const LiftPole *pole) {
  double size = cabs(pole->value);
  double damping = lift_pole_get_damping(pole);
  LiftDigits real = format_part(creal(pole->value), size);
  LiftDigits imaginary = format_part(fabs(cimag(pole->value)), size);
  char **cells = g_new0(char *, LIFT_POLE_COLUMNS + 1);
  cells[0] = pole->count > 1 ? g_strdup_printf("%s (%d×)", pole->name.text, pole->count)
                             : g_strdup(pole->name.text);
  cells[1] = cimag(pole->value) == 0 ? g_strdup(real.text)
                                     : g_strdup_printf("%s ± %si", real.text, imaginary.text);
  cells[2] = g_strdup(format_part(size / (2 * G_PI), size / (2 * G_PI)).text);
  cells[3] = g_strdup(isnan(damping) ? "–" : lift_number_fixed(damping, 2).text);
  return cells;
}
