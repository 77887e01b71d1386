/* The values that one path takes in a sweep. It never changes, so threads can share it. */
#pragma once

#include "base/random.h"
#include "sim/scenario.h"

enum {
  LIFT_MOST_RUNS = 10000000
};

typedef enum {
  LIFT_VARY_LIST,    /* A,B,C */
  LIFT_VARY_GRID,    /* FROM:TO:COUNT */
  LIFT_VARY_DECADES, /* FROM:TO:COUNT:log */
  LIFT_VARY_UNIFORM, /* uniform:LOW:HIGH */
  LIFT_VARY_NORMAL,  /* normal:MEAN:DEVIATION */
} LiftVaryKind;

typedef struct {
  char *path;
  LiftVaryKind kind;
  bool is_number, is_whole;
  LiftUnit unit;
  int count;         /* 1 for one that is drawn */
  char **items;      /* of a list */
  double numbers[2]; /* of the others, in the unit */
} LiftVariation;

/* Reads PATH=VALUES, for a path that the scenario has. */
LiftVariation *lift_variation_new(const char *text, const LiftScenario *scenario, GError **error);
void lift_variation_free(LiftVariation *variation);

static inline bool lift_variation_is_drawn(const LiftVariation *variation) {
  return variation->kind >= LIFT_VARY_UNIFORM;
}

/* As --set takes it. A number is in the unit, and has no more digits than a table shows. */
char *lift_variation_dup_value(const LiftVariation *variation, int index, LiftRandom *random);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftVariation, lift_variation_free)
