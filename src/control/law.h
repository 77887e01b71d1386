/* The control laws. Each is one file that fills in a LiftLaw, and one row in law.c; its name and
 * its own parameters are in law-params.h. A law has two stages, so that limits, the stick and flips
 * work the same with all of them. */
#pragma once

#include "control/integral.h"
#include "schema/block.h"

enum {
  LIFT_LAW_VECTORS = 2
};

/* What a law keeps from one period to the next. */
typedef struct {
  LiftChoice law; /* whose it is */
  LiftVec3 vectors[LIFT_LAW_VECTORS];
} LiftLawMemory;

/* One run of the loops. */
typedef struct {
  const LiftTuning *tuning;
  const LiftSensed *sensed;
  const LiftIntegral *integral;
  LiftLawMemory *memory;
  LiftDemands *demands;
  bool is_held; /* by the ground or by the drive's limits, so that a sum of errors would wind up */
} LiftLoops;

typedef struct {
  /* The rest of the tuning is there. Returns whether it can fly that plant. May be NULL. */
  bool (*tune)(LiftTuning *tuning, const LiftPlant *plant);
  /* Fills in what does not start at zero. May be NULL. */
  void (*start)(LiftLawMemory *memory, const LiftBody *body);
  /* The acceleration that takes the vehicle to the setpoint, world frame. */
  LiftVec3 (*accelerate)(const LiftLoops *loops, const LiftSetpoint *setpoint,
                         LiftAllowance allowance);
  /* The moment that follows a demand. */
  LiftVec3 (*turn)(const LiftLoops *loops, const LiftAttitudeDemand *demand);
  const LiftBlock *blocks[5];                 /* up to a NULL */
  const char *main_gain;                      /* the path of the one for a first root locus */
  const char *memory_names[LIFT_LAW_VECTORS]; /* of the vectors that it uses, to be translated */
} LiftLaw;

extern const LiftLaw lift_geometric_law, lift_pid_law, lift_lqr_law;

/* For the laws that have these two loops. */
extern const LiftBlock lift_position_block, lift_velocity_block;
LiftVec3 lift_law_accelerate_in_cascade(const LiftLoops *loops, const LiftSetpoint *setpoint,
                                        LiftAllowance allowance);

const LiftLaw *lift_law_get(LiftChoice law);

/* Whether a parameter is in the blocks of other laws alone. */
bool lift_law_ignores(LiftChoice law, const char *path);

/* The one that flies. */
static inline const LiftLaw *lift_law_of(const LiftTuning *tuning) {
  return lift_law_get(tuning->law);
}

static inline LiftLawMemory lift_law_start(const LiftTuning *tuning, const LiftBody *body) {
  LiftLawMemory memory = {.law = tuning->law};
  if (lift_law_of(tuning)->start)
    lift_law_of(tuning)->start(&memory, body);
  return memory;
}
