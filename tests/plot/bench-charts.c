/* Prints the CPU time of a live frame of four charts, beside that of drawing the same charts in
 * full through plain PLplot calls. Both draw into an image in memory. */
#include "flight.h"
#include "plot/stack.h"
#include "support/timing.h"

#include <math.h>
#include <plplot.h>
#include <stdio.h>

enum {
  WIDTH = 400,
  HEIGHT = 620,
  FRAME_COUNT = 600,   /* in real time, the whole of the flight's pattern */
  ROWS_PER_FRAME = 33, /* real time at 30 frames a second */
  POINTS = 360,        /* of a plain trace: one for each pixel column, so spikes get lost */
};

typedef struct {
  const char *name;
  int rotor_count;
  int scale;
  int lead_in; /* rows before the first frame */
  int speed;
  double time_span;
} Case;

/* Of a frame, in ms. The worst frames are those in which ranges change. */
typedef struct {
  double mean, worst;
} Cost;

static void clear(cairo_t *cr) {
  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_paint(cr);
}

static cairo_t *new_canvas(int scale) {
  cairo_surface_t *image =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH * scale, HEIGHT * scale);
  cairo_t *cr = cairo_create(image);
  cairo_surface_destroy(image);
  return cr;
}

static void add_frame(Cost *cost, double start) {
  double time = lift_timing_used() - start;
  *cost = (Cost){cost->mean + time / FRAME_COUNT, MAX(cost->worst, time)};
}

static Cost time_live(const Case *test) {
  g_autoptr(Flight) flight = flight_new(test->rotor_count);
  g_autoptr(GError) error = NULL;
  g_autoptr(LiftStack) stack =
      lift_stack_new(&(LiftStyle){"sans", 14.7, test->scale, .dark = false}, &error);
  g_assert_no_error(error);
  lift_stack_set_charts(stack, flight->history, flight->charts, FLIGHT_CHART_COUNT);
  lift_stack_set_time_span(stack, test->time_span);
  flight_advance(flight, test->lead_in);
  cairo_t *cr = new_canvas(test->scale);
  lift_stack_draw(stack, cr, WIDTH * test->scale, HEIGHT * test->scale);

  Cost cost = {0};
  for (int frame = 0; frame < FRAME_COUNT; frame++) {
    flight_advance(flight, test->speed * ROWS_PER_FRAME);
    clear(cr);
    double start = lift_timing_used();
    lift_stack_draw(stack, cr, WIDTH * test->scale, HEIGHT * test->scale);
    add_frame(&cost, start);
  }
  cairo_destroy(cr);
  return cost;
}

static void draw_plain_chart(const Flight *flight, int index) {
  const LiftChart *chart = &flight->charts[index];
  double end = lift_history_get_end(flight->history);
  double start = end - LIFT_STACK_DEFAULT_TIME_SPAN;
  double times[POINTS];
  g_autofree double *values = g_malloc0_n(chart->trace_count, sizeof times);
  LiftExtent extent = {INFINITY, -INFINITY};
  for (int i = 0; i < chart->trace_count * POINTS; i++) {
    const LiftTrace *trace = &chart->traces[i / POINTS];
    double time = times[i % POINTS] = start + (end - start) * (i % POINTS) / POINTS;
    values[i] = lift_trace_show(trace, lift_history_value(flight->history, trace->column, time));
    extent = (LiftExtent){fmin(extent.low, values[i]), fmax(extent.high, values[i])};
  }

  double top = 1 - 0.24 * index;
  plvpor(0.13, 0.96, top - 0.24, top - 0.04);
  plwind(start, end, extent.low - chart->least_span, extent.high + chart->least_span);
  plwidth(1);
  pllsty(1);
  plbox(index == FLIGHT_CHART_COUNT - 1 ? "bgnt" : "g", 0, 0, "gnv", 0, 0);
  plmtex("t", 1, 0, 0, chart->title);
  for (int i = 0; i < chart->trace_count; i++) {
    const LiftTrace *trace = &chart->traces[i];
    const double *line = values + (ptrdiff_t)i * POINTS;
    plwidth(trace->dashed ? 1 : 2);
    pllsty(trace->dashed ? 2 : 1);
    plline(POINTS, times, line);
    if (trace->label) {
      g_autofree char *readout = g_strjoin(
          " ", trace->label, lift_number_fixed(line[POINTS - 1], chart->decimals).text, NULL);
      plmtex("t", 1, 0.4 + 0.15 * i, 0, readout);
    }
  }
}

static Cost time_plain(const Case *test) {
  g_autoptr(Flight) flight = flight_new(test->rotor_count);
  flight_advance(flight, test->lead_in);
  cairo_t *cr = new_canvas(1);
  PLINT stream;
  plmkstrm(&stream);
  plsdev("extcairo");
  plspage(0, 0, WIDTH, HEIGHT, 0, 0);
  plinit();
  pl_cmd(PLESC_DEVINIT, cr);
  pladv(0);

  Cost cost = {0};
  for (int frame = 0; frame < FRAME_COUNT; frame++) {
    flight_advance(flight, test->speed * ROWS_PER_FRAME);
    clear(cr);
    double start = lift_timing_used();
    for (int i = 0; i < FLIGHT_CHART_COUNT; i++)
      draw_plain_chart(flight, i);
    add_frame(&cost, start);
  }
  plend1();
  cairo_destroy(cr);
  return cost;
}

/* In microseconds a row. */
static double time_appending(void) {
  enum {
    BLOCK = 1000,
    BLOCK_COUNT = 500
  };
  g_autoptr(Flight) flight = flight_new(4);
  g_autofree double *rows = g_malloc_n(BLOCK, sizeof(double[FLIGHT_COLUMN_COUNT]));
  for (int i = 0; i < BLOCK * FLIGHT_COLUMN_COUNT; i++)
    rows[i] = g_rand_double(flight->random);
  double start = lift_timing_used();
  for (int i = 0; i < BLOCK_COUNT; i++)
    lift_history_append(flight->history, rows, BLOCK);
  return (lift_timing_used() - start) * 1e3 / (BLOCK * BLOCK_COUNT);
}

static void print_cost(const char *name, Cost cost, Cost plain) {
  printf("%-28s %6.2f %6.2f %6.3f\n", name, cost.mean, cost.worst, cost.mean / plain.mean);
}

int main(void) {
  static const Case cases[] = {
      {"live", 4, 1, 10000, 1, 10},
      {"live, from take-off", 4, 1, 0, 1, 10},
      {"live, 50 times real time", 4, 1, 10000, 50, 10},
      {"live, an hour in view", 4, 1, 3600000, 1, 3600},
      {"live, 32 rotors", 32, 1, 10000, 1, 10},
      {"live, scale factor 2", 4, 2, 10000, 1, 10},
  };
  printf("Four charts in %d x %d pixels: CPU time of a frame in ms\n", WIDTH, HEIGHT);
  printf("%-28s %6s %6s %6s\n", "", "mean", "worst", "ratio");
  Cost plain = time_plain(&cases[0]);
  print_cost("plain PLplot, in full", plain, plain);
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
    print_cost(cases[i].name, time_live(&cases[i]), plain);
  printf("Appending a row of %d columns takes %.2f us\n", FLIGHT_COLUMN_COUNT, time_appending());
  return 0;
}
