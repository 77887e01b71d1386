#include "app/flight-charts.h"

#include "sim/kind.h"

enum {
  MOST_TRACES = LIFT_MAX_ROTORS
};

/* What the legend calls the last part of a signal's name, and the colour that it has in the 3D
 * view. */
static const struct {
  const char *part, *label;
  LiftColor (*palette)(int index); /* NULL for the single colour */
  int index;
} parts[] = {
    {"roll", N_("roll"), lift_palette_axis, 0},     {"pitch", N_("pitch"), lift_palette_axis, 1},
    {"yaw", N_("yaw"), lift_palette_axis, 2},       {"throttle", N_("throttle"), NULL, 0},
    {"thrust", N_("lift"), lift_palette_axis, 2},   {"weight", N_("weight"), NULL, 0},
    {"net_force", N_("net"), lift_palette_axis, 1}, {"upper", N_("upper"), lift_palette_rotor, 0},
    {"lower", N_("lower"), lift_palette_rotor, 1},
};

typedef struct {
  const LiftSignals *signals;
  LiftFrame frame;
  bool has_setpoints;
  GStringChunk *texts;
} Builder;

static const char *get_last_part(const LiftSignal *signal) {
  const char *dot = strrchr(signal->name, '.');
  return dot ? dot + 1 : signal->name;
}

static LiftTrace make_trace(const Builder *builder, const LiftSignal *signal, LiftColor color) {
  const LiftSignalMap *map = &signal->maps[builder->frame];
  return (LiftTrace){map->column, map->scale, map->offset, signal->period, NULL, color, false};
}

/* Of the signal at a place among `count` in its chart. */
static LiftTrace describe_signal(const Builder *builder, const LiftSignal *signal, guint place,
                                 guint count) {
  bool is_axis = count > 1 && place < 3;
  LiftTrace trace =
      make_trace(builder, signal, is_axis ? lift_palette_axis((int)place) : lift_palette_single());
  trace.label = get_last_part(signal);
  if (g_str_has_prefix(signal->name, "rotor.")) {
    const char *number = signal->name + strlen("rotor.");
    trace.label = g_string_chunk_insert_len(builder->texts, number, (gssize)strcspn(number, "."));
    trace.color = lift_palette_rotor((int)g_ascii_strtoll(number, NULL, 10) - 1);
  }
  for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
    if (g_str_equal(parts[i].part, get_last_part(signal))) {
      trace.label = _(parts[i].label);
      trace.color = parts[i].palette ? parts[i].palette(parts[i].index) : lift_palette_single();
    }
  trace.label = count > 1 ? trace.label : "";
  return trace;
}

/* It ends in the same name, and has the same unit. NULL if there is none. */
static const LiftSignal *find_setpoint(const Builder *builder, const LiftSignal *signal) {
  g_autofree char *name = lift_path_join("setpoint", get_last_part(signal));
  int column = builder->has_setpoints ? lift_signals_find(builder->signals, name) : -1;
  const LiftSignal *setpoint = column < 0 ? NULL : &builder->signals->list[column];
  return setpoint && setpoint->unit == signal->unit ? setpoint : NULL;
}

/* `traces` has room for MOST_TRACES and their setpoints. */
static LiftChart describe_chart(const Builder *builder, const LiftChartSpec *spec, bool names_frame,
                                LiftTrace *traces) {
  const LiftSignal *list = builder->signals->list;
  g_autoptr(GArray) columns =
      lift_signal_select(list, builder->signals->count, spec->signals, NULL);
  LiftChart chart = {_(spec->title), spec->empty ? _(spec->empty) : NULL,
                     traces,         0,
                     spec->decimals, spec->least_span};
  if (!columns)
    return chart;

  guint count = MIN(columns->len, MOST_TRACES);
  for (guint i = 0; i < count; i++)
    traces[chart.trace_count++] =
        describe_signal(builder, &list[g_array_index(columns, int, i)], i, count);
  for (guint i = 0; i < count; i++) {
    const LiftSignal *setpoint = find_setpoint(builder, &list[g_array_index(columns, int, i)]);
    if (!setpoint)
      continue;
    traces[chart.trace_count] = make_trace(builder, setpoint, traces[i].color);
    traces[chart.trace_count++].dashed = true;
  }
  g_autofree char *title =
      g_strjoin(", ", chart.title, lift_unit_get_symbol(list[g_array_index(columns, int, 0)].unit),
                names_frame ? lift_frame_get_name(builder->frame) : NULL, NULL);
  chart.title = g_string_chunk_insert(builder->texts, title);
  return chart;
}

static void choose_charts(LiftSession *session, LiftChartsView *view) {
  const LiftState *state = lift_session_get_state(session);
  g_autoptr(GStringChunk) texts = g_string_chunk_new(256);
  Builder builder = {lift_session_get_signals(session), lift_session_get_frame(session),
                     lift_state_can(state, LIFT_CAN_HOVER), texts};
  LiftChart charts[LIFT_KIND_CHARTS];
  LiftTrace traces[LIFT_KIND_CHARTS][2 * MOST_TRACES];
  /* The topmost names the frame for all. */
  for (int i = 0; i < LIFT_KIND_CHARTS; i++)
    charts[i] = describe_chart(&builder, &lift_state_get_kind(state)->charts[i], i == 0, traces[i]);
  lift_charts_view_set_charts(view, lift_session_get_history(session), charts, LIFT_KIND_CHARTS);
}

static void on_frame_changed(LiftSession *session, GParamSpec *spec G_GNUC_UNUSED, void *view) {
  choose_charts(session, view);
}

LiftChartsView *lift_flight_charts_new(LiftSession *session) {
  LiftChartsView *view = g_object_new(LIFT_TYPE_CHARTS_VIEW, NULL);
  g_signal_connect_object(session, "started", G_CALLBACK(choose_charts), view, 0);
  g_signal_connect_object(session, "notify::ned", G_CALLBACK(on_frame_changed), view, 0);
  lift_session_follow(session, "advanced", lift_charts_view_refresh, view);
  return view;
}
