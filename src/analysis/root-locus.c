#include "analysis/root-locus.h"

#include "base/error.h"
#include "sim/check.h"

enum {
  STOPS = 81,
  HALVINGS = 12,
  USUAL_DRAGS = 500, /* how far a parameter at 0 is taken, in the steps of its form */
};

static const double widest_ratio = 1.3; /* between two values that an end is sought at */

/* These have no say in a small motion about a hover. */
static const char *const *const idle =
    LIFT_WORDS("test", "vehicle.stick", "vehicle.gimbal", "vehicle.model", "vehicle.gear_time",
               "vehicle.crash_speed", "vehicle.leg_length", "vehicle.battery", "world.terrain",
               "world.time_", "world.sea_level", "vehicle.controller.max_",
               "vehicle.controller.touchdown_speed", "vehicle.controller.filming_acceleration",
               "vehicle.controller.approach_gain", "vehicle.sensors.position",
               "vehicle.sensors.velocity", "vehicle.sensors.attitude", "vehicle.sensors.rate");

typedef struct {
  const LiftSystem *filled;
  void (*add)(const char *path, const char *label, void *data);
  void *data;
} Lister;

static bool list_param(LiftSlot slot, const char *path, void *data) {
  const Lister *lister = data;
  const LiftParam *param = slot.param;
  const LiftControllerParams *controller = &lister->filled->vehicle.controller;
  for (const char *const *prefix = idle; *prefix; prefix++)
    if (g_str_has_prefix(path, *prefix))
      return false;
  if (!lift_vehicle_uses(&lister->filled->vehicle, path) || lift_law_ignores(controller->law, path))
    return false;
  int count = 0;
  const double *numbers =
      lift_param_get_numbers(param, lift_slot_get(slot, lister->filled), &count);
  for (int i = 0; numbers && i < count && lift_given(numbers[i]); i++) {
    bool is_alone = param->type == LIFT_PARAM_NUMBER;
    g_autofree char *own = is_alone ? g_strdup(path) : g_strdup_printf("%s.%d", path, i + 1);
    g_autofree char *label = is_alone || !param->parts
                                 ? g_strdup(_(param->label))
                                 : g_strdup_printf("%s, %s", _(param->label), _(param->parts[i]));
    lister->add(own, label, lister->data);
  }
  return lift_param_is_group(param);
}

void lift_locus_list_paths(const LiftState *subject,
                           void (*add)(const char *path, const char *label, void *data),
                           void *data) {
  g_autofree LiftSystem *filled = g_new(LiftSystem, 1);
  *filled = lift_state_fill_in(subject);
  lift_section_walk(&lift_system_section, list_param, &(Lister){filled, add, data});
}

/* One number of a system. */
typedef struct {
  LiftSlot slot;
  int part;
} Dial;

static double *get_number(Dial dial, const LiftSystem *system) {
  int count = 0;
  double *numbers =
      lift_param_get_numbers(dial.slot.param, lift_slot_get(dial.slot, system), &count);
  return numbers && dial.part < count ? &numbers[dial.part] : NULL;
}

static Dial find_dial(const char *path) {
  Dial dial = {0};
  dial.slot = lift_section_find_number(&lift_system_section, path, &dial.part);
  return dial;
}

static void add_path(const char *path, const char *label G_GNUC_UNUSED, void *paths) {
  g_ptr_array_add(paths, g_strdup(path));
}

const LiftParam *lift_locus_find_param(const LiftState *subject, const char *path, GError **error) {
  Dial dial = find_dial(path);
  if (dial.slot.param && get_number(dial, &subject->system) &&
      lift_vehicle_uses(&subject->system.vehicle, path))
    return dial.slot.param;
  g_autoptr(GPtrArray) paths = g_ptr_array_new_null_terminated(64, g_free, TRUE);
  lift_locus_list_paths(subject, add_path, paths);
  const char *nearest = lift_words_nearest(path, (const char *const *)paths->pdata);
  lift_fail(error, LIFT_ERROR_INPUT,
            _("“%s” is no single number of this vehicle or its world. Choose one such as “%s”."),
            lift_words_excerpt(path).text, nearest ? nearest : "vehicle.inertia.1");
  return NULL;
}

static GArray *find_poles(const LiftState *subject, Dial dial, double value) {
  g_autofree LiftState *state = g_memdup2(subject, sizeof *state);
  g_autoptr(LiftProblems) problems = lift_problems_new();
  *get_number(dial, &state->system) = value;
  lift_check_system(&state->system, problems);
  return lift_problems_has_errors(problems) ? NULL : lift_stability_find_poles(state);
}

static bool is_stable(const GArray *poles) {
  return poles && lift_modes_judge(poles) != LIFT_DIVERGES;
}

static bool is_stable_at(const LiftState *subject, Dial dial, double value) {
  g_autoptr(GArray) poles = find_poles(subject, dial, value);
  return is_stable(poles);
}

/* From the present value, up for 1 and down for -1. Where the stops are far apart for its size, as
 * in a wide range from 0, it also looks between them. */
static double find_end(const LiftLocus *locus, const LiftState *subject, Dial dial, int direction) {
  double good = locus->present;
  double bad = NAN;
  double factor = pow(widest_ratio, direction);
  for (int i = 0; i < STOPS && isnan(bad); i++) {
    const LiftLocusStop *stop =
        &g_array_index(locus->stops, LiftLocusStop, direction > 0 ? i : STOPS - 1 - i);
    while (isnan(bad) && good > locus->present / 1000 && good > 0 &&
           (stop->value - good * factor) * direction > 0) {
      double next = good * factor;
      *(is_stable_at(subject, dial, next) ? &good : &bad) = next;
    }
    if (isnan(bad) && (stop->value - locus->present) * direction > 0)
      *(is_stable(stop->poles) ? &good : &bad) = stop->value;
  }
  for (int i = 0; i < HALVINGS && !isnan(bad); i++) {
    double middle = (good + bad) / 2;
    *(is_stable_at(subject, dial, middle) ? &good : &bad) = middle;
  }
  return (good + bad) / 2;
}

static void choose_range(const LiftParam *param, double present, double *from, double *to) {
  double least = lift_unit_to_si(param->unit, param->min);
  double most = lift_unit_to_si(param->unit, param->max);
  double reach = param->step > 0 ? lift_unit_to_si(param->unit, USUAL_DRAGS * param->step) : 0.1;
  *from = lift_given_or(*from, present / 10);
  *to = lift_given_or(*to, present != 0 ? present * 10 : param->min < 0 ? reach / 4 : reach);
  double low = fmin(*from, *to);
  double high = fmax(*from, *to);
  least += param->flags & LIFT_ABOVE_MIN ? 1e-6 * (high - least) : 0;
  *from = CLAMP(low, least, most);
  *to = CLAMP(high, least, most);
}

static void clear_stop(void *stop) {
  g_clear_pointer(&((LiftLocusStop *)stop)->poles, g_array_unref);
}

LiftLocus *lift_locus_new(const LiftState *subject, const char *path, double from, double to,
                          GError **error) {
  const LiftParam *param = lift_locus_find_param(subject, path, error);
  if (!param)
    return NULL;
  Dial dial = find_dial(path);
  g_autofree LiftSystem *filled = g_new(LiftSystem, 1);
  *filled = lift_state_fill_in(subject);
  double present = lift_given_or(*get_number(dial, &subject->system), *get_number(dial, filled));
  if (!lift_given(present) && !(lift_given(from) && lift_given(to))) {
    lift_fail(error, LIFT_ERROR_INPUT, _("“%s” has no value here. Give both ends of a range."),
              path);
    return NULL;
  }
  choose_range(param, present, &from, &to);

  LiftLocus *locus = g_new(LiftLocus, 1);
  *locus = (LiftLocus){g_strdup(path),
                       param->parts
                           ? g_strdup_printf("%s, %s", _(param->label), _(param->parts[dial.part]))
                           : g_strdup(_(param->label)),
                       param->unit,
                       present,
                       g_array_new(FALSE, FALSE, sizeof(LiftLocusStop)),
                       NAN,
                       NAN};
  g_array_set_clear_func(locus->stops, clear_stop);
  for (int i = 0; i < STOPS; i++) {
    double share = (double)i / (STOPS - 1);
    double value = from > 0 ? from * pow(to / from, share) : from + (to - from) * share;
    g_array_append_vals(locus->stops, &(LiftLocusStop){value, find_poles(subject, dial, value)}, 1);
  }
  g_autoptr(GArray) poles = lift_stability_find_poles(subject);
  if (is_stable(poles) && present >= from && present <= to) {
    locus->lowest = find_end(locus, subject, dial, -1);
    locus->highest = find_end(locus, subject, dial, 1);
  }
  return locus;
}

void lift_locus_free(LiftLocus *locus) {
  g_array_unref(locus->stops);
  g_free(locus->path);
  g_free(locus->label);
  g_free(locus);
}

char *lift_locus_describe(const LiftLocus *locus) {
  g_autofree char *lowest = lift_unit_format(locus->unit, locus->lowest, 3);
  g_autofree char *highest = lift_unit_format(locus->unit, locus->highest, 3);
  if (lift_given(locus->lowest))
    return lift_given(locus->highest) ? g_strdup_printf(_("Stable from %s to %s"), lowest, highest)
                                      : g_strdup_printf(_("Stable above %s"), lowest);
  if (lift_given(locus->highest))
    return g_strdup_printf(_("Stable below %s"), highest);
  guint stable = 0;
  for (guint i = 0; i < locus->stops->len; i++)
    stable += is_stable(g_array_index(locus->stops, LiftLocusStop, i).poles);
  return g_strdup(stable == 0                  ? _("Stable nowhere in this range")
                  : stable < locus->stops->len ? _("Stable in part of this range")
                                               : _("Stable in all of this range"));
}
