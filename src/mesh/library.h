/* The bundles that are known by name: the built-in ones, and those in the user's data folder. The
 * disk is looked at afresh each time. Any thread. */
#pragma once

#include <glib.h>

typedef struct {
  char *name;     /* its object name; or its folder's, if that is missing or taken */
  char *manifest; /* its path */
} LiftLibraryEntry;

/* The user's folder of bundles, which need not exist. */
char *lift_library_dup_folder(void);

/* Of LiftLibraryEntry, the built-in ones first. A bundle with a faulty manifest is among them, so
 * that opening it tells of the fault. */
GArray *lift_library_list(void);

/* The path of the manifest of the bundle with this name, or in a folder of this name; or NULL. */
char *lift_library_find(const char *name);
/* The same among entries, from which it borrows. */
const char *lift_library_look_up(const GArray *entries, const char *name);

/* The interned path on disk of a scenario's file or model: an absolute path itself, or for a name
 * its bundle's manifest. NULL for what is built in, or unknown. */
const char *lift_library_locate(const char *source);

/* The cause and the remedy, for a source that is neither a file nor in the library. */
char *lift_library_explain_absence(const char *source);

/* This name, or else one like it with a number, that no bundle and no folder there has. */
char *lift_library_dup_free_name(const char *name);

/* The path that a new bundle of this name gets there. */
char *lift_library_dup_place(const char *name);
