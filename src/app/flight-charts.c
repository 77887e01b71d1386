#include "app/flight-charts.h"

enum {
  CHART_COUNT = 4
};

typedef struct {
  const LiftSignals *signals;
  LiftFrame frame;
  GStringChunk *texts;
  LiftTrace traces[6 + 6 + LIFT_MAX_ROTORS + 1];
  int trace_count;
  LiftChart charts[CHART_COUNT];
  int chart_count;
} Builder;

static void add_chart(Builder *builder, const char *title, LiftUnit unit, bool has_frame,
                      int decimals, double least_span) {
  g_autofree char *text = g_strjoin(", ", title, lift_unit_get_symbol(unit),
                                    has_frame ? lift_frame_get_name(builder->frame) : NULL, NULL);
  builder->charts[builder->chart_count++] = (LiftChart){
      .title = g_string_chunk_insert(builder->texts, text),
      .traces = &builder->traces[builder->trace_count],
      .decimals = decimals,
      .least_span = least_span,
  };
}

/* To the last chart, if the flight has that signal. Without a label it is a dashed setpoint. */
static void add_trace(Builder *builder, const char *name, const char *label, LiftColor color) {
  int column = lift_signals_find(builder->signals, name);
  if (column < 0)
    return;
  const LiftSignal *signal = &builder->signals->list[column];
  const LiftSignalMap *map = &signal->maps[builder->frame];
  builder->traces[builder->trace_count++] =
      (LiftTrace){map->column,
                  map->scale,
                  map->offset,
                  signal->period,
                  label ? g_string_chunk_insert(builder->texts, label) : NULL,
                  color,
                  !label};
  builder->charts[builder->chart_count - 1].trace_count++;
}

static void add_axes(Builder *builder, const char *group, const char *const *parts) {
  for (int i = 0; i < 6; i++) {
    g_autofree char *name = lift_path_join(i < 3 ? group : "setpoint", parts[i % 3]);
    add_trace(builder, name, i < 3 ? _(parts[i]) : NULL, lift_palette_axis(i % 3));
  }
}

static void describe(Builder *builder, const LiftState *state) {
  add_chart(builder, _("Position"), LIFT_METRE, true, 2, 1);
  add_axes(builder, "position", LIFT_WORDS("x", "y", "z"));
  add_chart(builder, _("Euler angles"), LIFT_DEGREE, false, 1, 10);
  add_axes(builder, "attitude", LIFT_WORDS(N_("roll"), N_("pitch"), N_("yaw")));

  add_chart(builder, _("Rotor speeds"), LIFT_RPM, false, 0, 200);
  for (int i = 0; i < state->craft.shape.rotor_count; i++) {
    g_autofree char *name = g_strdup_printf("rotor.%d.speed", i + 1);
    g_autofree char *label = g_strdup_printf("%d", i + 1);
    add_trace(builder, name, label, lift_palette_rotor(i));
  }

  add_chart(builder, _("Battery"), LIFT_VOLT, false, 2, 0.2);
  add_trace(builder, "battery.voltage", "", lift_palette_single());
  builder->charts[CHART_COUNT - 1].empty = _("No battery: the supply is ideal");
}

static void choose_charts(LiftSession *session, LiftChartsView *view) {
  g_autoptr(GStringChunk) texts = g_string_chunk_new(256);
  Builder builder = {.signals = lift_session_get_signals(session),
                     .frame = lift_session_get_frame(session),
                     .texts = texts};
  describe(&builder, lift_session_get_state(session));
  lift_charts_view_set_charts(view, lift_session_get_history(session), builder.charts, CHART_COUNT);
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
