#include "app/alarm.h"

static gboolean dispatch_alarm(GSource *alarm, GSourceFunc callback, void *data) {
  g_source_set_ready_time(alarm, -1);
  return callback(data);
}

GSource *lift_alarm_new(GSourceFunc callback, void *data) {
  static const GSourceFuncs functions = {.dispatch = dispatch_alarm};
  GSource *alarm = g_source_new((GSourceFuncs *)&functions, sizeof *alarm);
  g_source_set_callback(alarm, callback, data, NULL);
  g_source_attach(alarm, NULL);
  return alarm;
}

void lift_alarm_ring(void *alarm) {
  g_source_set_ready_time(alarm, 0);
}

void lift_alarm_free(GSource *alarm) {
  g_source_destroy(alarm);
  g_source_unref(alarm);
}
