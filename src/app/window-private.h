#pragma once

#include "app/banner.h"
#include "app/charts-view.h"
#include "app/keeper.h"
#include "app/notice.h"
#include "app/record-button.h"
#include "app/window.h"

struct _LiftWindow {
  AdwApplicationWindow parent_instance;

  /* From the template. */
  AdwWindowTitle *title;
  GtkButton *play_button;
  GtkMenuButton *file_button, *speed_button;
  GtkInscription *clock;
  LiftRecordButton *record_button;
  GMenu *recent_menu, *library_menu, *speed_menu;
  GtkPaned *outer_panes, *inner_panes;
  GtkWidget *sidebar;
  GtkStack *pages;
  GtkBox *banners;
  AdwBin *stage, *charts_pane;

  /* Owned. */
  LiftSession *session;
  LiftRecorder *recorder;

  /* Its children. */
  LiftFiles *files;
  LiftKeeper *keeper;
  LiftBanner *banner;
  LiftNotice *notice;
  LiftChartsView *charts;

  guint tick;
  bool size_is_forced;
  bool closing; /* nothing is left to ask; only a recording may hold it up */
};

void lift_window_add_actions(LiftWindow *self);

void lift_window_recall_layout(LiftWindow *self);
void lift_window_remember_layout(LiftWindow *self);
