/* The buttons of the actions "win.record" and "win.pause-recording", which show what the recorder
 * is doing, and the one that opens its options. */
#pragma once

#include "app/recorder.h"

#define LIFT_TYPE_RECORD_BAR (lift_record_bar_get_type())
G_DECLARE_FINAL_TYPE(LiftRecordBar, lift_record_bar, LIFT, RECORD_BAR, GtkBox)

/* Borrows the recorder. */
void lift_record_bar_follow(LiftRecordBar *self, LiftRecorder *recorder);
