#pragma once

#include "app/banner.h"
#include "app/files.h"

struct _LiftFiles {
  AdwBin parent_instance;
  LiftSession *session;
  GActionMap *actions;
  LiftBanner *banner;
  LiftLoader *loader;
  char *warnings;      /* that the banner was last given; NULL once the draft is edited */
  GtkWindow *question; /* weak */

  /* What is to follow once the draft may go. */
  bool is_leaving;
  LiftDraft *next;   /* NULL to close */
  LiftLog *next_log; /* may be NULL */
  bool next_plays;

  char *last_folder;       /* that was saved in, or NULL */
  char *target;            /* of a save that waits for an answer; NULL for the draft's own file */
  LiftDraft *revised_base; /* of the vehicle, while that waits for an answer */
};

void lift_files_add_opening(LiftFiles *self);
void lift_files_add_vehicle(LiftFiles *self);

/* NULL takes the banner away. */
void lift_files_show_fault(LiftFiles *self, const GError *error);

/* Where a chooser starts. */
char *lift_files_dup_folder(LiftFiles *self);
