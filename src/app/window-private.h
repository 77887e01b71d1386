#pragma once

#include "app/analysis-page.h"
#include "app/banner.h"
#include "app/block-panel.h"
#include "app/charts-pane.h"
#include "app/journal.h"
#include "app/keeper.h"
#include "app/record-bar.h"
#include "app/window.h"

/* Of the side pane while presenting, in pixels for each unit of text size. */
#define LIFT_PRESENTING_SIDEBAR 264

/* What presenting changes, and puts back. */
typedef struct {
  int sidebar_width, view_width;
  bool is_fullscreen;
} LiftDeskLayout;

struct _LiftWindow {
  AdwApplicationWindow parent_instance;

  /* From the template. */
  AdwWindowTitle *title;
  GtkButton *play_button;
  GtkMenuButton *file_button, *speed_button;
  GtkInscription *clock;
  AdwHeaderBar *header;
  LiftRecordBar *record_bar;
  GtkLabel *countdown;
  GMenu *recent_menu, *library_menu, *speed_menu;
  GtkPaned *outer_panes, *inner_panes;
  GtkWidget *sidebar;
  GtkStack *pages, *lower_pane;
  GtkBox *banners;
  AdwBin *stage, *charts_pane;

  /* Owned. */
  LiftSession *session;
  LiftScope *scope;
  LiftRecorder *recorder, *photographer;
  LiftTake *take; /* while the user chooses its file */
  char *
      *controllers; /* the options with which to start over, once the draft is released; or NULL */

  /* Its children. */
  LiftFiles *files;
  LiftKeeper *keeper;
  LiftJournal *journal;
  LiftBanner *banner;
  LiftFlightView *view;
  LiftNotice *notice;
  LiftChartsPane *charts;
  LiftAnalysisPage *analysis;
  LiftBlockPanel *block_panel;

  const char *page_under_block;
  LiftDeskLayout at_desk;
  guint tick, idle;
  gint64 idle_time; /* when that was added */
  bool has_skipped; /* the last frame */
  bool size_is_forced;
  bool closing;     /* nothing is left to ask; only a recording may hold it up */
  bool is_attended; /* the user closed it, and is there to be told if that recording fails */
};

void lift_window_add_actions(LiftWindow *self);
void lift_window_mind_focus(LiftWindow *self);
void lift_window_add_logs(LiftWindow *self);
void lift_window_offer_plugins(LiftWindow *self);
void lift_window_add_pane(LiftWindow *self);
void lift_window_add_recording(LiftWindow *self);
void lift_window_add_results(LiftWindow *self);
void lift_window_add_presenting(LiftWindow *self);
void lift_window_stop_presenting(LiftWindow *self);

void lift_window_show_title(LiftWindow *self);
void lift_window_enable(LiftWindow *self, const char *action, bool enabled);

/* Flies a stretch of the log that is shown, with that as a ghost. The arguments are those of a
 * LiftReenactment, but in the run's time. */
void lift_window_fly_log(LiftWindow *self, double from, double to, int orders);

/* Tells of a file that was made. The details may be NULL. */
void lift_window_offer_result(LiftWindow *self, const char *path, const char *details);

/* The whole window's is its content. */
GtkWidget *lift_window_get_area(LiftWindow *self, LiftArea area);

/* The name of the side pane's page, or of the one that a block's covers. */
const char *lift_window_get_page(LiftWindow *self);

void lift_window_recall_layout(LiftWindow *self);
void lift_window_remember_layout(LiftWindow *self);
