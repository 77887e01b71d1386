/* Calls back on the main thread, once, at the time last given to g_source_set_ready_time(). */
#pragma once

#include <glib.h>

/* The callback returns G_SOURCE_CONTINUE. */
GSource *lift_alarm_new(GSourceFunc callback, void *data);
void lift_alarm_free(GSource *alarm);

/* Sets it to now. Any thread. */
void lift_alarm_ring(void *alarm);
