#include "analysis/margins.h"

#include "linear/delay.h"

enum {
  POINTS_IN_A_DECADE = 60,
  HALVINGS = 30,
  FACTORS_AT_A_TIME = 8, /* more could overflow */
};

static const double lowest_frequency = 1e-3;
/* Beyond these sizes, the gain is too near to what rounding leaves for its phase to count. */
static const double least_gain = 1e-5, most_gain = 1e4;

static double to_decibels(double complex gain) {
  return 20 * log10(cabs(gain));
}

static double get_nyquist(const LiftLoopGain *gain) {
  return 0.5 / gain->period;
}

/* The model of the delay is put right, since a Bode plot reaches beyond where that holds. */
double complex lift_loop_gain_respond(const LiftLoopGain *gain, double frequency) {
  double angular = 2 * G_PI * fmin(frequency, (1 - 1e-9) * get_nyquist(gain));
  double complex delta = lift_delta_of_frequency(angular, gain->period);
  double complex ratio = 1;
  for (int first = 0; first < gain->count; first += FACTORS_AT_A_TIME) {
    double complex above = 1;
    double complex below = 1;
    for (int i = first; i < MIN(first + FACTORS_AT_A_TIME, gain->count); i++) {
      above *= delta - gain->closed[i];
      below *= delta - gain->open[i];
    }
    ratio *= above / below;
  }
  return gain->delay > LIFT_DELAY_ORDER * gain->period
             ? (ratio - 1) * lift_delay_respond(gain->delay, gain->period, angular) /
                   lift_delay_model_respond(gain->delay, gain->period, angular)
             : ratio - 1;
}

static bool is_above_one(double complex value) {
  return creal(value) * creal(value) + cimag(value) * cimag(value) > 1;
}

static bool leads(double complex value) {
  return cimag(value) > 0;
}

/* Where a property changes between two frequencies. */
static double bisect(const LiftLoopGain *gain, bool (*has)(double complex), double low,
                     double high) {
  bool at_low = has(lift_loop_gain_respond(gain, low));
  for (int i = 0; i < HALVINGS; i++) {
    double middle = (low + high) / 2;
    *(has(lift_loop_gain_respond(gain, middle)) == at_low ? &low : &high) = middle;
  }
  return (low + high) / 2;
}

static void note_crossover(LiftLoopGain *gain, double frequency) {
  LiftMargins *margins = &gain->margins;
  double angle = carg(-lift_loop_gain_respond(gain, frequency));
  if (!(fabs(margins->phase) < fabs(angle) * 180 / G_PI)) {
    margins->phase = angle * 180 / G_PI;
    margins->crossover = frequency;
  }
  margins->delay =
      fmin(margins->delay, (angle < 0 ? angle + 2 * G_PI : angle) / (2 * G_PI * frequency));
}

static void note_half_turn(LiftLoopGain *gain, double frequency) {
  LiftMargins *margins = &gain->margins;
  double complex value = lift_loop_gain_respond(gain, frequency);
  double margin = -to_decibels(value);
  if (creal(value) > -least_gain || creal(value) < -most_gain)
    return;
  if (margin >= 0 && !(margins->gain_up < margin)) {
    margins->gain_up = margin;
    margins->gain_up_frequency = frequency;
  } else if (margin < 0 && !(margins->gain_down > margin)) {
    margins->gain_down = margin;
    margins->gain_down_frequency = frequency;
  }
}

static void find_margins(LiftLoopGain *gain) {
  gain->margins = (LiftMargins){NAN, NAN, NAN, NAN, NAN, NAN, NAN};
  int count = (int)ceil(log10(get_nyquist(gain) / lowest_frequency) * POINTS_IN_A_DECADE);
  double low = lowest_frequency;
  double complex before = lift_loop_gain_respond(gain, low);
  for (int i = 1; i <= count; i++) {
    double high = fmin(lowest_frequency * exp10((double)i / POINTS_IN_A_DECADE), get_nyquist(gain));
    double complex after = lift_loop_gain_respond(gain, high);
    if (is_above_one(before) != is_above_one(after))
      note_crossover(gain, bisect(gain, is_above_one, low, high));
    if (leads(before) != leads(after) && fmin(creal(before), creal(after)) < -least_gain)
      note_half_turn(gain, bisect(gain, leads, low, high));
    low = high;
    before = after;
  }
  note_half_turn(gain, get_nyquist(gain));
}

LiftLoopGain *lift_loop_gain_new(const LiftClosedLoop *system, const double complex *closed,
                                 LiftLoop loop) {
  int count = lift_count_rows(system->a);
  g_autoptr(gsl_matrix) open = lift_closed_loop_open(system, loop);
  g_autoptr(LiftLoopGain) gain = g_new(LiftLoopGain, 1);
  *gain = (LiftLoopGain){count, g_memdup2(closed, count * sizeof *closed),
                         g_new0(double complex, count), system->period, .delay = system->delay};
  if (!lift_eigen_find_values(open, gain->open))
    return NULL;
  find_margins(gain);
  return g_steal_pointer(&gain);
}

void lift_loop_gain_free(LiftLoopGain *gain) {
  g_free(gain->closed);
  g_free(gain->open);
  g_free(gain);
}

GArray *lift_loop_gain_trace(const LiftLoopGain *gain) {
  double middle = lift_given_or(gain->margins.crossover, 1);
  double first = floor(log10(middle / 12));
  int count = (int)(ceil(log10(middle * 12)) - first) * POINTS_IN_A_DECADE;
  GArray *points = g_array_new(FALSE, FALSE, sizeof(LiftBodePoint));
  double phase = 0;
  double at_middle = 0;
  for (int i = 0; i <= count; i++) {
    double frequency = exp10(first + (double)i / POINTS_IN_A_DECADE);
    if (frequency > get_nyquist(gain))
      break;
    double complex value = lift_loop_gain_respond(gain, frequency);
    phase += remainder(carg(value) * 180 / G_PI - phase, 360);
    at_middle = frequency <= middle ? phase : at_middle;
    g_array_append_vals(points, &(LiftBodePoint){frequency, to_decibels(value), phase}, 1);
  }
  for (guint i = 0; i < points->len; i++)
    g_array_index(points, LiftBodePoint, i).phase -= 360 * round((at_middle + 180) / 360);
  return points;
}
