/* Poles, with the names of their modes. Each state belongs to a family, such as "Roll", and a mode
 * is named for the families that take most part in it. */
#pragma once

#include "linear/eigen.h"
#include "schema/param.h"

typedef struct {
  double complex value; /* in rad/s */
  LiftName name;        /* translated */
  bool moves_body;      /* rather than only a drive or the controller's memory */
  int count;            /* of equal ones that it stands for */
} LiftPole;

typedef enum {
  LIFT_SETTLES,
  LIFT_DRIFTS, /* some pole is on the imaginary axis */
  LIFT_DIVERGES,
} LiftVerdict;

#define LIFT_VERDICT_NAMES LIFT_WORDS("stable", "neutral", "unstable")

/* The family of one of the body's twelve states, to be translated. */
const char *lift_modes_name_body(int state);

/* Every LiftPole, slowest first, of a continuous system if the period is 0, and else of a sampled
 * one in delta form. That leaves out what is over within a period. Without families, they get no
 * names. NULL if they cannot be found. */
GArray *lift_modes_find(const gsl_matrix *a, double period, const char *const *families);

/* For a table: one of each conjugate pair, and equal ones of one name together. */
GArray *lift_modes_condense(const GArray *poles);

LiftVerdict lift_modes_judge(const GArray *poles);

static inline const LiftPole *lift_modes_get(const GArray *poles, guint index) {
  return &g_array_index(poles, LiftPole, index);
}

/* The undamped one, in Hz. */
double lift_pole_get_frequency(const LiftPole *pole);
/* NaN at the origin. */
double lift_pole_get_damping(const LiftPole *pole);

enum {
  LIFT_POLE_COLUMNS = 4
};

/* For a table: its name and count, its value such as "−3.2 ± 4.1i", its frequency and its damping.
 */
char **lift_pole_list_cells(const LiftPole *pole);
