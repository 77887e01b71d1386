/* The popover in which the states of the actions "win.record-…" are chosen. While it is open it
 * listens to the chosen microphone, for its meter. */
#pragma once

#include <gtk/gtk.h>

#define LIFT_TYPE_RECORD_OPTIONS (lift_record_options_get_type())
G_DECLARE_FINAL_TYPE(LiftRecordOptions, lift_record_options, LIFT, RECORD_OPTIONS, GtkPopover)
