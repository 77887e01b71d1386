/* The closed loop's poles while one parameter runs through a range. As in flight, the controller
 * keeps its idea of the vehicle. */
#pragma once

#include "analysis/stability.h"

typedef struct {
  double value;  /* in SI, as are all values here */
  GArray *poles; /* NULL where there is no hover */
} LiftLocusStop;

typedef struct {
  char *path, *label;
  LiftUnit unit;
  double present;
  GArray *stops; /* rising */
  /* Where the stretch of stable values around the present one ends. NaN if it reaches past the
   * range, or if there is none. */
  double lowest, highest;
} LiftLocus;

/* Calls a function with the path and the label of each number that one can be taken for. A part of
 * a list has its place in the path, as in "vehicle.inertia.1". */
void lift_locus_list_paths(const LiftState *subject,
                           void (*add)(const char *path, const char *label, void *data),
                           void *data);

/* The parameter of such a path. NULL, with a sentence on it, if it is none. */
const LiftParam *lift_locus_find_param(const LiftState *subject, const char *path, GError **error);

/* Where an end is NaN, it is a tenth or ten times the present value, within the parameter's range.
 */
LiftLocus *lift_locus_new(const LiftState *subject, const char *path, double from, double to,
                          GError **error);
void lift_locus_free(LiftLocus *locus);

/* Such as "Stable from 3.1 to 48 1/s". */
char *lift_locus_describe(const LiftLocus *locus);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftLocus, lift_locus_free)
