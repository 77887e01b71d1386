/* The control laws. Each is one file that fills in a LiftLaw, and one row in law.c; its own
 * parameters are in law-params.h. A law has two stages, so that limits, the stick and flips
 * work the same with all of them. */
#pragma once

#include "control/integral.h"
#include "schema/block.h"
#include "schema/signal-spec.h"

enum {
  LIFT_LAW_NUMBERS = 64,
  LIFT_LAW_SIGNALS = 16,
  LIFT_LAW_VECTORS = 2,
};

/* What a law keeps from one period to the next. */
typedef struct {
  LiftChoice law; /* whose it is */
  union {
    double numbers[LIFT_LAW_NUMBERS];
    LiftVec3 vectors[LIFT_LAW_VECTORS];
  };
  double signals[LIFT_LAW_SIGNALS]; /* its own, in SI */
} LiftLawMemory;

/* One run of the loops. */
typedef struct {
  const LiftTuning *tuning;
  const LiftSensed *sensed;
  const LiftIntegral *integral;
  LiftLawMemory *memory;
  LiftDemands *demands;
  bool is_held; /* by the ground or by the drive's limits, so that a sum of errors would wind up */
  const struct LiftAutopilot *pilot; /* for a law that needs more than its stages are given */
} LiftLoops;

typedef struct {
  /* The rest of the tuning is there. Returns whether it can fly that plant. May be NULL. */
  bool (*tune)(LiftTuning *tuning, const LiftPlant *plant);
  /* Fills in what does not start at zero. May be NULL. */
  void (*start)(LiftLawMemory *memory, const LiftBody *body);
  /* The acceleration that takes the vehicle to the setpoint, world frame. */
  LiftVec3 (*accelerate)(const LiftLoops *loops, const LiftSetpoint *setpoint,
                         LiftAllowance allowance);
  /* The thrust and the moment that follow a demand. */
  LiftWrench (*turn)(const LiftLoops *loops, const LiftAttitudeDemand *demand);
  const LiftBlock *blocks[5];                 /* up to a NULL */
  const char *main_gain;                      /* the path of the one for a first root locus */
  int memory_count;                           /* of the numbers that it uses */
  const char *memory_names[LIFT_LAW_VECTORS]; /* of its vectors, to be translated; may be NULL */
  const LiftSignal *signals;                  /* of which name, unit and help count */
  int signal_count;
  const char *shown_signals; /* those of them for the diagram, as for --signals */
} LiftLaw;

extern const LiftLaw lift_geometric_law, lift_pid_law, lift_lqr_law;

/* For the laws that have these two loops. */
extern const LiftBlock lift_position_block, lift_velocity_block;
LiftVec3 lift_law_accelerate_in_cascade(const LiftLoops *loops, const LiftSetpoint *setpoint,
                                        LiftAllowance allowance);

const LiftLaw *lift_law_get(LiftChoice law);

/* Adds a law for the rest of the process, with a section of the controller's parameters under its
 * name; all arguments must last as long. There must be room. No other thread may be using
 * Liftscope. */
void lift_law_add(const LiftLaw *law, const char *name, const char *label, const char *help,
                  const LiftSection *section);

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
