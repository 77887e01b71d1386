/* One phase of a flight, as a file describes it. */
#pragma once

#include "control/follower.h"
#include "sim/camera-mode.h"

enum {
  LIFT_MAX_PHASES = 64
};

typedef enum {
  LIFT_BEHAVIOUR_GO_TO,
  LIFT_BEHAVIOUR_ORBIT,
  LIFT_BEHAVIOUR_FOLLOW,
  LIFT_BEHAVIOUR_LOW_FLIGHT,
  LIFT_BEHAVIOUR_FORMATION,
  LIFT_BEHAVIOUR_LAND,
  LIFT_BEHAVIOUR_DRIFT,
  LIFT_BEHAVIOUR_SHUTDOWN,
} LiftBehaviour;

#define LIFT_FOCUS_AHEAD "ahead"

/* clang-format off */
#define LIFT_PHASE_LIMIT(limit_unit, most)                                                         \
  .unit = (limit_unit), .unset = "auto", .max = (most), .step = 0.05, .flags = LIFT_ABOVE_MIN

#define LIFT_PHASE_PARAMS(X)                                                                       \
  X(LiftName, name, N_("Name"), N_("Names the event at its start, and shows in the HUD."),         \
    .flags = LIFT_REQUIRED | LIFT_COMMON)                                                          \
  X(LiftChoice, behaviour, N_("Behaviour"), N_("What the vehicle does."), .key = "do",             \
    .choices = LIFT_WORDS("goto", "orbit", "follow", "low-flight", "formation", "land", "drift",   \
                          "shutdown"),                                                             \
    .flags = LIFT_REQUIRED | LIFT_COMMON)                                                          \
  X(LiftName, target, N_("Target"),                                                                \
    N_("The actor to fly by; several, with commas between them, stand for their midpoint."),       \
    .refers_to = "actors", .cancels = "position", .flags = LIFT_COMMON)                            \
  X(LiftVec3, position, N_("Place"),                                                               \
    N_("In place of a target: east, north and up. With neither, it is where the phase starts."),   \
    .unit = LIFT_METRE, .unset = "none", .min = -1e6, .max = 1e6, .step = 0.2,                     \
    .parts = LIFT_WORLD_PARTS, .cancels = "target", .flags = LIFT_COMMON)                          \
  X(double, distance, N_("Distance"),                                                              \
    N_("Horizontal, from the target or place: the radius of a circle, or how far off it stays."),  \
    .unit = LIFT_METRE, .unset = "auto", .max = 100000, .step = 0.1, .keywords = N_("radius"),      \
    .flags = LIFT_COMMON)                                                                          \
  X(double, height, N_("Height"),                                                                  \
    N_("Above the target or place, or the surface if that is higher. In low flight, above the "    \
       "ground ahead."),                                                                           \
    .unit = LIFT_METRE, .unset = "auto", .min = -10000, .max = 10000, .step = 0.05,                \
    .flags = LIFT_COMMON)                                                                          \
  X(double, bearing, N_("Bearing"),                                                                \
    N_("On which side it stays, to the left from the target's nose or from east of a place. Auto " \
       "is behind when following, and otherwise the side that it comes from."),                    \
    .unit = LIFT_DEGREE, .unset = "auto", .min = -720, .max = 720, .step = 0.5,                    \
    .cancels = "towards")                                                                          \
  X(LiftName, towards, N_("Towards"), N_("In place of a bearing, an actor on whose side it stays."),\
    .refers_to = "actors", .cancels = "bearing")                                                   \
  X(double, turn_rate, N_("Circling rate"),                                                        \
    N_("Of an orbit or a formation; positive is counter-clockwise seen from above."),              \
    .unit = LIFT_DEGREE_PER_SECOND, .fallback = 12, .min = -360, .max = 360, .step = 0.1)          \
  X(LiftText, when, N_("Breaks in when"),                                                          \
    N_("Makes it a rule, which starts from any earlier phase as soon as a condition such as "      \
       "“battery.charge <= 15” holds, and not otherwise."),                                        \
    .keywords = N_("battery rule failsafe"), .flags = LIFT_CONDITION | LIFT_COMMON)                \
  X(double, duration, N_("Duration"), N_("The phase ends after this long, or sooner by “until”."), \
    .unit = LIFT_SECOND, .unset = "none", .max = 86400, .step = 0.1, .flags = LIFT_COMMON)         \
  X(LiftText, until, N_("Until"),                                                                  \
    N_("Ends it: “arrival”, “never”, or a signal's condition such as “height < 3”."),              \
    .offers = LIFT_WORDS("arrival", "never"), .keywords = N_("end condition"),                     \
    .flags = LIFT_CONDITION | LIFT_COMMON)                                                         \
  X(double, tolerance, N_("Arrival tolerance"),                                                    \
    N_("It has arrived within this distance and as many m/s. Auto is three times its own radius."),\
    .unit = LIFT_METRE, .unset = "auto", .min = 0.001, .max = 10000)                               \
  X(double, speed, N_("Speed limit"),                                                              \
    N_("Horizontal. Auto is the cruise speed, or 17 m/s in low flight, plus that of its target."), \
    LIFT_PHASE_LIMIT(LIFT_METRE_PER_SECOND, 200))                                                  \
  X(double, climb, N_("Climb rate"), N_("The fastest that it climbs. Auto is the controller's."),  \
    LIFT_PHASE_LIMIT(LIFT_METRE_PER_SECOND, 100))                                                  \
  X(double, descent, N_("Descent rate"),                                                           \
    N_("The fastest that it descends. Auto is the controller's."),                                 \
    LIFT_PHASE_LIMIT(LIFT_METRE_PER_SECOND, 100))                                                  \
  X(double, acceleration, N_("Acceleration limit"),                                                \
    N_("Horizontal. Auto is the controller's, which is gentler while filming."),                   \
    LIFT_PHASE_LIMIT(LIFT_METRE_PER_SECOND_SQUARED, 100))                                          \
  X(double, vertical_acceleration, N_("Vertical acceleration limit"),                              \
    N_("Auto is the controller's."), LIFT_PHASE_LIMIT(LIFT_METRE_PER_SECOND_SQUARED, 100))         \
  X(double, floor, N_("Height floor"),                                                             \
    N_("The least height above land or water that it aims for, unless it is landing."),            \
    .unit = LIFT_METRE, .fallback = 1.5, .max = 10000, .step = 0.05)                               \
  X(double, margin, N_("Extra clearance"),                                                         \
    N_("What low flight adds to its height over water and near actors."),                          \
    .unit = LIFT_METRE, .fallback = 3, .max = 1000, .step = 0.05)                                  \
  X(LiftName, focus, N_("Focus"),                                                                  \
    N_("The actors that nose and camera point at, or “ahead”. Empty is the target or the centre " \
       "of a circle, but ahead in low flight and landing."),                                       \
    .refers_to = "actors", .offers = LIFT_WORDS(LIFT_FOCUS_AHEAD), .cancels = "focus_point",       \
    .keywords = N_("look gimbal"))                                                                 \
  X(LiftVec3, focus_point, N_("Focus point"), N_("A place to look at: east, north and up."),       \
    .unit = LIFT_METRE, .unset = "none", .min = -1e6, .max = 1e6, .step = 0.2,                     \
    .parts = LIFT_WORLD_PARTS, .cancels = "focus")                                                 \
  X(double, field_of_view, N_("Field of view"), N_("The camera zooms to this. Auto is its own."),  \
    .unit = LIFT_DEGREE, .unset = "auto", .min = 5, .max = 140, .step = 0.2)                       \
  X(LiftText, caption, N_("Caption"), N_("Text over the 3D view during this phase."))              \
  X(LiftChoice, camera, N_("Camera"), N_("The view that the window switches to."),                 \
    .choices = LIFT_CAMERA_CHOICES, .unset = "none")
/* clang-format on */

typedef struct {
  LIFT_PHASE_PARAMS(LIFT_AS_FIELD)
} LiftPhaseParams;

typedef struct {
  int count;
  LiftPhaseParams items[LIFT_MAX_PHASES];
} LiftPhaseList;

extern const LiftSection lift_phase_section;

static inline LiftLimits lift_phase_get_limits(const LiftPhaseParams *params) {
  return (LiftLimits){params->speed, params->acceleration, params->climb, params->descent,
                      params->vertical_acceleration};
}

/* What sets a behaviour apart. */
typedef struct {
  bool flies;           /* else the motors are off */
  bool circles;         /* round its target or place */
  bool films;           /* its target is its focus, unless it has another */
  bool needs_target;    /* a place will not do */
  bool ends_on_arrival; /* unless it is given another end */
  double distance;      /* for auto */
  double height;        /* for auto, above an actor */
} LiftBehaviourTraits;

const LiftBehaviourTraits *lift_behaviour_get_traits(LiftBehaviour behaviour);

/* Whether a phase's key has an effect on this behaviour. */
bool lift_phase_uses(LiftBehaviour behaviour, const char *key);
/* The same for a LiftPhaseParams. */
bool lift_phase_item_uses(const void *params, const char *key);
