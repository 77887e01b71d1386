/* The kinds of vehicle. Each is one file that fills in a LiftKind, and one row in kind.c. All other
 * code asks what a kind can do, and never which it is. */
#pragma once

#include "physics/hover.h"
#include "schema/problems.h"
#include "sim/state.h"
#include "sim/variables.h"

typedef enum {
  LIFT_CAN_STAND = 1 << 0, /* on the ground; for any other, touching that ends the flight */
  LIFT_CAN_HOVER = 1 << 1, /* it has rotors and the autopilot, and flies phases */
  LIFT_CAN_FLIP = 1 << 2,
  LIFT_CAN_MIX_ROTORS = 1 << 3,   /* it steers by the speed of each rotor */
  LIFT_CAN_PITCH_BLADES = 1 << 4, /* it steers by collective and cyclic pitch */
  LIFT_CAN_TILT_LIFT = 1 << 5,    /* it stays level, and steers by a blade angle and a direction */
  LIFT_CAN_LEAN =
      1 << 6, /* moments turn its body, so it has all control loops and a linear model */
} LiftAbility;

/* One strip chart. Its signals have one unit; those that a flight lacks are left out. */
typedef struct {
  const char *title;   /* to be translated */
  const char *signals; /* as for --signals */
  int decimals;
  double least_span;
  const char *empty; /* to be translated; what to say if there are none */
} LiftChartSpec;

enum {
  LIFT_KIND_CHARTS = 4
};

typedef struct {
  unsigned abilities;
  const char *const *keys;    /* of a vehicle that it uses; a section stands for all within it */
  const char *const *figures; /* the keys of those that matter most, six at most */
  LiftChartSpec charts[LIFT_KIND_CHARTS];
  LiftStickMode stick_mode;   /* for auto */
  const LiftBlock *blocks[4]; /* from the controller on, up to a NULL */

  /* The airframe has its required keys; those that are refused may be unset. May be NULL. */
  void (*check)(const LiftAirframe *airframe, LiftProblems *problems);
  /* Its count of rotors holds for any airframe; the rest, and all below, once that has passed. */
  LiftCraft (*get_craft)(const LiftAirframe *airframe);
  LiftHover (*find_hover)(const LiftSystem *system);
  /* Warns of what is probably not meant, for a flight at its start. May be NULL. */
  void (*advise)(const LiftState *state, const LiftHover *hover, LiftProblems *problems);

  /* Trims it for its start, with body and rotors as they are. */
  void (*start)(LiftState *state);

  /* Only one that can hover has these three. The first works out its drive and the autopilot's
   * tuning from the system and the belief. */
  void (*refresh)(LiftState *state);
  /* The speed of rotors that carry the weight here, if any can. */
  double (*find_hover_speed)(const LiftState *state);
  /* What the controller takes the drive to be giving. */
  LiftWrench (*get_wrench)(const LiftState *state);

  /* The stages of a step. `control` may change the situation. */
  void (*control)(LiftState *state, LiftSituation *situation);
  void (*move)(LiftState *state);
  /* The same for LIFT_ABREAST of this kind, and to the same bits. May be NULL. */
  void (*move_abreast)(LiftState *const *states);
  /* At the shafts, if the rotors turned at these speeds. */
  double (*find_power)(const LiftState *state, const double *speeds);
  /* All that acts on the body but gravity and contact, and the thrust of each rotor. */
  LiftLoads (*find_loads)(const LiftState *state, double *thrusts);

  /* Only one that can lean has these. */
  void (*list_variables)(const LiftState *state, LiftVariables *variables);
  /* Has the mixer ask for a wrench, and the drive follow as it would in the end. */
  void (*settle)(LiftState *state, LiftWrench wrench);
  /* How fast the body and the listed states change under the listed inputs. */
  LiftBody (*derive)(const LiftState *state, double *slopes);
} LiftKind;

extern const LiftKind lift_multirotor_kind, lift_coaxial_kind, lift_basic_kind, lift_airplane_kind;

/* In the order of LIFT_KIND_CHOICES. */
extern const LiftKind *const lift_kinds[];

static inline const LiftKind *lift_kind_of(const LiftVehicle *vehicle) {
  return lift_kinds[vehicle->kind];
}

static inline bool lift_vehicle_can(const LiftVehicle *vehicle, LiftAbility ability) {
  return (lift_kind_of(vehicle)->abilities & ability) != 0;
}

static inline const LiftKind *lift_state_get_kind(const LiftState *state) {
  return lift_kind_of(&state->system.vehicle);
}

static inline bool lift_state_can(const LiftState *state, LiftAbility ability) {
  return lift_vehicle_can(&state->system.vehicle, ability);
}

/* Also of one that has not passed its checks. */
int lift_vehicle_count_rotors(const LiftVehicle *vehicle);

/* Whether a dotted path of a scenario, such as "vehicle.rotor.kv" or "phases", has an effect with
 * this vehicle. A section has if anything within it has. */
bool lift_vehicle_uses(const LiftVehicle *vehicle, const char *path);

/* False for a section of the vehicle that it uses whole. Every reset of a simulation looks for what
 * is unused, and so looks no deeper than it must. */
bool lift_vehicle_may_use_in_part(const LiftVehicle *vehicle, const char *section);

static inline const LiftLaw *lift_vehicle_get_law(const LiftVehicle *vehicle) {
  return lift_law_get(lift_vehicle_can(vehicle, LIFT_CAN_LEAN) ? vehicle->controller.law : 0);
}

/* With which it starts. */
static inline LiftStickMode lift_vehicle_get_stick_mode(const LiftVehicle *vehicle) {
  return vehicle->stick.mode >= 0 ? (LiftStickMode)vehicle->stick.mode
                                  : lift_kind_of(vehicle)->stick_mode;
}

/* Puts all that its vehicle does not use back to its default, so that it has no effect. */
void lift_system_strip(LiftSystem *system);

static inline bool lift_vehicle_has_battery(const LiftVehicle *vehicle) {
  return lift_battery_exists(&vehicle->airframe.battery) &&
         lift_vehicle_uses(vehicle, "vehicle.battery");
}

static inline bool lift_vehicle_has_gimbal(const LiftVehicle *vehicle) {
  return lift_gimbal_exists(&vehicle->gimbal) && lift_vehicle_uses(vehicle, "vehicle.gimbal");
}

/* A command that a vehicle does not take is refused in a script, and ignored from a user. */
bool lift_vehicle_takes(const LiftVehicle *vehicle, LiftCommandKind command);

/* For kinds whose rotors' speeds change slowly beside the body's motion. */
void lift_kind_spin_rotors(LiftState *state);
