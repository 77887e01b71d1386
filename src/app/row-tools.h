/* The button beside a text that names something: a list of actors or signals, or a file chooser. */
#pragma once

#include "app/form-row.h"
#include "app/session.h"

/* Does nothing if the parameter calls for none. */
void lift_row_tools_add(LiftFormRow *row, LiftSession *session, const LiftParam *param);
