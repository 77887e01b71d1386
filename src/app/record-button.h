/* The button of the action "win.record", which shows what the recorder is doing. */
#pragma once

#include "app/recorder.h"

#define LIFT_TYPE_RECORD_BUTTON (lift_record_button_get_type())
G_DECLARE_FINAL_TYPE(LiftRecordButton, lift_record_button, LIFT, RECORD_BUTTON, GtkButton)

/* Borrows the recorder. */
void lift_record_button_follow(LiftRecordButton *self, LiftRecorder *recorder);
