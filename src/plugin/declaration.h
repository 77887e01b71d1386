/* What a loaded controller says of itself, checked and turned into our own tables. */
#pragma once

#include "plugin/plugin-law.h"

/* Fills in all but the path, from its `controller`. */
gboolean lift_declaration_read(LiftPluginLaw *plugin, GError **error);
