/* All that a scenario file says, but for its events. */
#pragma once

#include "control/gimbal.h"
#include "control/sensors.h"
#include "control/stick.h"
#include "control/test-signal.h"
#include "control/tuning.h"
#include "physics/actor.h"
#include "sim/chart-params.h"
#include "sim/phase.h"

#define LIFT_FORMAT_VERSION 1
#define LIFT_MAX_DURATION 86400.0
#define LIFT_EULER_PARTS LIFT_WORDS(N_("roll"), N_("pitch"), N_("yaw"))

#define LIFT_KIND_CHOICES LIFT_WORDS("multirotor", "coaxial", "coaxial-basic", "airplane")

/* clang-format off */
#define LIFT_VEHICLE_PARAMS(X)                                                                     \
  X(LiftDirective, base, N_("Based on"),                                                           \
    N_("A built-in vehicle, or the path of a file. The other keys override it."),                  \
    .flags = LIFT_COMMON)                                                                          \
  X(LiftText, name, N_("Name"), N_("What the vehicle is called."),                                 \
    .flags = LIFT_LIVE | LIFT_COMMON)                                                              \
  X(LiftChoice, kind, N_("Kind"), N_("The model that flies it, which decides what other keys count."),\
    .choices = LIFT_KIND_CHOICES)                                                                  \
  X(LiftChoice, home, N_("Home"),                                                                  \
    N_("The world in which a file with nothing but this vehicle opens."),                          \
    .choices = LIFT_PLANET_CHOICES)                                                                \
  X(LiftAirframe, airframe, NULL, NULL, .section = &lift_airframe_section, .flags = LIFT_INLINE)   \
  X(LiftControllerParams, controller, N_("Controller"),                                            \
    N_("The autopilot's gains and limits. Automatic gains suit any sensible vehicle."),            \
    .section = &lift_controller_section)                                                           \
  X(LiftSensorParams, sensors, N_("Sensors"), N_("With all of these at 0, they tell the truth."),  \
    .section = &lift_sensor_section, .keywords = N_("measurement noise imu gps"))                  \
  X(LiftStickParams, stick, N_("Stick"), N_("What the stick asks for at its ends."),               \
    .section = &lift_stick_section, .keywords = N_("joystick gamepad acro"))                       \
  X(LiftGimbalParams, gimbal, N_("Camera gimbal"), N_("A camera that looks at each phase's focus."),\
    .section = &lift_gimbal_section, .example = "{field_of_view: 70}", .flags = LIFT_OPTIONAL)     \
  X(bool, strobe, N_("Strobe"), N_("A light that flashes twice each second after sunset."),        \
    .flags = LIFT_LIVE)                                                                            \
  X(double, gear_time, N_("Gear time"), N_("How long a 3D model's landing gear takes to fold."),   \
    .unit = LIFT_SECOND, .fallback = 2, .max = 600, .step = 0.05, .flags = LIFT_LIVE)              \
  X(LiftModelParams, model, N_("3D model"),                                                        \
    N_("Its looks, in place of the usual ones. A name or a path alone is short for its file."),    \
    .section = &lift_model_section)

#define LIFT_SYSTEM_PARAMS(X)                                                                      \
  X(LiftVehicle, vehicle, N_("Vehicle"), N_("What flies. A name alone is short for its base."),    \
    .section = &lift_vehicle_section)                                                              \
  X(LiftWorld, world, N_("World"), N_("Where it flies. A name alone is short for its base."),      \
    .section = &lift_world_section)                                                                \
  X(LiftChoice, rig, N_("Test stand"), N_("Holds the vehicle, and frees only this motion."),       \
    .choices = LIFT_RIG_CHOICES, .keywords = N_("gimbal bench"), .flags = LIFT_LIVE | LIFT_COMMON) \
  X(LiftTestParams, test, N_("Test signal"), N_("Added to one of the control loops."),             \
    .section = &lift_test_section, .keywords = N_("sweep identification"))

#define LIFT_INITIAL_PARAMS(X)                                                                     \
  X(LiftVec3, position, N_("Position"), N_("Of the centre of mass: east, north and up."),          \
    .unit = LIFT_METRE, .unset = "ground", .min = -1e6, .max = 1e6, .step = 0.05,                  \
    .parts = LIFT_WORLD_PARTS, .flags = LIFT_COMMON)                                               \
  X(bool, above_surface, N_("Above the surface"),                                                  \
    N_("Counts the position's height from the land or water there, and not from z = 0."),          \
    .keywords = N_("ground terrain relative"))                                                     \
  X(LiftVec3, velocity, N_("Velocity"), N_("Towards east, north and up."),                         \
    .unit = LIFT_METRE_PER_SECOND, .min = -1000, .max = 1000, .step = 0.05,                        \
    .parts = LIFT_WORLD_PARTS)                                                                     \
  X(LiftVec3, attitude, N_("Attitude"), N_("Roll, pitch and yaw."),                                \
    .unit = LIFT_DEGREE, .min = -720, .max = 720, .cancels = "quaternion", .step = 0.5,            \
    .parts = LIFT_EULER_PARTS, .flags = LIFT_COMMON)                                               \
  X(LiftNumbers, quaternion, N_("Quaternion"), N_("The attitude as w, x, y and z."),               \
    .unset = "none", .min = -1000, .max = 1000, .least_count = 4, .most_count = 4,                 \
    .cancels = "attitude", .step = 0.005, .parts = LIFT_WORDS("w", "x", "y", "z"))                 \
  X(LiftVec3, rates, N_("Body rates"), N_("About the forward, left and up axes."),                 \
    .unit = LIFT_DEGREE_PER_SECOND, .min = -1e6, .max = 1e6, .step = 1,                            \
    .parts = LIFT_WORDS("p", "q", "r"))                                                            \
  X(LiftNumbers, rotor_speeds, N_("Rotor speeds"),                                                 \
    N_("One for each rotor, or one for all. Auto is hover speed in the air and 0 on the ground."), \
    .unit = LIFT_RPM, .unset = "auto", .max = LIFT_MAX_RPM, .least_count = 1,                      \
    .most_count = LIFT_MAX_ROTORS)

#define LIFT_SETUP_PARAMS(X)                                                                       \
  X(double, liftscope, N_("Format version"), N_("The version of this file format."),               \
    .fallback = LIFT_FORMAT_VERSION, .min = 1, .max = LIFT_FORMAT_VERSION, .flags = LIFT_WHOLE)    \
  X(LiftText, title, N_("Title"), N_("Shown at the top of the window."),                           \
    .flags = LIFT_LIVE | LIFT_COMMON)                                                              \
  X(LiftText, description, N_("Description"), N_("A sentence on what it shows."),                  \
    .flags = LIFT_LIVE | LIFT_COMMON)                                                              \
  X(double, duration, N_("Duration"),                                                              \
    N_("Without one, and without phases that end, the window flies on and a run takes 60 s."),     \
    .unit = LIFT_SECOND, .unset = "none", .max = LIFT_MAX_DURATION, .step = 0.2,                   \
    .flags = LIFT_LIVE | LIFT_COMMON)                                                              \
  X(bool, overlays, N_("Overlays"), N_("Off opens the 3D view without its axes, arrows and trail."),\
    .fallback = true, .flags = LIFT_LIVE)                                                          \
  X(double, step, N_("Step"), N_("The fixed time step of the simulation."),                        \
    .unit = LIFT_SECOND, .fallback = 0.001, .min = 0.00001, .max = 0.02, .usual = {0.00001, 0.02}) \
  X(double, seed, N_("Seed"), N_("Decides all that is random: gusts, noise and generated terrain."),\
    .max = 4294967295.0, .flags = LIFT_WHOLE)                                                      \
  X(LiftSystem, system, NULL, NULL, .section = &lift_system_section, .flags = LIFT_INLINE)         \
  X(LiftInitial, initial, N_("Start"), N_("The state at time 0."),                                 \
    .section = &lift_initial_section)                                                              \
  X(LiftActorList, actors, N_("Actors"), N_("Things to follow, to look at and to hit."),           \
    .section = &lift_actor_section, .most_count = LIFT_MAX_ACTORS,                                 \
    .example = "{name: car, shape: car, position: [20, 0, 0]}",                                    \
    .keywords = N_("scenery obstacle"), .flags = LIFT_LIST | LIFT_LIVE | LIFT_COMMON)              \
  X(LiftPhaseList, phases, N_("Phases"), N_("What the vehicle does, one after the other."),        \
    .section = &lift_phase_section, .most_count = LIFT_MAX_PHASES, .uses = lift_phase_item_uses,   \
    .example = "{name: phase, do: orbit, duration: 30}", .keywords = N_("mission"),                \
    .flags = LIFT_LIST | LIFT_LIVE | LIFT_COMMON)                                                  \
  X(LiftChartList, charts, N_("Charts"), N_("In place of the usual four."),                        \
    .section = &lift_chart_section, .most_count = LIFT_MAX_CHARTS,                                 \
    .example = "{signals: velocity}", .keywords = N_("plot graph spectrum formula"),               \
    .flags = LIFT_LIST | LIFT_LIVE | LIFT_COMMON)                                                  \
  X(LiftDirective, events, N_("Events"), N_("A list of what happens when."),                       \
    .keywords = N_("waypoint gust failure caption"), .flags = LIFT_COMMON)
/* clang-format on */

typedef struct {
  LIFT_VEHICLE_PARAMS(LIFT_AS_FIELD)
} LiftVehicle;

/* A vehicle in its world: the parameters that a flight carries with it. */
typedef struct {
  LIFT_SYSTEM_PARAMS(LIFT_AS_FIELD)
} LiftSystem;

typedef struct {
  LIFT_INITIAL_PARAMS(LIFT_AS_FIELD)
} LiftInitial;

typedef struct {
  LIFT_SETUP_PARAMS(LIFT_AS_FIELD)
} LiftSetup;

extern const LiftSection lift_vehicle_section;
extern const LiftSection lift_system_section;
extern const LiftSection lift_setup_section;

/* The keys of a dotted path into a file. Within an event's `set`, the rest of it is one key. */
char **lift_setup_split_path(const char *path);

/* The first step that starts at or after a time, allowing for rounding. */
static inline gint64 lift_tick_at(double time, double step) {
  return (gint64)ceil(time / step - 1e-6);
}
