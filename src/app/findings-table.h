/* The figures that go with a plot of the analysis: its poles, its margins or its step's. */
#pragma once

#include "analysis/inquiry.h"

#include <gtk/gtk.h>

/* It keeps the grid's labels from one time to the next. */
void lift_findings_table_fill(GtkGrid *grid, const LiftFindings *findings);
