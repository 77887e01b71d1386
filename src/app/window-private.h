#pragma once

#include "app/charts-view.h"
#include "app/notice.h"
#include "app/record-button.h"
#include "app/window.h"

struct _LiftWindow {
  AdwApplicationWindow parent_instance;

  /* From the template. */
  AdwWindowTitle *title;
  GtkButton *play_button;
  GtkMenuButton *speed_button;
  GtkInscription *clock;
  LiftRecordButton *record_button;
  GMenu *scenario_menu, *vehicle_menu, *speed_menu;
  GtkWidget *sidebar;
  GtkStack *pages;
  GtkRevealer *banner;
  GtkLabel *banner_label;
  GtkOverlay *stage;
  LiftNotice *notice;
  AdwBin *charts_pane;

  /* Owned. */
  LiftSession *session;
  LiftRecorder *recorder;
  GtkNativeDialog *chooser;

  LiftChartsView *charts;
  guint tick;
  bool closing;
};

void lift_window_add_actions(LiftWindow *self);

/* A fault or a warning, which stays until it is dismissed; NULL takes it away. */
void lift_window_show_banner(LiftWindow *self, const char *text, bool is_error);
