#include "sim/signals.h"

#include "sim/kind.h"
#include "sim/sample.h"

#include <string.h>

/* One of a group's values. Its columns in NED count from the group's first. */
typedef struct {
  const char *name;
  LiftSignalMap ned;
  double period;
} Part;

#define FROM(part, ...) \
  { .column = (part), .scale = __VA_ARGS__ }
#define SUM(part, other, sign) \
  { part, G_SQRT2 / 2, 0, other, (sign)*G_SQRT2 / 2 }

/* clang-format off */
static const Part world_vector[] = {
    {"x", FROM(1, 1), 0}, {"y", FROM(0, 1), 0}, {"z", FROM(2, -1), 0}, {0}};
static const Part body_vector[] = {
    {"x", FROM(0, 1), 0}, {"y", FROM(1, -1), 0}, {"z", FROM(2, -1), 0}, {0}};
static const Part body_rates[] = {
    {"p", FROM(0, 1), 0}, {"q", FROM(1, -1), 0}, {"r", FROM(2, -1), 0}, {0}};
static const Part euler_angles[] = {
    {"roll", FROM(0, 1), 360}, {"pitch", FROM(1, -1), 0}, {"yaw", FROM(2, -1, 90), 360}, {0}};
static const Part cyclic[] = {{"roll", FROM(0, 1), 0}, {"pitch", FROM(1, -1), 0}, {0}};
static const Part heading[] = {{"", FROM(0, -1, 90), 360}, {0}};
static const Part quaternion[] = {
    {"w", SUM(0, 3, 1), 0}, {"x", SUM(1, 2, 1), 0}, {"y", SUM(1, 2, -1), 0}, {"z", SUM(0, 3, -1), 0},
    {0}};
/* clang-format on */

typedef enum {
  ALWAYS,
  EACH_ROTOR,
  EACH_ACTOR,
  WITH_BATTERY,
  WITH_GIMBAL,
  WITH_MODEL,
  WITH_DAYLIGHT,
  WITH_PHASES,
  WITH_ROTORS,
  WITH_BLADE_PITCH,
  WITH_TILT,
  WITH_LEAN,
  EACH_LOGGED_ROTOR,
} Presence;

typedef struct {
  const char *name;
  const Part *parts; /* NULL for a single value that has no frame */
  LiftUnit unit;
  size_t offset;
  Presence presence;
  const char *help;
} Group;

#define AT(field) offsetof(LiftSample, field)

static const Group groups[] = {
    {"time", NULL, LIFT_SECOND, AT(time), ALWAYS, N_("Since the start.")},
    {"position", world_vector, LIFT_METRE, AT(position), ALWAYS, N_("Of the centre of mass.")},
    {"velocity", world_vector, LIFT_METRE_PER_SECOND, AT(velocity), ALWAYS,
     N_("Over the ground, in the world frame.")},
    {"acceleration", world_vector, LIFT_METRE_PER_SECOND_SQUARED, AT(forces.acceleration), ALWAYS,
     N_("In the world frame.")},
    {"height", NULL, LIFT_METRE, AT(height), ALWAYS,
     N_("Of the centre of mass above the land or water, whichever is higher.")},
    {"attitude", euler_angles, LIFT_DEGREE, AT(angles.euler), ALWAYS,
     N_("Euler angles, applied as yaw, pitch, roll.")},
    {"quaternion", quaternion, LIFT_UNITLESS, AT(quaternion), ALWAYS,
     N_("The attitude; it turns body into world.")},
    {"rate", body_rates, LIFT_DEGREE_PER_SECOND, AT(rate), ALWAYS,
     N_("About the body's x, y and z.")},
    {"target", world_vector, LIFT_METRE, AT(control.target), WITH_ROTORS,
     N_("The place as commanded.")},
    {"setpoint", world_vector, LIFT_METRE, AT(control.setpoint), WITH_ROTORS,
     N_("The place that the controller holds, after the follower.")},
    {"setpoint", euler_angles, LIFT_DEGREE, AT(angles.demand), WITH_ROTORS,
     N_("The attitude that the controller wants.")},
    {"setpoint", body_rates, LIFT_DEGREE_PER_SECOND, AT(control.rate), WITH_ROTORS,
     N_("The body rates that the controller wants.")},
    {"speed", NULL, LIFT_RPM, AT(speeds), EACH_ROTOR, N_("How fast the rotor turns.")},
    {"command", NULL, LIFT_RPM, AT(commands), EACH_ROTOR,
     N_("The speed that its motor is heading for, within the limits.")},
    {"thrust", NULL, LIFT_NEWTON, AT(forces.thrusts), EACH_ROTOR,
     N_("Its thrust, with ground effect.")},
    {"output", NULL, LIFT_UNITLESS, 0, EACH_LOGGED_ROTOR,
     N_("What an autopilot sent to its motor, in the log's own unit.")},
    {"thrust", NULL, LIFT_NEWTON, AT(forces.thrust), WITH_ROTORS, N_("Of all rotors together.")},
    {"moment", body_vector, LIFT_NEWTON_METRE, AT(forces.moment), WITH_ROTORS,
     N_("Of rotors and air on the body, in its frame.")},
    {"accelerometer", body_vector, LIFT_METRE_PER_SECOND_SQUARED, AT(forces.accelerometer), ALWAYS,
     N_("Specific force in the body frame: g upwards at rest, 0 in free fall.")},
    {"battery.voltage", NULL, LIFT_VOLT, AT(draw.voltage), WITH_BATTERY, N_("At the terminals.")},
    {"battery.current", NULL, LIFT_AMPERE, AT(draw.current), WITH_BATTERY, N_("Out of the pack.")},
    {"battery.power", NULL, LIFT_WATT, AT(draw.power), WITH_BATTERY, N_("To motors and avionics.")},
    {"battery.charge", NULL, LIFT_PERCENT, AT(charge), WITH_BATTERY, N_("What is left.")},
    {"wind", world_vector, LIFT_METRE_PER_SECOND, AT(wind), ALWAYS,
     N_("Velocity of the air, with its gusts.")},
    {"air.density", NULL, LIFT_KILOGRAM_PER_CUBIC_METRE, AT(density), ALWAYS,
     N_("At the vehicle.")},
    {"speed", NULL, LIFT_METRE_PER_SECOND, AT(speed), ALWAYS, N_("The size of the velocity.")},
    {"stick.roll", NULL, LIFT_PERCENT, AT(stick[LIFT_STICK_ROLL]), ALWAYS,
     N_("Right is positive.")},
    {"stick.pitch", NULL, LIFT_PERCENT, AT(stick[LIFT_STICK_PITCH]), ALWAYS,
     N_("Back is positive.")},
    {"stick.yaw", NULL, LIFT_PERCENT, AT(stick[LIFT_STICK_YAW]), ALWAYS,
     N_("Nose right is positive.")},
    {"stick.throttle", NULL, LIFT_PERCENT, AT(stick[LIFT_STICK_THROTTLE]), ALWAYS,
     N_("Up is positive.")},
    {"collective.upper", NULL, LIFT_DEGREE, AT(pitch.angles[LIFT_BLADE_UPPER]), WITH_BLADE_PITCH,
     N_("The pitch of rotor 1's blades.")},
    {"collective.lower", NULL, LIFT_DEGREE, AT(pitch.angles[LIFT_BLADE_LOWER]), WITH_BLADE_PITCH,
     N_("The pitch of rotor 2's blades.")},
    {"cyclic", cyclic, LIFT_DEGREE, AT(pitch.angles[LIFT_BLADE_ROLL]), WITH_BLADE_PITCH,
     N_("Of both rotors; each raises the Euler angle of its name.")},
    {"blade_angle", NULL, LIFT_DEGREE, AT(blade_angle), WITH_TILT,
     N_("Of the lift from the vertical.")},
    {"direction", heading, LIFT_DEGREE, AT(direction), WITH_TILT,
     N_("Towards which it is tilted, measured like yaw.")},
    {"weight", NULL, LIFT_NEWTON, AT(forces.weight), WITH_TILT, N_("Mass times gravity.")},
    {"net_force", NULL, LIFT_NEWTON, AT(forces.net), WITH_TILT,
     N_("The upward part of the lift, less the weight.")},
    {"ground_force", NULL, LIFT_NEWTON, AT(forces.ground), WITH_TILT,
     N_("With which the ground pushes it up; at rest, that cancels the net force.")},
    {"demand.velocity", world_vector, LIFT_METRE_PER_SECOND, AT(control.velocity), WITH_ROTORS,
     N_("What position control asks of velocity control.")},
    {"demand.acceleration", world_vector, LIFT_METRE_PER_SECOND_SQUARED, AT(control.acceleration),
     WITH_LEAN, N_("What that asks of the thrust, beside gravity and before its limits.")},
    {"demand.thrust", NULL, LIFT_NEWTON, AT(control.wrench.thrust), WITH_LEAN,
     N_("What the controller asks of the mixer, before its delay.")},
    {"demand.moment", body_vector, LIFT_NEWTON_METRE, AT(control.wrench.moment), WITH_LEAN,
     N_("The same about the body's axes.")},
    {"test_signal", NULL, LIFT_UNITLESS, AT(control.test_signal), WITH_LEAN,
     N_("In the unit of the setpoint or the demand that includes it, and always as in ENU.")},
    {"gimbal.pitch", NULL, LIFT_DEGREE, AT(angles.gimbal_pitch), WITH_GIMBAL,
     N_("Of the camera from the airframe; up is positive.")},
    {"gimbal.roll", NULL, LIFT_DEGREE, AT(angles.gimbal_roll), WITH_GIMBAL,
     N_("Of the camera from the airframe; right side down is positive.")},
    {"gimbal.at_stop", NULL, LIFT_UNITLESS, AT(angles.gimbal_at_stop), WITH_GIMBAL,
     N_("1 while it sits on a stop, and else 0.")},
    {"gear", NULL, LIFT_UNITLESS, AT(gear), WITH_MODEL,
     N_("A 3D model's landing gear: 0 when it is down, 1 when it is up.")},
    {"time_of_day", NULL, LIFT_HOUR, AT(time_of_day), WITH_DAYLIGHT, N_("Since midnight.")},
    {"sun.elevation", NULL, LIFT_DEGREE, AT(sun_elevation), WITH_DAYLIGHT,
     N_("Above the horizon; dusk is from 0 to −6°.")},
    {"actor", world_vector, LIFT_METRE, AT(actors), EACH_ACTOR, N_("Of the actor's centre.")},
    {"phase", NULL, LIFT_UNITLESS, AT(phase), WITH_PHASES, N_("Its name, as text.")},
    {"measured.position", world_vector, LIFT_METRE, AT(control.sensed.position), WITH_LEAN,
     N_("As the controller last read it.")},
    {"measured.velocity", world_vector, LIFT_METRE_PER_SECOND, AT(control.sensed.velocity),
     WITH_LEAN, N_("As the controller last read it.")},
    {"measured.attitude", euler_angles, LIFT_DEGREE, AT(angles.sensed), WITH_LEAN,
     N_("As the controller last read it.")},
    {"measured.rate", body_rates, LIFT_DEGREE_PER_SECOND, AT(control.sensed.rate), WITH_LEAN,
     N_("As the controller last read it.")},
};

/* How many times a flight has the group. */
static int count_copies(const Group *group, const LiftSetup *setup) {
  const LiftVehicle *vehicle = &setup->system.vehicle;
  switch (group->presence) {
  case EACH_ROTOR:
    return lift_vehicle_count_rotors(vehicle);
  case EACH_LOGGED_ROTOR:
    return 0;
  case WITH_ROTORS:
    return lift_vehicle_can(vehicle, LIFT_CAN_HOVER);
  case WITH_BLADE_PITCH:
    return lift_vehicle_can(vehicle, LIFT_CAN_PITCH_BLADES);
  case WITH_TILT:
    return lift_vehicle_can(vehicle, LIFT_CAN_TILT_LIFT);
  case WITH_LEAN:
    return lift_vehicle_can(vehicle, LIFT_CAN_LEAN);
  case EACH_ACTOR:
    return setup->actors.count;
  case WITH_BATTERY:
    return lift_vehicle_has_battery(vehicle);
  case WITH_GIMBAL:
    return lift_vehicle_has_gimbal(vehicle);
  case WITH_MODEL:
    return *vehicle->model.fitting.file.text != '\0';
  case WITH_DAYLIGHT:
    return setup->phases.count > 0 || setup->system.world.time_lapse > 0;
  case WITH_PHASES:
    return setup->phases.count > 0;
  default:
    return 1;
  }
}

static char *name_copy(const Group *group, const LiftSetup *setup, int copy) {
  if (group->presence == EACH_ROTOR)
    return g_strdup_printf("rotor.%d.%s", copy + 1, group->name);
  if (group->presence == EACH_ACTOR)
    return lift_path_join(group->name, setup->actors.items[copy].name.text);
  return g_strdup(group->name);
}

/* Returns how many they are. */
static int describe_group(const Group *group, const char *name, int first, LiftSignal *signals) {
  int count = 1;
  while (group->parts && group->parts[count].name)
    count++;
  for (int part = 0; part < count; part++) {
    LiftSignalMap same = {.column = first + part, .scale = 1};
    LiftSignal *signal = &signals[part];
    *signal = (LiftSignal){.unit = group->unit, .help = group->help, .maps = {same, same}};
    g_strlcpy(signal->name, name, sizeof signal->name);
    if (!group->parts)
      continue;

    g_snprintf(signal->name, sizeof signal->name, "%s%s%s", name,
               *group->parts[part].name ? "." : "", group->parts[part].name);
    signal->has_frame = true;
    signal->period = group->parts[part].period;
    LiftSignalMap *ned = &signal->maps[LIFT_FRAME_NED];
    *ned = group->parts[part].ned;
    ned->column += first;
    ned->second_column += first;
  }
  return count;
}

static void add_copy(LiftSignals *signals, const Group *group, const char *name, int copy) {
  int first = signals->count;
  int count = describe_group(group, name, first, &signals->list[first]);
  for (int part = 0; part < count; part++)
    signals->sources[first + part] = (LiftSignalSource){
        group->offset + (copy * count + part) * sizeof(double), lift_unit_from_si(group->unit, 1)};
  if (group->presence == WITH_PHASES)
    signals->list[first].labels = (const char *const *)signals->phase_names;
  signals->count += count;
  signals->parts |= lift_sample_find_part(group->offset);
}

/* The name that a group has in a flight with this signal, if that is of it. */
static char *guess_name(const Group *group, const char *signal) {
  const char *dot = strrchr(signal, '.');
  if (group->presence == EACH_ACTOR)
    return g_str_has_prefix(signal, "actor.") && dot > signal + strlen("actor.")
               ? g_strndup(signal, dot - signal)
               : NULL;
  if (group->presence != EACH_ROTOR && group->presence != EACH_LOGGED_ROTOR)
    return g_str_has_prefix(signal, group->name) ? g_strdup(group->name) : NULL;
  guint64 rotor = g_str_has_prefix(signal, "rotor.")
                      ? g_ascii_strtoull(signal + strlen("rotor."), NULL, 10)
                      : 0;
  return rotor >= 1 && rotor <= LIFT_MAX_ROTORS
             ? g_strdup_printf("rotor.%d.%s", (int)rotor, group->name)
             : NULL;
}

int lift_signals_describe(const char *name, int first, LiftSignal *signals) {
  for (const Group *group = groups; group < groups + G_N_ELEMENTS(groups); group++) {
    g_autofree char *own = guess_name(group, name);
    int count = own ? describe_group(group, own, first, signals) : 0;
    if (lift_signal_find(signals, count, name) >= 0)
      return count;
  }
  return 0;
}

static void add_of_law(LiftSignals *signals, const LiftLaw *law) {
  for (int i = 0; i < law->signal_count; i++) {
    const LiftSignal *own = &law->signals[i];
    add_copy(signals, &(Group){.unit = own->unit, .offset = AT(of_law), .help = own->help},
             own->name, i);
  }
}

LiftSignals *lift_signals_new(const LiftSetup *setup) {
  size_t most = sizeof(LiftSample) / sizeof(double);
  LiftSignals *signals = g_new(LiftSignals, 1);
  *signals = (LiftSignals){0, g_new(LiftSignal, most), g_new(LiftSignalSource, most),
                           g_new0(char *, setup->phases.count + 1), 0};
  for (int i = 0; i < setup->phases.count; i++)
    signals->phase_names[i] = g_strdup(setup->phases.items[i].name.text);
  for (const Group *group = groups; group < groups + G_N_ELEMENTS(groups); group++)
    for (int copy = 0; copy < count_copies(group, setup); copy++) {
      g_autofree char *name = name_copy(group, setup, copy);
      add_copy(signals, group, name, copy);
    }
  add_of_law(signals, lift_vehicle_get_law(&setup->system.vehicle));
  return signals;
}

void lift_signals_free(LiftSignals *signals) {
  g_free(signals->list);
  g_free(signals->sources);
  g_strfreev(signals->phase_names);
  g_free(signals);
}

bool lift_signals_have_same_names(const LiftSetup *a, const LiftSetup *b) {
  bool same = a->actors.count == b->actors.count && a->phases.count == b->phases.count;
  for (int i = 0; same && i < a->actors.count; i++)
    same = g_str_equal(a->actors.items[i].name.text, b->actors.items[i].name.text);
  for (int i = 0; same && i < a->phases.count; i++)
    same = g_str_equal(a->phases.items[i].name.text, b->phases.items[i].name.text);
  return same;
}

bool lift_signals_are_same(const LiftSetup *a, const LiftSetup *b) {
  for (const Group *group = groups; group < groups + G_N_ELEMENTS(groups); group++)
    if (count_copies(group, a) != count_copies(group, b))
      return false;
  return lift_signals_have_same_names(a, b) &&
         lift_vehicle_get_law(&a->system.vehicle)->signals ==
             lift_vehicle_get_law(&b->system.vehicle)->signals;
}

static double pick(const LiftSample *sample, LiftSignalSource source) {
  double value = 0;
  memcpy(&value, (const char *)sample + source.offset, sizeof value);
  return value * source.factor;
}

void lift_signals_sample(const LiftSignals *signals, const LiftState *state, double *row) {
  LiftSample sample;
  lift_sample_take(&sample, state, signals->parts);
  const LiftSignalSource *sources = signals->sources;
  int count = signals->count;
#pragma GCC unroll 8
  for (int i = 0; i < count; i++)
    row[i] = pick(&sample, sources[i]);
}

static void take(LiftSample *sample, const LiftSignals *signals, const LiftState *state,
                 const int *columns, int count) {
  unsigned parts = 0;
  for (int i = 0; i < count; i++)
    parts |= lift_sample_find_part(signals->sources[columns[i]].offset);
  lift_sample_take(sample, state, parts);
}

void lift_signals_sample_some(const LiftSignals *signals, const LiftState *state,
                              const int *columns, int count, double *values) {
  LiftSample sample;
  take(&sample, signals, state, columns, count);
  for (int i = 0; i < count; i++)
    values[i] = pick(&sample, signals->sources[columns[i]]);
}

void lift_signals_sample_for(const LiftSignals *signals, const LiftState *state, const int *columns,
                             int count, LiftFrame frame, double *row) {
  LiftSample sample;
  take(&sample, signals, state, columns, count);
  for (int i = 0; i < count; i++) {
    const LiftSignalMap *map = &signals->list[columns[i]].maps[frame];
    row[columns[i]] = pick(&sample, signals->sources[columns[i]]);
    row[map->column] = pick(&sample, signals->sources[map->column]);
    row[map->second_column] = pick(&sample, signals->sources[map->second_column]);
  }
}

double lift_signal_source_sample(LiftSignalSource source, const LiftState *state) {
  LiftSample sample;
  lift_sample_take(&sample, state, lift_sample_find_part(source.offset));
  return pick(&sample, source);
}
